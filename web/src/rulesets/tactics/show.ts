// When each of a command's events is shown. The state is already the new one: this only holds things back for a moment.
import type { GameEvent } from 'sandtable';
import type { Point } from '../../kit/camera';
import type { Looks } from '../../kit/looks';
import { number } from '../../kit/words';
import type { Battle, Unit } from './battle';
import { keyOf } from './grid';
import type { Grid, Hex } from './grid';

type TacticsEvent = GameEvent<'tactics'>;

/** In ms. A command's steps and shots are hurried to fit in LONGEST, which is about a bot's pace. */
const STEP = 110;
const SHOT = 220;
const BATCH = 160;
const LONGEST = 560;
const LENGTHS: Partial<Record<TacticsEvent['event'], number>> = {
  moved: STEP,
  move_undone: STEP,
  ability_used: SHOT,
  landed: SHOT,
};
const WORDS: Partial<Record<TacticsEvent['event'], string>> = {
  roused: '!',
  missed: 'Miss',
  collided: 'Bump',
  promoted: 'Promoted',
  cancelled: 'Cancelled',
};
export const FADE = 300;
export const LINGER = 1200;

export interface Float {
  at: Point;
  kind: 'damaged' | 'healed' | 'word';
  text: string;
  start: number;
  /** How many others start over the same unit before it. */
  rank: number;
}

export interface Shot {
  from: Point;
  to: Point;
  start: number;
  end: number;
}

export interface Figure {
  unit: Unit;
  at: Point;
  opacity: number;
}

export const progress = (now: number, start: number, length: number): number =>
  length > 0 ? Math.min(Math.max((now - start) / length, 0), 1) : Number(now >= start);

export function between(from: Point, to: Point, part: number): Point {
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

/** The time of each event, from the command's start. Those of a batch share one. */
export function schedule(events: readonly Pick<TacticsEvent, 'event' | 'batch'>[]): { start: number; end: number }[] {
  let time = 0;
  const spans = events.map(({ event, batch }, index) => {
    const start = time;
    if (batch) time += events[index - 1]?.batch ? 0 : BATCH;
    else time += LENGTHS[event] ?? 0;
    return { start: batch ? time : start, end: time };
  });
  const haste = Math.min(LONGEST / (time || 1), 1);
  return spans.map(({ start, end }) => ({ start: start * haste, end: end * haste }));
}

export class Show {
  floats: Float[] = [];
  shots: Shot[] = [];
  /** When every unit has arrived, and when the last number has faded. */
  settled = 0;
  until = 0;
  readonly #grid: Grid;
  readonly #looks: Looks;
  #before: Battle;
  #after: Battle;
  readonly #walks = new Map<number, Shot[]>();
  /** By unit: when it last changed, and so stops being drawn as it was. */
  readonly #changes = new Map<number, number>();
  readonly #laid = new Map<string, number>();

  constructor(grid: Grid, looks: Looks, battle: Battle) {
    this.#grid = grid;
    this.#looks = looks;
    this.#before = this.#after = battle;
  }

  /** Drops everything that is under way. */
  jump(battle: Battle): void {
    this.play(battle, [], 0);
    this.#before = battle;
    this.floats = [];
  }

  play(battle: Battle, events: readonly TacticsEvent[], now: number): void {
    [this.#before, this.#after] = [this.#after, battle];
    for (const map of [this.#walks, this.#changes, this.#laid]) map.clear();
    this.shots = [];
    const spans = schedule(events);
    const floats = new Map<string, Float & { amount: number }>();
    const ranks = new Map<number, number>();
    for (const [index, event] of events.entries()) {
      const { entity = 0, position, value = 0 } = event;
      const { start = 0, end = 0 } = spans[index] ?? {};
      if (!position) continue;
      const at = this.#grid.centre(position);
      this.#note(event, position, now + start, now + end);
      const word = this.#wordFor(event);
      const kind = event.event === 'damaged' || event.event === 'healed' ? event.event : 'word';
      if (kind === 'word' && !word) continue;
      // Ten rounds of burning are one number.
      const key = [entity, kind, word].join();
      const { amount: earlier = 0, rank = ranks.get(entity) ?? 0 } = floats.get(key) ?? {};
      if (!floats.has(key)) ranks.set(entity, rank + 1);
      const amount = earlier + value;
      const text = word ?? `${kind === 'healed' ? '+' : amount ? '−' : ''}${number(amount)}`;
      floats.set(key, { at, kind, text, start: now + end, rank, amount });
    }
    this.floats = [...this.floats.filter(({ start }) => now < start + LINGER), ...floats.values()];
    this.settled = now + (spans.at(-1)?.end ?? 0);
    this.until = this.settled + (this.floats.length ? LINGER : FADE);
  }

  /** The units of `battle`, and those that have only just gone, where each is at that time. */
  figures(battle: Battle, now: number): Figure[] {
    const gone = [...this.#changes.keys()].flatMap((id) =>
      battle.units.has(id) ? [] : (this.#before.units.get(id) ?? []),
    );
    return [...gone, ...battle.units.values()].map((unit) => {
      const changed = this.#changes.get(unit.id);
      const was = this.#before.units.get(unit.id);
      const part = changed === undefined ? 1 : progress(now, changed, FADE);
      const opacity = !battle.units.has(unit.id) ? 1 - part : was ? 1 : part;
      return { unit: was && !part ? was : unit, at: this.#placeOf(unit, now), opacity };
    });
  }

  /** How much of a ground has appeared, from 0 to 1. */
  growth(ground: string, hex: Hex, now: number): number {
    const laid = this.#laid.get(keyOf(hex) + ground);
    return laid === undefined ? 1 : progress(now, laid, FADE);
  }

  #placeOf({ id, at }: Unit, now: number): Point {
    const walk = this.#walks.get(id) ?? [];
    const leg = walk.find(({ end }) => now < end) ?? walk.at(-1);
    return leg ? between(leg.from, leg.to, progress(now, leg.start, leg.end - leg.start)) : this.#grid.centre(at);
  }

  #note(event: TacticsEvent, position: Hex, start: number, end: number): void {
    const { entity = 0 } = event;
    const to = this.#grid.centre(position);
    const walk = this.#walks.get(entity) ?? [];
    const from = walk.at(-1)?.to ?? this.#grid.centre(this.#before.units.get(entity)?.at ?? position);
    if (event.event === 'moved' || event.event === 'move_undone')
      this.#walks.set(entity, [...walk, { from, to, start, end }]);
    else if (event.event === 'ability_used' || event.event === 'landed') this.shots.push({ from, to, start, end });
    else if (event.event === 'ground_laid') this.#laid.set(keyOf(position) + (event.ground ?? ''), end);
    else if (event.event === 'harvested') this.#changes.set(event.other ?? 0, end);
    else if (event.event !== 'unit_started') this.#changes.set(entity, end);
  }

  #wordFor(event: TacticsEvent): string | undefined {
    if (event.event === 'status_added') return this.#looks.name(event.status, 'statuses');
    if (event.event === 'harvested') return `+ ${this.#looks.name(event.other_template)}`;
    return WORDS[event.event];
  }
}
