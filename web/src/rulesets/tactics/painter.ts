// Draws the map, layer by layer, and only when something in it has changed.
import type { Camera } from '../../kit/camera';
import { battleOf, legendOf } from './battle';
import type { TacticsTable } from './battle';
import type { Controls } from './controls';
import { drawFigures, drawShow } from './figures';
import { drawDangers, drawOdds } from './warnings';
import { drawGrounds, drawTerrain } from './land';
import { drawGoals, drawOver, drawUnder } from './marks';
import { Pen } from './pen';
import { Show } from './show';

const isSame = (a: readonly unknown[], b: readonly unknown[]): boolean => a.every((part, index) => part === b[index]);

export class Painter {
  readonly show: Show;
  readonly #table: TacticsTable;
  readonly #camera: Camera;
  readonly #context: CanvasRenderingContext2D;
  /** Terrain is most of the work and seldom changes, so it is kept as a picture. */
  readonly #land = document.createElement('canvas').getContext('2d');
  readonly #sprites: HTMLImageElement[];
  #drawn: unknown[] = [];
  #drawnLand: unknown[] = [];

  constructor(table: TacticsTable, camera: Camera, context: CanvasRenderingContext2D) {
    const legend = legendOf(table);
    this.show = new Show(legend.grid, table.looks, battleOf(table));
    this.#table = table;
    this.#camera = camera;
    this.#context = context;
    this.#sprites = (['templates', 'terrain', 'grounds', 'statuses'] as const).flatMap((section) =>
      [...legend[section].keys()].flatMap((id) => table.looks.of(id, section).sprite ?? []),
    );
  }

  paint(controls: Controls, now: number): void {
    const { battle } = controls;
    const [table, show] = [this.#table, this.show];
    const loaded = this.#sprites.filter((sprite) => sprite.complete).length;
    const land = [this.#camera.version, devicePixelRatio, loaded, battle.terrainKey];
    const wanted = [...land, controls, Math.min(now, show.until)];
    // Until the controls have caught up with the state, the picture would be half of each.
    if (battle.units !== battleOf(table).units || isSame(wanted, this.#drawn) || !this.#land) return;
    if (!isSame(land, this.#drawnLand)) drawTerrain(this.#begin(this.#land), table);
    [this.#drawn, this.#drawnLand] = [wanted, land];

    const pen = this.#begin(this.#context);
    pen.copy(this.#land.canvas);
    drawGrounds(pen, table, show, now);
    drawGoals(pen, controls);
    // While units move, the previews would be of where they will be, so those wait.
    const isStill = now >= show.settled;
    if (isStill) drawUnder(pen, controls);
    if (isStill) drawDangers(pen, controls);
    drawFigures(pen, table, show.figures(battle, now));
    if (isStill) drawOver(pen, controls);
    if (isStill) drawOdds(pen, controls);
    drawShow(pen, show, now);
  }

  #begin(context: CanvasRenderingContext2D): Pen {
    const camera = this.#camera;
    const [corner, far] = [camera.toWorld({ x: 0, y: 0 }), camera.toWorld({ x: camera.width, y: camera.height })];
    camera.begin(context);
    const seen = { left: corner.x, top: corner.y, right: far.x, bottom: far.y };
    return new Pen(context, legendOf(this.#table).grid, camera.scale, seen);
  }
}
