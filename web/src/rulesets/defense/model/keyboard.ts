// Playing by keys alone: the arrows move a cursor, Enter taps there, and every button has a key.
import type { Camera, Point } from '../../../kit/camera';
import type { Choices } from './choices';
import { distance } from './layout';
import type { Orders } from './orders';
import type { Scene } from './scene';

export const KEYS = [
  ['Arrows', 'Move the cursor from slot to slot, or over the map'],
  ['Enter', 'Open, place or aim at the cursor'],
  ['1 to 9', 'Pick a tower, or a row of the open card'],
  ['Q W E R T Y U', 'Heroes, spells and abilities'],
  ['N', 'Call the next wave'],
  ['O', 'Draw new offers'],
  ['P, F, X', "A tower's priority, rally point and sale"],
  ['I', 'Inspect the next unit'],
  ['Esc', 'Cancel'],
  ['+, −, 0', 'Zoom in, out and to fit'],
  ['Shift + arrows', 'Pan'],
] as const;

const DIRECTIONS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The nearest slot that way, where being off to the side counts double. */
function slotTowards(slots: Point[], from: Point, way: Point): Point {
  let [best, least] = [from, Infinity];
  for (const slot of slots) {
    const [x, y] = [slot.x - from.x, slot.y - from.y];
    const ahead = x * way.x + y * way.y;
    const cost = ahead + 2 * Math.abs(x * way.y - y * way.x);
    if (ahead > 0 && cost < least) [best, least] = [slot, cost];
  }
  return best;
}

export class Keyboard {
  constructor(
    private readonly scene: Scene,
    private readonly orders: Orders,
    private readonly choices: Choices,
    private readonly camera: Camera,
  ) {}

  /** Says whether it used the key. */
  press(event: KeyboardEvent): boolean {
    const { orders, scene } = this;
    const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
    const way = DIRECTIONS[key];
    scene.crowd.refresh();
    if (this.camera.key(event)) return true;
    if (key === 'Escape') return orders.cancel();
    if (way) this.#move(way);
    else if (key === 'I') this.#inspectNext();
    else if (key === 'Enter' && orders.cursor) orders.tap(orders.cursor);
    else return scene.table.canAct && !event.repeat && this.#choose(key);
    return true;
  }

  #choose(key: string): boolean {
    const { choices } = this;
    const offers = choices.offers();
    const listed = [
      ...offers,
      ...choices.palette().filter((each) => !offers.length || !each.template),
      ...choices.commands(),
      ...choices.powers(),
    ];
    const choice = [...listed, choices.callWave()].find((each) => each.key === key);
    choice?.run();
    return choice !== undefined;
  }

  #inspectNext(): void {
    const { crowd, table } = this.scene;
    const units = crowd.figures.filter(({ kind }) => kind.sheet.role !== 'projectile').sort((a, b) => a.id - b.id);
    this.orders.select(units.find(({ id }) => id > table.selected));
  }

  #move(way: Point): void {
    const { orders, camera } = this;
    if (!orders.aim && (orders.site ?? this.scene.selected)) orders.select(undefined);
    orders.cursor = this.#next(way);
    orders.byKeys = true;
    const { x, y } = camera.toScreen(orders.cursor);
    if (x < 0 || y < 0 || x > camera.width || y > camera.height)
      camera.pan(camera.width / 2 - x, camera.height / 2 - y);
  }

  /** The first press only shows the cursor. */
  #next(way: Point): Point {
    const { layout, selected } = this.scene;
    const { aim, cursor, byKeys } = this.orders;
    const { left, top, right, bottom } = layout.grid ? layout.bounds : layout.view;
    const from = cursor ?? selected ?? layout.slots[0] ?? { x: (left + right) / 2, y: (top + bottom) / 2 };
    if (layout.slots.length && (!aim || aim.tower)) {
      const closest = layout.slots.reduce((a, b) => (distance(b, from) < distance(a, from) ? b : a));
      return byKeys && cursor ? slotTowards(layout.slots, closest, way) : closest;
    }
    const step = !byKeys || !cursor ? 0 : layout.grid ? 1 : 0.5;
    const snapped = (value: number): number => (layout.grid ? Math.floor(value) + 0.5 : Math.round(value * 2) / 2);
    return {
      x: snapped(Math.min(Math.max(from.x + way.x * step, left), right - 0.5)),
      y: snapped(Math.min(Math.max(from.y + way.y * step, top), bottom - 0.5)),
    };
  }
}
