// A whole battle by keys, with a cursor in place of the mouse.
import { areAllied, isActor, legendOf } from './battle';
import type { Ability } from './battle';
import type { Controls } from './controls';
import { isSameHex } from './grid';
import type { Hex } from './grid';

export const KEYS = [
  ['Arrows', 'Move the cursor'],
  ['Enter', 'Move there, use the ability there, or choose that unit'],
  ['1 to 9', 'Take that ability in hand'],
  ['N', 'Go to the next target, or the next unit'],
  ['G', 'Harvest'],
  ['E', 'End the go, or the side’s turn'],
  ['W', 'With turns by side, end one unit’s go'],
  ['U', 'Take back a move'],
  ['T', 'Show or hide the threatened tiles'],
  ['Esc', 'Put the ability back'],
  ['+, -, 0', 'Zoom in, zoom out, show everything'],
  ['Shift and arrows', 'Pan'],
] as const;

const STEPS: Record<string, Hex | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Hexes with units are the likely aims, and the other side's the likeliest. */
function stopsFor({ battle }: Controls, ability: Ability | undefined): Hex[] {
  if (!ability) return [...battle.units.values()].filter(isActor).map(({ at }) => at);
  const rank = (entity = 0): number => {
    const seat = battle.units.get(entity)?.seat;
    return seat === undefined ? 2 : Number(seat === null || areAllied(battle, battle.seat, seat));
  };
  const targets = [...ability.targets].sort((a, b) => rank(a.entity) - rank(b.entity));
  const occupied = targets.filter(({ entity }) => entity);
  return (occupied.length ? occupied : targets).map(({ at }) => at);
}

/** Says whether it used the key. */
export function handleKey(controls: Controls, key: string): boolean {
  const { table, battle, armed, cursor } = controls;
  const here = cursor?.hex ?? battle.active?.at ?? [0, 0];
  const go = (hex: Hex | undefined): void => {
    if (hex && legendOf(table).grid.has(hex)) controls.point({ hex, by: 'keys' });
  };
  const step = STEPS[key];
  const ability = /^[1-9]$/.test(key) ? battle.abilities[Number(key) - 1] : undefined;
  const command = battle.legal.find((one) => one.do === { e: 'end_turn', g: 'harvest', w: 'wait' }[key.toLowerCase()]);
  if (step) {
    go([here[0] + step[0], here[1] + step[1]]);
  } else if (ability) {
    if (ability !== armed) go(ability.aim === 'nothing' ? battle.active?.at : stopsFor(controls, ability)[0]);
    controls.arm(ability);
  } else if (key.toLowerCase() === 'n') {
    const stops = stopsFor(controls, armed);
    go(stops[(stops.findIndex((hex) => isSameHex(hex, here)) + 1) % stops.length]);
  } else if (key === 'Enter') {
    controls.press({ hex: here, by: 'keys' });
  } else if (key.toLowerCase() === 't') {
    controls.toggleThreats();
  } else if (key.toLowerCase() === 'u' && battle.can_undo) {
    controls.send({ do: 'undo' });
  } else if (command) {
    controls.send(command);
  } else if (key === 'Escape' && (armed ?? cursor?.by === 'keys')) {
    controls.cancel();
  } else {
    return false;
  }
  return true;
}
