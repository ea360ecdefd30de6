// How definitions look and sound: what their `view` gives, and generated defaults for the rest.
import type { Definition, GameEvent, GameInfo } from 'sandtable';
import { seriesColor } from './palette';
import { sentence } from './words';

export const SHAPES = ['circle', 'square', 'triangle', 'diamond', 'pentagon', 'hexagon', 'star'] as const;
export type Shape = (typeof SHAPES)[number];

export interface Look {
  name: string;
  /** Always "#rrggbb". */
  color: string;
  shape: Shape;
  /** A factor on the view's usual size. */
  size: number;
  /** Draw it in place of the shape once `isReady` says so. */
  sprite: HTMLImageElement | undefined;
  /** The definition's own `view`, unchecked, to tell what was given from what was generated. */
  view: Readonly<Record<string, unknown>>;
}

/** The address of a file that a `view` names, or undefined where there are no files, as in a report. */
export type AssetAddress = (path: string) => string | undefined;

/** Sounds of one kind closer together than this, in ms, would only be noise. */
const SOUND_GAP = 70;

const objectOf = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};

export const isReady = (sprite: HTMLImageElement | undefined): sprite is HTMLImageElement =>
  Boolean(sprite?.complete && sprite.naturalWidth);

export class Looks {
  readonly #info: GameInfo;
  readonly #address: AssetAddress;
  readonly #sections = new Map<string, Map<string, Look>>();
  readonly #lastPlayed = new Map<string, number>();
  readonly #pen = document.createElement('canvas').getContext('2d');

  constructor(info: GameInfo, address: AssetAddress = () => undefined) {
    this.#info = info;
    this.#address = address;
  }

  /** `section` is one of the game's, such as "statuses" or "levels". An id that it lacks gets a generated look too. */
  of(id: string, section = 'templates'): Look {
    let looks = this.#sections.get(section);
    if (!looks) {
      // A run's battles are levels to the boards that draw them.
      const listed = section === 'levels' ? [this.#info.levels, this.#info.battles] : [this.#info[section]];
      const definitions = listed.filter(Array.isArray).flat() as Definition[];
      looks = new Map(definitions.map((definition, index) => [definition.id, this.#make(definition, index)]));
      this.#sections.set(section, looks);
    }
    let look = looks.get(id);
    if (!look) looks.set(id, (look = this.#make({ id }, looks.size)));
    return look;
  }

  name(id: string | undefined, section = 'templates'): string {
    return id ? this.of(id, section).name : 'Something';
  }

  /** Plays the sound that the event's template gives for its kind, or else the game's. */
  play({ event, template }: GameEvent): void {
    const own = template === undefined ? undefined : objectOf(this.of(template).view.sounds)[event];
    const path = own ?? objectOf(objectOf(this.#info.view).sounds)[event];
    const address = typeof path === 'string' ? this.#address(path) : undefined;
    const now = performance.now();
    if (!address || now - (this.#lastPlayed.get(address) ?? -Infinity) < SOUND_GAP) return;
    this.#lastPlayed.set(address, now);
    // A browser refuses sound until the page has been touched.
    new Audio(address).play().catch(() => undefined);
  }

  #make({ id, name, view: given }: Definition, index: number): Look {
    const view = objectOf(given);
    const address = typeof view.sprite === 'string' ? this.#address(view.sprite) : undefined;
    return {
      name: name ?? sentence(id),
      color: this.#color(view.color, seriesColor(index)),
      // Seven colours and seven shapes give 49 pairs before one repeats.
      shape: SHAPES.find((shape) => shape === view.shape) ?? SHAPES[(index + Math.floor(index / 7)) % 7] ?? 'circle',
      size: typeof view.size === 'number' && view.size > 0 ? Math.min(view.size, 10) : 1,
      sprite: address ? Object.assign(new Image(), { src: address }) : undefined,
      view,
    };
  }

  /** A canvas reads any CSS colour, ignores other text, and gives opaque ones back in hex. */
  #color(given: unknown, fallback: string): string {
    const pen = this.#pen;
    if (!pen || typeof given !== 'string') return fallback;
    pen.fillStyle = fallback;
    pen.fillStyle = given;
    return pen.fillStyle.startsWith('#') ? pen.fillStyle : fallback;
  }
}
