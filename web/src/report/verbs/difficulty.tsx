// How often each strength of bot wins each level.
import type { JSX } from 'preact';
import { seatName } from '../../kit/seats';
import { number } from '../../kit/words';
import { BLUE, tint } from '../colors';
import type { LevelCharts } from '../data';
import { levelName, page } from '../page';
import { Amount, Figure, type Key } from '../parts/figure';
import { Rows, type Mark } from '../parts/rows';

// Fainter is weaker, so the order reads without colour.
const SHADES = [0.28, 0.46, 0.64, 0.82].map((strength) => tint(BLUE, strength));

function keysOf({ strengths }: LevelCharts): Key[] {
  const last = strengths.length - 1;
  return strengths.map(({ bot }, index) => {
    const level = bot === 'greedy' ? '10' : /^greedy:level=(\d+)$/.exec(bot)?.[1];
    const isRung = level && (index < last || bot === 'greedy');
    const label = isRung
      ? `${index ? 'Level' : 'Greedy, level'} ${level}`
      : bot === 'planner'
        ? 'Planner, after practice'
        : bot;
    return { label, color: (index < last ? SHADES[index] : undefined) ?? BLUE };
  });
}

function StrengthFigure({ endless }: { endless: boolean }): JSX.Element | null {
  const levels = page.charts.filter((charts) => charts.endless === endless);
  const [first] = levels;
  if (!first) return null;
  const [measure, format] = endless ? (['score', 'number'] as const) : (['win_rate', 'share'] as const);
  const keys = keysOf(first);
  const marksOf = ({ strengths }: LevelCharts): Mark[] =>
    strengths.map((one, index) => ({ value: one[measure], as: keys[index] }));
  const isAlone = page.charts.length === 1;
  const rows = isAlone
    ? marksOf(first).map((mark) => ({ label: mark.as?.label, marks: [mark] }))
    : levels.map((charts) => ({ label: levelName(charts.level), marks: marksOf(charts) }));
  const numbers = {
    heads: ['Level', 'Bot', 'Games', endless ? 'Score' : 'Won'],
    rows: levels.flatMap(({ level, strengths }) =>
      strengths.map((one) => [
        levelName(level),
        one.bot,
        number(one.games),
        <Amount value={one[measure]} format={format} />,
      ]),
    ),
  };
  const seat = page.game.real_time ? '' : ` as ${seatName(0)}`;
  return (
    <Figure
      title={endless ? 'Endless levels' : isAlone ? 'Wins by bot strength' : 'Wins by level and bot strength'}
      note={endless ? 'These cannot be won, so this is the mean score.' : `How often each strength of bot wins${seat}.`}
      legend={isAlone ? [] : keys}
      numbers={numbers}
    >
      <Rows rows={rows} format={format} most={6} domain={endless ? undefined : [0, 1]} />
    </Figure>
  );
}

export function Difficulty(): JSX.Element {
  return (
    <>
      <StrengthFigure endless={false} />
      <StrengthFigure endless />
    </>
  );
}
