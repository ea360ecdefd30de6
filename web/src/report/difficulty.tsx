// How often each strength of bot wins each level.
import type { JSX } from 'preact';
import { number } from '../kit/words';
import type { LevelCharts } from './data';
import { Amount, Figure, type Key } from './figure';
import { levelName, page } from './page';
import { Rows } from './rows';

// Lighter is weaker, so the order reads without colour.
const SHADES = ['#c3def0', '#8cc0e3', '#4f9dcf', '#2b86c0'];
const OWN_SHADE = '#0a67a3';

function keyOf(bot: string, index: number, isOwn: boolean): Key {
  const level = /^greedy:level=(\d+)$/.exec(bot)?.[1];
  if (isOwn) return { label: bot === 'greedy' ? 'Greedy, level 10' : bot, color: OWN_SHADE };
  return { label: `${index ? 'Level' : 'Greedy, level'} ${level ?? bot}`, color: SHADES[index] ?? OWN_SHADE };
}

function StrengthFigure({
  levels,
  measure,
}: {
  levels: LevelCharts[];
  measure: 'win_rate' | 'score';
}): JSX.Element | null {
  const [first] = levels;
  if (!first) return null;
  const format = measure === 'score' ? 'number' : 'share';
  const keysOf = ({ strengths }: LevelCharts): Key[] =>
    strengths.map(({ bot }, index) => keyOf(bot, index, index === strengths.length - 1));
  const rows = levels.map((charts) => ({
    label: levelName(charts.level),
    marks: charts.strengths.map((strength, index) => ({ value: strength[measure], as: keysOf(charts)[index] })),
  }));
  const numbers = {
    heads: ['Level', 'Bot', 'Games', measure === 'score' ? 'Score' : 'Won'],
    rows: levels.flatMap(({ level, strengths }) =>
      strengths.map((one) => [
        levelName(level),
        one.bot,
        number(one.games),
        <Amount value={one[measure]} format={format} />,
      ]),
    ),
  };
  const seat = page.game.real_time ? '' : ' in seat 0';
  const note =
    measure === 'score'
      ? 'These cannot be won, so this is the mean score.'
      : `How often each strength of bot wins${seat}.`;
  return (
    <Figure
      title={measure === 'score' ? 'Endless levels' : 'Difficulty by level'}
      note={note}
      legend={keysOf(first)}
      numbers={numbers}
    >
      <Rows rows={rows} format={format} most={8} domain={measure === 'score' ? undefined : [0, 1]} />
    </Figure>
  );
}

export function Difficulty(): JSX.Element {
  return (
    <>
      <StrengthFigure levels={page.charts.filter(({ endless }) => !endless)} measure="win_rate" />
      <StrengthFigure levels={page.charts.filter(({ endless }) => endless)} measure="score" />
    </>
  );
}
