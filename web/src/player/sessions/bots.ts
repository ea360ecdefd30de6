// The page's side of the worker in which bots think.
import type { Command, Engine, StateView } from 'sandtable';
import BotWorker from './bot-worker?worker&inline';

export interface Opening {
  wasm: WebAssembly.Module;
  /** It holds the game, with any variants and upgrades. */
  recording: Uint8Array;
  seed: bigint;
}

export interface Question {
  snapshot: Uint8Array;
  seat: number;
  bot: string;
  /** Only the first command, from a bot that is then forgotten. */
  advice: boolean;
}

export type Answer = { commands: Command[] } | { error: unknown };

export class Bots {
  readonly #worker = new BotWorker();
  /** The worker answers in order. */
  readonly #waiting: ((answer: Answer) => void)[] = [];

  constructor(engine: Engine, state: StateView, seed: bigint) {
    this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => this.#waiting.shift()?.(data);
    this.#worker.postMessage({ wasm: engine.module, recording: state.recording(), seed } satisfies Opening);
  }

  async ask(state: StateView, question: Omit<Question, 'snapshot'>): Promise<Command[]> {
    this.#worker.postMessage({ ...question, snapshot: state.save() } satisfies Question);
    const answer = await new Promise<Answer>((resolve) => this.#waiting.push(resolve));
    if ('error' in answer) throw answer.error;
    return answer.commands;
  }

  /** Questions still open are never answered. */
  free(): void {
    this.#worker.terminate();
  }
}
