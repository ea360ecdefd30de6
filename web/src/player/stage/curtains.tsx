// What covers the board: the call to pass the screen over, and the result.
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { StateView } from 'sandtable';
import { seatColor, seatName } from '../../kit/seats';
import { listed, minutes, number, sentence } from '../../kit/words';
import type { Action } from '../dialog';
import { Stars } from '../glyphs';
import type { PlaySession } from '../sessions/play-session';
import { seatsOf } from '../sessions/seating';

function useFocus(): { current: HTMLButtonElement | null } {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return button;
}

export function Handover({ session, seat }: { session: PlaySession; seat: number }): JSX.Element {
  return (
    <div class="curtain solid">
      <section class="panel">
        <h2>{seatName(seat)}’s turn</h2>
        <p class="muted">Pass the screen over.</p>
        <button ref={useFocus()} class="primary" onClick={() => session.reveal()}>
          I am {seatName(seat)}
        </button>
      </section>
    </div>
  );
}

function resultOf(state: StateView, seat: number): string {
  const outcome = state.outcome(seat);
  return outcome === 'timeout' ? 'Out of time' : sentence(outcome);
}

/** How a game ended: for the first seat or, with `forAll`, for a reader who may be at any. */
export function headline(state: StateView, forAll: boolean): string {
  const seats = seatsOf(state);
  if (!forAll || seats.length === 1) return resultOf(state, 0);
  const winners = seats.filter((seat) => state.outcome(seat) === 'victory');
  if (!winners.length) return resultOf(state, seats.find((seat) => state.outcome(seat) !== 'defeat') ?? 0);
  return `${listed(winners.map(seatName))} ${winners.length > 1 ? 'win' : 'wins'}`;
}

export function Ending({ session, actions }: { session: PlaySession; actions: readonly Action[] }): JSX.Element {
  const { state, game, seats, people } = session;
  const first = useFocus();
  const [stars, score] = [state.get('stars'), state.get('score')];
  const { scores, run } = state.describe() as { scores?: number[]; run?: { floor: number; floors: number } };
  const time = game.tickRate ? minutes(state.time / game.tickRate) : `Turn ${String(state.time)}`;
  const length = run ? `Floor ${number(run.floor)} of ${number(run.floors)}` : time;
  const isShared = session.realTime && seats.every((seat) => state.outcome(seat) === state.outcome(0));
  const isListed = !run && !isShared && seats.length > (scores ? 1 : 2);
  const isWon = people.some((seat) => state.outcome(seat) === 'victory');
  return (
    <div class="curtain">
      <section class={`panel ending ${isWon ? 'victory' : ''}`} aria-label="Result">
        <h2>{headline(state, session.atOneScreen && !isShared)}</h2>
        {stars !== undefined && state.outcome() === 'victory' && <Stars earned={stars} />}
        <p class="muted">{score === undefined || isListed || run ? length : `${length} · Score ${number(score)}`}</p>
        {isListed && (
          <ul class="results">
            {seats.map((seat) => (
              <li key={seat} style={{ '--seat': seatColor(seat) }}>
                {seatName(seat)}
                <b>{[resultOf(state, seat), ...(scores ? [number(scores[seat] ?? 0)] : [])].join(' · ')}</b>
              </li>
            ))}
          </ul>
        )}
        <div class="choices">
          {actions.map(([label, act], index) => (
            <button key={label} ref={index ? null : first} class={index ? '' : 'primary'} onClick={act}>
              {label}
            </button>
          ))}
        </div>
      </section>
    </div>
  );
}
