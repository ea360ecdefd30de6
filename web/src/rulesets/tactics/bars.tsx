// Above the map, the order of goes and the goals. Below it, what the active unit can do.
import type { JSX } from 'preact';
import { Glyph } from '../../kit/glyph';
import { Icon } from '../../kit/icon';
import { seatColor, seatName } from '../../kit/seats';
import { count, number, sentence } from '../../kit/words';
import { areAllied, battleOf, hexOf, legendOf } from './battle';
import type { Ability, Goal, TacticsTable, Unit } from './battle';
import { canUse, propose } from './controls';
import type { Controls } from './controls';
import { isSameHex } from './grid';
import { amountName, describeCommand, describeGoal } from './words';

/** Past these, a list or a row of marks is no easier to read than a number. */
const MOST_GOES = 24;
const MOST_PIPS = 16;

function Token({ table, unit }: { table: TacticsTable; unit: Unit }): JSX.Element {
  return (
    <span class="tactics-token" data-seat={unit.seat} style={{ '--side': seatColor(unit.seat ?? 0) }}>
      <Icon look={table.looks.of(unit.template)} />
    </span>
  );
}

function Go({ controls, unit }: { controls: Controls; unit: Unit }): JSX.Element {
  const { table, battle } = controls;
  const name = table.looks.name(unit.template);
  function look(): void {
    table.select(unit.id);
    controls.choose(unit);
    controls.point({ hex: unit.at, by: 'keys' });
  }
  return (
    <li>
      <button aria-current={unit === battle.active} aria-label={`${name}, ${seatName(unit.seat ?? 0)}`} onClick={look}>
        <Token table={table} unit={unit} />
        <span class="tactics-name">{name}</span>
      </button>
    </li>
  );
}

/** A seat's points are on the action bar. */
function withoutPoints(amounts: Record<string, number> = {}): [string, number][] {
  return Object.entries(amounts).filter(([id]) => id !== 'points');
}

function Amounts({ table, amounts }: { table: TacticsTable; amounts: [string, number][] }): JSX.Element {
  return (
    <>
      {amounts.map(([id, amount]) => (
        <span key={id}>
          {amountName(table, id)} <b>{number(amount)}</b>{' '}
        </span>
      ))}
    </>
  );
}

/** Every seat with its side, its resources and its score, in a game that has more to say than two sides. */
function Seats({ controls: { table, battle }, own }: { controls: Controls; own: number }): JSX.Element | null {
  const { seats, resources, scores, eliminated = [] } = battle;
  if (seats.length <= 2 && !resources && !scores) return null;
  return (
    <ul class="tactics-seats" aria-label="The players">
      {seats.map((_, seat) => {
        const score = scores?.[seat];
        const isOut = eliminated.includes(seat);
        const note = isOut ? 'out' : seat !== own && areAllied(battle, own, seat) && 'ally';
        return (
          <li key={seat} data-out={isOut || undefined} style={{ '--side': seatColor(seat) }}>
            <b>{seatName(seat)}</b> {note && `(${note}) `}
            <Amounts table={table} amounts={withoutPoints(resources?.[seat])} />
            {score !== undefined && <Amounts table={table} amounts={[['score', score]]} />}
          </li>
        );
      })}
    </ul>
  );
}

/** All of the viewer's ways to win and lose, and those of the others' ways to win that are theirs alone. */
function Goals({ controls: { table, battle }, own }: { controls: Controls; own: number }): JSX.Element {
  const isWayToWin = ({ lose, end }: Goal): boolean => !lose && !end;
  const ways = (seat: number): string =>
    battle.goals
      .filter((goal) => goal.seat === seat && isWayToWin(goal))
      .filter((goal) => seat === own || (goal.enemies === undefined && !goal.for_all))
      .map((goal) => describeGoal(table, goal))
      .join(', or ');
  const others = [...battle.seats.keys()].filter((seat) => seat !== own);
  const endings = battle.goals.filter((goal) => goal.seat === own && !isWayToWin(goal));
  return (
    <p class="tactics-goals">
      {[own, ...others].filter(ways).map((seat) => (
        <span key={seat} style={{ '--side': seatColor(seat) }}>
          <Glyph name="flag" /> <b>{seatName(seat)}:</b> {ways(seat)}
        </span>
      ))}
      {endings.map((goal, index) => (
        <span key={`ending ${String(index)}`}>{describeGoal(table, goal)}</span>
      ))}
      <Amounts table={table} amounts={Object.entries({ ...battle.stats, ...battle.seats[own]?.stats })} />
    </p>
  );
}

export function TopBar({ controls }: { controls: Controls }): JSX.Element {
  const { table, battle } = controls;
  const own = Math.max(table.viewer, 0);
  const first = battleOf(table).active;
  const goes = first ? [first, ...battle.order.flatMap((id) => battle.units.get(id) ?? [])] : [];
  return (
    <header class="tactics-top">
      <p class="tactics-turn">
        Turn <b>{battle.turn}</b> <span class="muted">of {number(legendOf(table).maxTurns)}</span>
      </p>
      <ol class="tactics-order" aria-label="The order of goes">
        {goes.slice(0, MOST_GOES).map((unit) => (
          <Go key={unit.id} controls={controls} unit={unit} />
        ))}
        {goes.length > MOST_GOES && <li class="muted">+{goes.length - MOST_GOES}</li>}
      </ol>
      <Goals controls={controls} own={own} />
      <Seats controls={controls} own={own} />
    </header>
  );
}

