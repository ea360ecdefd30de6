// The balance goals in the game's files, and how each stands.
import type { JSX } from 'preact';
import { sentence } from '../../kit/words';
import type { Goal } from '../data';
import { show, showBoth, showExactly } from '../format';
import { hasSection, levelName, nameOf, page } from '../page';
import { Amount, Figure, Sheet } from '../parts/figure';
import type { Sighting } from '../parts/findings';
import { Badge, botsName } from '../parts/frame';

const TONES = { missed: 'bad', doubtful: 'warn', met: 'good' } as const;

function bounds({ min, max, format }: Goal): string {
  const [from, to] = [min, max].map((bound) => (bound === undefined ? '' : showExactly(bound, format)));
  return from && to ? `${from} to ${to}` : from ? `at least ${from}` : `at most ${to ?? ''}`;
}

/** The estimate in full, if it is outside the bounds and would be rounded to one of them. */
function closeMiss({ value: { estimate }, min, max, format, standing }: Goal): string | undefined {
  if (standing === 'met' || estimate === null) return undefined;
  const looksEqual = [min, max].some((bound) => show(bound, format) === show(estimate, format));
  return looksEqual ? showExactly(estimate, format) : undefined;
}

function subject({ metric, row, bots, variants }: Goal): string {
  const [table = ''] = metric.split('.');
  const what =
    sentence(metric.slice(metric.indexOf('.') + 1)) +
    (row === undefined ? '' : ` of ${nameOf(row, hasSection(table) ? table : undefined)}`);
  return `${what} for ${[botsName(bots), ...variants].join(', ')}`;
}

export function goalSightings(goals: readonly Goal[]): Sighting[] {
  return goals.flatMap((goal, index) => {
    const text = `${subject(goal)} is ${closeMiss(goal) ?? showBoth(goal.value, goal.format)}; the goal is ${bounds(goal)}`;
    const clips = [{ topic: `goals/${String(index)}` }];
    return goal.standing === 'met' ? [] : [{ code: goal.standing, level: goal.level, text, clips }];
  });
}

/** A level that meets its own goals for the win rate, such as a puzzle, may be meant to beat this bot. */
export function excuse(sighting: Sighting, goals: readonly Goal[]): Sighting {
  if (sighting.code !== 'never_won') return sighting;
  const own = goals.filter(({ level, metric }) => level === sighting.level && metric === 'win_rate');
  const isMeant = own.some(
    ({ bots, variants }) =>
      botsName(bots) === botsName(page.report.bots) && variants.join() === page.report.variants.join(),
  );
  return isMeant && own.every(({ standing }) => standing === 'met') ? { ...sighting, code: 'meant_to_lose' } : sighting;
}

export function Goals({ goals }: { goals: Goal[] }): JSX.Element {
  const order = Object.keys(TONES);
  const rows = [...goals]
    .sort((a, b) => order.indexOf(a.standing) - order.indexOf(b.standing))
    .map((goal) => [
      <>
        {levelName(goal.level)} <small>{subject(goal)}</small>
      </>,
      closeMiss(goal) ?? <Amount value={goal.value} format={goal.format} />,
      bounds(goal),
      <Badge tone={TONES[goal.standing]}>{sentence(goal.standing)}</Badge>,
    ]);
  return (
    <Figure title="Goals" note="From the game’s files. A missed one makes the playtest exit with 1." wide>
      <div class="goals">
        <Sheet heads={['Level', 'Measured', 'Wanted', 'Standing']} rows={rows} />
      </div>
    </Figure>
  );
}
