// People's recordings beside each level of the bot.
import type { JSX } from 'preact';
import { ORANGE } from '../../kit/palette';
import { count, number } from '../../kit/words';
import { BLUE } from '../colors';
import type { Humans } from '../data';
import { intervalOf } from '../format';
import { Figure, type Key } from '../parts/figure';
import { Rows } from '../parts/rows';
import { numbersOf } from '../parts/tables';

const PEOPLE: Key = { label: 'People', color: ORANGE, shape: 'diamond' };
const BOTS: Key = { label: 'Bots', color: BLUE, shape: 'dot' };

export function HumansFigure({ humans }: { humans: Humans }): JSX.Element | null {
  const table = humans.tables?.players;
  if (!table) return null;
  const name = (id: string): string => (id === 'people' ? 'People' : id);
  const { low, high } = intervalOf(table.rows.people?.win_rate);
  const rows = Object.entries(table.rows).map(([id, row]) => ({
    label: id === humans.nearest_bot || id === 'people' ? <b>{name(id)}</b> : id,
    marks: [{ value: row.win_rate, as: id === 'people' ? PEOPLE : BOTS }],
    band: [low ?? 0, high ?? 1] as [number, number],
  }));
  const note = [
    `From ${count(humans.games, 'recording')}. The chart shows wins; the nearest bot is also judged on the table’s other columns.`,
    humans.unfinished ? `Left out: ${count(humans.unfinished, 'unfinished game')}.` : '',
    humans.other_content ? `${number(humans.other_content)} played another version of the game.` : '',
  ].join(' ');
  return (
    <Figure
      title={`People play most like ${humans.nearest_bot ?? ''}`}
      note={note}
      legend={[PEOPLE, BOTS]}
      numbers={numbersOf(table, 'Player', {}, name)}
      printsNumbers
      wide
    >
      <Rows rows={rows} format="share" domain={[0, 1]} />
    </Figure>
  );
}
