// How a level's wins are shared among its seats.
import type { JSX } from 'preact';
import { seatColor, seatName } from '../../kit/seats';
import type { SeatResult } from '../data';
import { Amount, Figure } from '../parts/figure';
import { Rows } from '../parts/rows';

export function SeatsFigure({ seats }: { seats: readonly SeatResult[] }): JSX.Element {
  const rows = seats.map(({ win_share: value }, seat) => ({
    label: seatName(seat),
    marks: [{ value, as: { label: seatName(seat), color: seatColor(seat) } }],
  }));
  const numbers = {
    heads: ['Seat', 'Won'],
    rows: seats.map(({ win_share }, seat) => [seatName(seat), <Amount value={win_share} format="share" />]),
  };
  return (
    <Figure title="Wins by seat" note="The share of the games that each seat wins." numbers={numbers} wide>
      <Rows rows={rows} format="share" domain={[0, 1]} />
    </Figure>
  );
}
