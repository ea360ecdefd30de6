// What every report has: its heading, what was played, and how to read it.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count, number } from '../../kit/words';
import { runCommand } from '../command';
import { listed } from '../format';
import { levelName, page } from '../page';
import { isPrinting } from '../printing';

export type Tone = 'bad' | 'warn' | 'note' | 'good';

export function Badge({ tone, children }: { tone: Tone; children: ComponentChildren }): JSX.Element {
  return <span class={`badge ${tone}`}>{children}</span>;
}

export const botsName = (bots: readonly string[]): string =>
  page.report.player ? 'the best strategy' : bots.join(' against ');

export function seedRange(games: number, skipped = 0): string {
  const first = BigInt(page.seed) + BigInt(skipped);
  return games > 1 ? `${String(first)} to ${String(first + BigInt(games - 1))}` : String(first);
}

export function Code({ lines }: { lines: readonly string[] }): JSX.Element {
  return (
    <>
      {lines.map((line) => (
        // The space keeps them apart when they are copied.
        <>
          <code>{line}</code>{' '}
        </>
      ))}
    </>
  );
}

export type Fact = [label: string, value: ComponentChildren];

interface FrameProps {
  kind: string;
  /** The answer, in a sentence. */
  verdict: string;
  detail?: ComponentChildren;
  games: string;
  seeds: string;
  bots?: string;
  facts?: Fact[];
  /** Terms and their meanings, beside those of every report. */
  method?: Fact[];
  /** How to play one of its games again, where the usual command would not. */
  repeating?: string;
  children: ComponentChildren;
}

function commonMethod(repeating: string | undefined): Fact[] {
  return [
    [
      'Intervals',
      'The small figures and the thin lines are 95% intervals. They show the luck of these seeds, and not how far a bot is from a person. Four times the games make them half as wide.',
    ],
    [
      'Seeds',
      <>
        The same seed, game and bots always play the same game.{' '}
        {repeating ?? (
          <>
            To repeat one{page.report.verb === 'playtest' ? '' : ', add a --set for each number that was changed to'}:{' '}
            <Code lines={[runCommand('LEVEL', 'SEED')]} />
          </>
        )}
      </>,
    ],
    ['Results', 'A win is one for seat 0, which is Player 1. The results are also in report.json, beside this file.'],
  ];
}

function Facts({ facts, kind }: { facts: Fact[]; kind: string }): JSX.Element {
  return (
    <dl class={kind}>
      {facts.map(([label, value]) => (
        <div>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Frame(props: FrameProps): JSX.Element {
  const { report, script } = page;
  const facts: Fact[] = [
    ['Bots', report.player ? 'The best strategy found for each version' : (props.bots ?? botsName(report.bots))],
    ['Games', props.games],
    ['Seeds', props.seeds],
    ...(props.facts ?? []),
  ];
  if (script) facts.push(['Script', script]);
  if (report.variants.length) facts.push(['Variants', report.variants.join(', ')]);
  if (report.edits.length) facts.push(['Edits', <Code lines={report.edits} />]);
  return (
    <main class="report">
      <header>
        <p class="eyebrow">
          <b>{page.title}</b> <span>{props.kind}</span>
        </p>
        <h1>{props.verdict}</h1>
        {props.detail && <p class="lede">{props.detail}</p>}
        {report.interrupted && (
          <p class="lede">
            <Badge tone="warn">Interrupted</Badge> This is of the games finished so far. Add --resume to go on.
          </p>
        )}
        <div class="played">
          <Facts kind="facts" facts={facts} />
          <p class="caveat">
            <b>Bots are not people.</b> They show where to look; only players can tell you what is fun or fair.
          </p>
        </div>
      </header>
      {props.children}
      <footer>
        <h2>How to read this</h2>
        <Facts kind="method" facts={[...(props.method ?? []), ...commonMethod(props.repeating)]} />
        <p class="muted">
          Made by Sandtable from the game with the fingerprint <code>{report.fingerprint}</code>
        </p>
      </footer>
    </main>
  );
}

export const levelsName = (ids: readonly string[]): string =>
  ids.length > 2 ? count(ids.length, 'level') : listed(ids.map(levelName));

export function gamesFact(games: readonly number[]): string {
  const total = number(games.reduce((all, one) => all + one, 0));
  if (games.length < 2) return total;
  return new Set(games).size === 1
    ? `${total} (${number(games[0] ?? 0)} a level)`
    : `${total} on ${count(games.length, 'level')}`;
}

const MOST_TABS = 8;

interface PickerProps<T> {
  levels: [string, T][];
  /** The place of the one to show at first, or −1. */
  first?: number;
  children: (id: string, level: T) => ComponentChildren;
}

/** One level at a time, so that the page stays light however many there are. Paper gets them all. */
export function LevelPicker<T>({ levels, first = 0, children }: PickerProps<T>): JSX.Element | null {
  const [index, setIndex] = useState(Math.max(first, 0));
  const chosen = levels[index];
  if (!chosen) return null;
  if (isPrinting() && levels.length > 1) {
    const all = levels.map((level) => <LevelPicker levels={[level]}>{children}</LevelPicker>);
    return <>{all}</>;
  }
  return (
    <section class="levels">
      <div class={levels.length > MOST_TABS ? 'heading many' : 'heading'}>
        <h2>{levels.length > 1 ? 'Level by level' : levelName(chosen[0])}</h2>
        {levels.length > 1 && (
          <>
            <nav aria-label="Levels">
              {levels.slice(0, MOST_TABS).map(([id], place) => (
                <button
                  aria-pressed={place === index}
                  onClick={() => {
                    setIndex(place);
                  }}
                >
                  {levelName(id)}
                </button>
              ))}
            </nav>
            <select
              aria-label="Level"
              value={index}
              onChange={(event) => {
                setIndex(event.currentTarget.selectedIndex);
              }}
            >
              {levels.map(([id], place) => (
                <option value={place}>{levelName(id)}</option>
              ))}
            </select>
          </>
        )}
      </div>
      <div class="figures" key={index}>
        {children(...chosen)}
      </div>
    </section>
  );
}
