// Where tiles are drawn. A hex's corners are one unit from its centre, and a square is about as large.
import type { Bounds, Point } from '../../kit/camera';

export type Hex = readonly [column: number, row: number];

/** Between the centres of neighbours. */
const PITCH = Math.sqrt(3);
const SIDE = 1.8;

export const keyOf = (hex: Hex): string => hex.join();

export function isSameHex(a: Hex | undefined, b: Hex | undefined): boolean {
  return a !== undefined && a[0] === b?.[0] && a[1] === b[1];
}

export class Grid {
  readonly columns: number;
  readonly rows: number;
  /** From a hex's centre, in order round it. */
  readonly corners: readonly Point[];
  readonly isSquare: boolean;
  readonly #isByRows: boolean;
  readonly #shiftedParity: number;

  /** With no stagger, the tiles are squares. */
  constructor(stagger: string | undefined, columns: number, rows: number) {
    this.columns = columns;
    this.rows = rows;
    this.isSquare = stagger === undefined;
    this.#isByRows = stagger?.endsWith('rows') ?? true;
    this.#shiftedParity = stagger?.startsWith('odd') ? 1 : 0;
    const [sides, radius] = this.isSquare ? [4, SIDE / Math.SQRT2] : [6, 1];
    this.corners = Array.from({ length: sides }, (_, corner) => {
      const angle = ((corner + (this.#isByRows ? 0.5 : 0)) * 2 * Math.PI) / sides;
      return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
    });
  }

  get bounds(): Bounds {
    if (this.isSquare)
      return { left: -1.3, top: -1.4, right: SIDE * this.columns - 0.5, bottom: SIDE * this.rows - 0.5 };
    const [along, across] = this.#isByRows ? [this.columns, this.rows] : [this.rows, this.columns];
    const [long, short] = [PITCH * along + 0.4, 1.5 * across - 0.1];
    return { left: -1.3, top: -1.4, right: this.#isByRows ? long : short, bottom: this.#isByRows ? short : long };
  }

  has([column, row]: Hex): boolean {
    return column >= 0 && row >= 0 && column < this.columns && row < this.rows;
  }

  centre([column, row]: Hex): Point {
    if (this.isSquare) return { x: SIDE * column, y: SIDE * row };
    if (this.#isByRows) return { x: PITCH * (column + this.#shift(row)), y: 1.5 * row };
    return { x: 1.5 * column, y: PITCH * (row + this.#shift(column)) };
  }

  /** It may be off the grid. */
  nearest(point: Point): Hex {
    if (this.isSquare) return [Math.round(point.x / SIDE) + 0, Math.round(point.y / SIDE) + 0];
    const [along, across] = this.#isByRows ? [point.x, point.y] : [point.y, point.x];
    const inLine = (line: number): Hex => {
      const place = Math.round(along / PITCH - this.#shift(line)) + 0; // Adding 0 turns -0 into 0.
      return this.#isByRows ? [place, line] : [line, place];
    };
    const distance = (hex: Hex): number => Math.hypot(this.centre(hex).x - point.x, this.centre(hex).y - point.y);
    const first = Math.floor(across / 1.5);
    const [a, b] = [inLine(first), inLine(first + 1)];
    return distance(a) <= distance(b) ? a : b;
  }

  /** The hexes that touch a part of the world, from the back to the front. */
  within({ left, top, right, bottom }: Bounds): Hex[] {
    const [first, last] = [this.nearest({ x: left, y: top }), this.nearest({ x: right, y: bottom })];
    const hexes: Hex[] = [];
    for (let row = Math.max(first[1] - 1, 0); row < Math.min(last[1] + 2, this.rows); row++)
      for (let column = Math.max(first[0] - 1, 0); column < Math.min(last[0] + 2, this.columns); column++)
        hexes.push([column, row]);
    return hexes;
  }

  /** The sides that a set of hexes has in common with no other of them. */
  border(hexes: readonly Hex[]): [Point, Point][] {
    const inside = new Set(hexes.map(keyOf));
    return hexes.flatMap((hex) => {
      const { x, y } = this.centre(hex);
      return this.corners.flatMap((a, index): [Point, Point][] => {
        const b = this.corners[(index + 1) % this.corners.length] ?? a;
        if (inside.has(keyOf(this.nearest({ x: x + a.x + b.x, y: y + a.y + b.y })))) return [];
        return [
          [
            { x: x + a.x, y: y + a.y },
            { x: x + b.x, y: y + b.y },
          ],
        ];
      });
    });
  }

  #shift(line: number): number {
    return (line & 1) === this.#shiftedParity ? 0.5 : 0;
  }
}
