// Everything that the parts of the view share about one table.
import type { Point } from '../../../kit/camera';
import { Answers, type DefenseTable, type Order, type ShopTower } from './answers';
import { Crowd, type Figure } from './crowd';
import { Kinds } from './kinds';
import { Layout, type Site } from './layout';

export function siteOf(order: Order): Site | undefined {
  if ('slot' in order && order.slot !== undefined) return { slot: order.slot };
  if (order.do === 'build' && order.position) return { position: order.position };
  return 'cell' in order && order.cell ? { cell: order.cell } : undefined;
}

export class Scene {
  readonly answers: Answers;
  readonly layout: Layout;
  readonly kinds: Kinds;
  readonly crowd: Crowd;
  /** In ms. Effects run on the first, and walking on the second, which a pause stops. */
  clock = 0;
  played = 0;
  #isPlayed = false;

  constructor(readonly table: DefenseTable) {
    this.answers = new Answers(table);
    this.layout = new Layout(this.answers);
    this.kinds = new Kinds(table, this.answers, this.layout.unit);
    this.crowd = new Crowd(table, this.answers, this.layout, this.kinds);
  }

  /** Those that can be picked now, each once. */
  get shopTowers(): ShopTower[] {
    return [...new Map(this.answers.shop().towers.map((tower) => [tower.template, tower])).values()];
  }

  /** Whether a person has ever had a go here. The towers then stay on show while a bot plays, and after the end. */
  get isPlayed(): boolean {
    return (this.#isPlayed ||= this.table.canAct);
  }

  get selected(): Figure | undefined {
    return this.crowd.find(this.table.selected);
  }

  /** Whether it is not another seat's. */
  isOwn({ seat }: Figure): boolean {
    return seat === undefined || seat === this.answers.seat;
  }

  /** The tower, hero or spell that an order is for. */
  subjectOf(order: Order): Figure | undefined {
    const named = order.do === 'cast' ? order.spell : 'entity' in order ? order.entity : undefined;
    const { crowd } = this;
    if (typeof named === 'number') return crowd.find(named);
    if (named) return [...crowd.commanded, ...crowd.figures].find(({ kind }) => kind.template === named);
    if (order.do === 'move_hero' || order.do === 'spend_point')
      return crowd.commanded.find((figure) => figure.kind.sheet.role === 'hero' && this.isOwn(figure));
    const isAimed = order.do === 'set_rally' || order.do === 'use' || order.do === 'trigger' || order.do === 'cast';
    const position = !isAimed && 'position' in order ? order.position : undefined;
    const site = siteOf(order) ?? (position && { position });
    const centre = site && this.layout.centre(site);
    return centre && crowd.towerAt(centre);
  }

  /** Where on the map an order happens. */
  placeOf(order: Order): Point | undefined {
    if ('position' in order && order.position) return this.layout.toScene(order.position);
    if ('target' in order && typeof order.target === 'number') return this.crowd.find(order.target);
    const site = siteOf(order);
    if (order.do === 'build' && site) return this.layout.centre(site, this.kinds.of(order.template).sheet.size);
    return order.do === 'cast' ? undefined : this.subjectOf(order);
  }
}
