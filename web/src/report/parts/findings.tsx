// Findings from every level, gathered by what they say, the worst first.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { seatName } from '../../kit/seats';
import { count, sentence } from '../../kit/words';
import { ADVICE, type Advice } from '../advice';
import { tuneCommand } from '../command';
import type { Finding } from '../data';
import { showRange } from '../format';
import { levelName, nameOf, withNames } from '../page';
import { isPrinting } from '../printing';
import { panelsOf } from '../ruleset';
import { Badge, Code } from './frame';
import { Watch } from './watch';

/** A finding in one level, with the games that show it. */
export interface Sighting extends Finding {
  level: string;
  clips: { topic: string; label?: string; about?: string }[];
}

export interface Group extends Omit<Advice, 'claim'> {
  claim: string;
  sightings: Sighting[];
}

const TONE_NAMES = { bad: 'Serious', warn: 'Worth a look', note: 'Note', good: 'Good' };
const GROUPS_SHOWN = 5;
const SIGHTINGS_SHOWN = 4;

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The common kinds come first. A ruleset from a plug-in may have findings that nobody has explained. */
const allAdvice = (): Map<string, Advice> => new Map(Object.entries({ ...ADVICE, ...panelsOf().advice }));

/** The lab's text, with its subjects by name. */
function wording(finding: Finding): string {
  const { code, subject = '', pieces = [] } = finding;
  const text = withNames(
    finding.text,
    pieces.filter((id) => id !== subject || !finding.text.startsWith(`${id} `)),
  );
  const own = allAdvice().get(code)?.wording;
  if (own) return capital(own(finding));
  return text.startsWith(`${subject} `)
    ? nameOf(subject) + text.slice(subject.length)
    : capital(text.replace(/^seat 0/, seatName(0)));
}

export function sightingsOf(level: string, findings: readonly Finding[], prefix = ''): Sighting[] {
  return findings.map((finding, index) => ({
    ...finding,
    text: wording(finding),
    level,
    clips: [{ topic: `${prefix}findings/${String(index)}` }],
  }));
}

export function gather(sightings: readonly Sighting[]): Group[] {
  const known = allAdvice();
  const order = [...known.keys()];
  const gravity = ({ tone }: Group): number => Object.keys(TONE_NAMES).indexOf(tone);
  const groups = new Map<string, Group & { rank: number }>();
  for (const sighting of sightings) {
    const { code, subject = '', pieces = [] } = sighting;
    const advice: Advice = known.get(code) ?? { tone: 'warn', claim: () => sentence(code), meaning: '' };
    const key = advice.merged ? code : [code, subject, ...pieces].join('\0');
    const claim = advice.claim(
      nameOf(subject, advice.section),
      pieces.map((id) => nameOf(id)),
    );
    const group = groups.get(key) ?? { ...advice, claim, rank: order.indexOf(code), sightings: [] };
    group.sightings.push(sighting);
    groups.set(key, group);
  }
  return [...groups.values()].sort(
    (a, b) => gravity(a) - gravity(b) || a.rank - b.rank || b.sightings.length - a.sightings.length,
  );
}

function useShown<T>(items: readonly T[], most: number, noun: string): [T[], JSX.Element | false] {
  const [isOpened, setOpened] = useState(false);
  const showsAll = isOpened || isPrinting() || items.length <= most + 1;
  const more = !showsAll && (
    <button
      class="more"
      onClick={() => {
        setOpened(true);
      }}
    >
      Show {count(items.length - most, `more ${noun}`)}
    </button>
  );
  return [items.slice(0, showsAll ? undefined : most), more];
}

function Evidence({ evidence }: Pick<Sighting, 'evidence'>): JSX.Element | null {
  const range = evidence?.estimate ? showRange(evidence, evidence.format) : '';
  return evidence && range ? <small>{`Range ${range}, ${count(evidence.games, 'game')}`}</small> : null;
}

function Remedy({ remedy, tune, level }: Sighting): JSX.Element | null {
  if (!remedy) return null;
  return (
    <p class="remedy">
      <b>What to change</b> {remedy} {tune && 'To find a fair cost: '}
      {tune && <Code lines={[tuneCommand(level, tune)]} />}
    </p>
  );
}

function Card({ tone, claim, meaning, terse, sightings }: Group): JSX.Element {
  const [shown, more] = useShown(sightings, SIGHTINGS_SHOWN, 'level');
  return (
    <li class="finding">
      <div class="claim">
        <h3>{claim}</h3>
        <Badge tone={tone}>{TONE_NAMES[tone]}</Badge>
      </div>
      <p>{meaning}</p>
      <ul>
        {shown.map(({ level, text, clips, evidence }) => (
          <li>
            <span>
              <b>{levelName(level)}</b> {!terse && text} <Evidence evidence={evidence} />
            </span>
            <span class="buttons">
              {clips.map((clip) => (
                <Watch level={level} about={terse ? claim : text} {...clip} />
              ))}
            </span>
          </li>
        ))}
      </ul>
      {more}
      {sightings[0] && <Remedy {...sightings[0]} />}
    </li>
  );
}

export function Findings({ groups }: { groups: Group[] }): JSX.Element {
  const [shown, more] = useShown(groups, GROUPS_SHOWN, 'finding');
  return (
    <section class="findings">
      <h2>Findings</h2>
      <div class="panel">
        <ol>
          {shown.map((group) => (
            <Card {...group} />
          ))}
        </ol>
        {more}
      </div>
    </section>
  );
}