function stateOf({ cooldown, why, cause, aim, targets, range }: Ability): string {
  if (cooldown) return `in ${count(cooldown, 'round')}`;
  if (why) return cause?.startsWith('insufficient') ? 'too dear' : why;
  if (aim === 'nothing') return 'no aim';
  return targets.length ? `range ${number(range)}` : 'no target';
}

function AbilityButton({
  controls,
  ability,
  place,
}: {
  controls: Controls;
  ability: Ability;
  place: number;
}): JSX.Element {
  const { table, battle } = controls;
  const { hint } = table;
  return (
    <button
      class="tactics-action"
      title={ability.text}
      aria-pressed={ability === controls.armed}
      data-idle={!(table.canAct ? canUse(battle, ability) : ability.ready) || undefined}
      data-hint={
        (hint?.do === 'use' && hint.ability === ability.id && (hint.unit ?? battle.active?.id) === battle.active?.id) ||
        undefined
      }
      onClick={() => controls.arm(ability)}
    >
      <b>{ability.name ?? sentence(ability.id)}</b>
      <small>
        <Cost points={ability.cost} />{' '}
        {withoutPoints(ability.costs).map(([id, amount]) => (
          <span key={id} class="tactics-cost">
            {number(amount)} {amountName(table, id)}
          </span>
        ))}
        {ability.cooldown > 0 && <Glyph name="hourglass" />} {stateOf(ability)}
      </small>
      {table.canAct && place < 9 && <kbd aria-hidden="true">{place + 1}</kbd>}
    </button>
  );
}

function Cost({ points }: { points: number }): JSX.Element {
  return (
    <span class="tactics-cost" role="img" aria-label={count(points, 'point')}>
      <Glyph name="bolt" />
      {points}
    </span>
  );
}

function Points({ controls: { armed, proposal }, unit }: { controls: Controls; unit: Unit }): JSX.Element {
  const walk = proposal?.reason || unit.moves !== undefined ? 0 : (proposal?.cost ?? 0);
  const left = unit.points - (armed?.cost ?? walk);
  return (
    <span class="tactics-points">
      <Cost points={unit.points} />
      {Array.from({ length: unit.points > MOST_PIPS ? 0 : unit.points }, (_, index) => (
        <i key={index} data-spent={(left >= 0 && index >= left) || undefined} />
      ))}
      {unit.moves !== undefined && <small class="tactics-moves">{count(unit.moves, 'move')}</small>}
    </span>
  );
}

export function ActionBar({ controls }: { controls: Controls }): JSX.Element {
  const { table, battle } = controls;
  const { active, legal } = battle;
  const { hint } = table;
  if (!active) return <footer class="tactics-actions muted">The battle is over.</footer>;
  const end = legal.find((command) => command.do === 'end_turn');
  const wait = legal.find((command) => command.do === 'wait');
  const harvests = legal.filter((command) => command.do === 'harvest');
  return (
    <footer class="tactics-actions">
      <div class="tactics-actor">
        <Token table={table} unit={active} />
        <b class="tactics-name">{table.looks.name(active.template)}</b>
        <Points controls={controls} unit={active} />
      </div>
      <div class="tactics-abilities">
        {battle.abilities.map((ability, place) => (
          <AbilityButton key={ability.id} controls={controls} ability={ability} place={place} />
        ))}
        {harvests.map((command, index) => (
          <button
            key={index}
            class="tactics-action"
            data-hint={(hint?.do === 'harvest' && isSameHex(hint.at, hexOf(battle, command))) || undefined}
            onClick={() => controls.send(command)}
          >
            <b>{describeCommand(table, command)}</b>
            <small>
              <Cost points={propose(table, command).cost ?? 0} />
            </small>
            {!index && <kbd aria-hidden="true">G</kbd>}
          </button>
        ))}
        {wait && (
          <button
            class="tactics-action"
            data-hint={hint?.do === 'wait' || undefined}
            onClick={() => controls.send(wait)}
          >
            <b>Wait</b>
            <small>ends its go</small>
            <kbd aria-hidden="true">W</kbd>
          </button>
        )}
        {table.canAct && battle.can_undo && (
          <button class="tactics-action" onClick={() => controls.send({ do: 'undo' })}>
            <b>Undo</b>
            <small>the last move</small>
            <kbd aria-hidden="true">U</kbd>
          </button>
        )}
      </div>
      {table.viewer >= 0 && (
        <button
          class={end && legal.length === 1 ? 'tactics-end primary' : 'tactics-end'}
          disabled={!end}
          data-hint={hint?.do === 'end_turn' || undefined}
          onClick={() => end && controls.send(end)}
        >
          {battle.ready ? 'End turn' : 'End go'}
        </button>
      )}
    </footer>
  );
}
