// Runs one of the lab's studies on the server, which runs one at a time.
import type { FileProblem } from '../../player/site';
import type { PageData } from '../../report/data';
import { get, post, wait } from '../model/server';

const [FIRST_WAIT, LONGEST_WAIT] = [15, 250];

export interface Order {
  /** Packs, as the server gave them. */
  pack: string;
  other?: string;
  request: object;
  /** Also make the report's page, with its recordings. */
  page?: boolean;
  /** Studies in a row with one series share the bots' practice. */
  series?: string;
}

export interface Outcome<Report> {
  job?: number;
  /** There is none after an error, or if the study was cancelled. */
  report?: Report;
  page?: PageData;
  problems?: FileProblem[];
}

interface Progress {
  done: boolean;
  played?: number;
  total?: number;
}

const withRaw = (members: object, key: string, json: string): string =>
  `${JSON.stringify(members).slice(0, -1)},"${key}":${json}}`;

export const errorOf = ({ problems }: Outcome<unknown>): string | undefined =>
  problems?.find(({ severity }) => severity === 'error')?.message;

/** Orders go in turn, so that an old one never arrives late and cancels a new one. */
let turn: Promise<unknown> = Promise.resolve();

function postInTurn<T>(address: string, body?: string): Promise<T> {
  const sent = turn.then(() => post<T>(address, body));
  turn = sent.catch(() => undefined);
  return sent;
}

export function cancelStudy(): void {
  postInTurn('cancel').catch(() => undefined);
}

export async function runStudy<Report>(
  order: Order,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Outcome<Report>> {
  const { pack, other, request, page = false, series } = order;
  const asked = other ? withRaw(request, 'other', other) : JSON.stringify(request);
  const body = `${withRaw({ page, series }, 'request', asked).slice(0, -1)},"pack":${pack}}`;
  try {
    const started = await postInTurn<Outcome<Report>>('study', body);
    if (started.job === undefined) return started;
    for (let pause = FIRST_WAIT; !signal.aborted; pause = Math.min(pause * 1.3, LONGEST_WAIT)) {
      await wait(pause);
      const answer = await get<Outcome<Report> & Progress>(`study?job=${String(started.job)}`);
      if (answer.done) return { ...answer, job: started.job };
      onProgress(answer.total ? (answer.played ?? 0) / answer.total : 0);
    }
    return {};
  } catch {
    return { problems: [{ severity: 'error', message: 'the server did not take the study' }] };
  }
}
