// Sweeps one number, or tunes it to a target, and shows the lab's own report of that.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { number } from '../../kit/words';
import { useModal } from '../../player/dialog';
import type { Finding, Sweep, Tune } from '../../report/data';
import { useStudio } from '../context';
import { Message } from '../forms/message';
import type { Slot } from '../model/slot';
import { printPath, rounded } from '../model/values';
import { cancelStudy, errorOf, runStudy, type Outcome } from './studies';

const SWEEP = { points: 9, games: 100 };

function usualRange({ number: present = 0, form }: Slot): string[] {
  const { min = -Infinity, max = Infinity, isWhole = false } = form.kind === 'number' ? form : {};
  const ends = present > 0 ? [present / 2, present * 2] : present < 0 ? [present * 2, 0] : [0, isWhole ? 10 : 1];
  return ends.map((end) =>
    String(Math.min(Math.max(isWhole || present >= 10 ? Math.round(end) : rounded(end), min), max)),
  );
}

function Box({
  label,
  value,
  onInput,
}: {
  label: string;
  value: string;
  onInput: (text: string) => void;
}): JSX.Element {
  return (
    <label>
      {label}
      <input type="text" value={value} onInput={(event) => onInput(event.currentTarget.value)} />
    </label>
  );
}

export function Tuning({ slot, suggested }: { slot: Slot; suggested?: Finding['tune'] }): JSX.Element {
  const { project, judge, show } = useStudio();
  const dialog = useModal();
  const [[low = '', high = ''], setRange] = useState(
    () => suggested?.vary.split('=').at(-1)?.split('..') ?? usualRange(slot),
  );
  const [level, setLevel] = useState(judge.focus ?? '');
  const [[metric = '', target = ''], setAim] = useState(() => suggested?.target.split('=') ?? ['win_rate', '0.6']);
  const [progress, setProgress] = useState<number>();
  const [outcome, setOutcome] = useState<Outcome<Sweep | Tune>>({});
  const run = useRef(new AbortController());
  useLayoutEffect(() => {
    const wasPaused = judge.isPaused;
    judge.pause(true);
    return () => {
      run.current.abort();
      cancelStudy();
      judge.pause(wasPaused);
    };
  }, []);

  const path = printPath(slot.path);
  const [section, id] = slot.path;
  const measures = [
    'win_rate',
    ...(project.loaded?.game.info.real_time ? ['margin'] : []),
    ...Object.keys(judge.levels.get(level)?.search?.level.figures ?? {}),
    ...(section === 'templates' ? [`${String(id)}.worth`] : []),
  ];
  const start = async (request: object): Promise<void> => {
    run.current.abort();
    const { signal } = (run.current = new AbortController());
    const onProgress = (share: number): void => setProgress((now) => (signal.aborted ? now : share));
    setOutcome({});
    setProgress(0);
    const asked = { ...request, levels: [level], vary: [`${path}=${low}..${high}`] };
    const answer = await runStudy<Sweep | Tune>(
      { pack: project.loaded?.text ?? '{}', request: asked, page: true },
      signal,
      onProgress,
    );
    if (signal.aborted) return;
    setOutcome(answer);
    setProgress(undefined);
  };
  const { report, job } = outcome;
  const best = report?.verb === 'tune' ? Object.values(report.best)[0] : undefined;
  const failure = errorOf(outcome);
  const use = (): void => {
    show();
    slot.set(best);
  };
  return (
    <dialog
      ref={dialog}
      class="studio-frame tuning dark"
      data-filled={Boolean(report)}
      aria-label="Sweep or tune"
      onCancel={() => show()}
    >
      <header>
        <h2>
          <code>{path}</code> is {number(slot.number ?? 0)}
        </h2>
        {best !== undefined && best !== slot.number && (
          <button class="primary" onClick={use}>
            Use {String(best)}
          </button>
        )}
        <button onClick={() => show()}>Close</button>
      </header>
      <div class="studio-form tuning-form">
        <fieldset>
          <Box label="From" value={low} onInput={(text) => setRange([text, high])} />
          <Box label="To" value={high} onInput={(text) => setRange([low, text])} />
          <label>
            On the level
            <select value={level} onChange={(event) => setLevel(event.currentTarget.value)}>
              {[...judge.levels.keys()].map((id) => (
                <option key={id} value={id}>
                  {project.levelName(id)}
                </option>
              ))}
            </select>
          </label>
          <button onClick={() => void start({ study: 'sweep', ...SWEEP })}>Sweep</button>
        </fieldset>
        <fieldset>
          <label>
            Measure
            <input
              type="text"
              list="measures"
              value={metric}
              onInput={(event) => setAim([event.currentTarget.value, target])}
            />
            <datalist id="measures">
              {measures.map((one) => (
                <option key={one} value={one} />
              ))}
            </datalist>
          </label>
          <Box label="Target" value={target} onInput={(text) => setAim([metric, text])} />
          <button onClick={() => void start({ study: 'tune', targets: [`${metric}=${target}`] })}>
            Tune to the target
          </button>
        </fieldset>
      </div>
      {failure && (
        <p class="complaint error">
          <Message text={failure} />
        </p>
      )}
      {progress !== undefined && <progress aria-label="Playing" value={progress} />}
      {report ? (
        <iframe title="The study’s report" src={`report?job=${String(job)}`} />
      ) : (
        <p class="muted">
          A sweep plays the level at values across the range. Tuning looks for the value that meets the target; a win
          rate is from 0 to 1.
        </p>
      )}
    </dialog>
  );
}
