// The order that the player is in the middle of giving, by mouse, touch or keys.
import type { Point } from '../../../kit/camera';
import type { Order } from './answers';
import type { Figure } from './crowd';
import { distance, type Site } from './layout';
import type { Scene } from './scene';

/** An order that waits for a place. */
export interface Aim {
  /** Of the choice that began it. */
  id: string;
  prompt: string;
  /** Undefined where there is nothing to ask the engine about. `reach` is how far off a slot or a unit may be. */
  orderAt(point: Point, reach: number): Order | undefined;
  /** The tower being placed. */
  tower?: string;
  /** The entity that gives the order. It is dropped if that goes. */
  owner?: number;
  /** In the world: how far from the owner it may go, and how much it covers there. */
  range?: number;
  area?: number;
  byLane?: boolean;
  /** A tap on a tower, a slot or a hero selects that instead. */
  yields?: boolean;
}

const SLOT_RADIUS = 0.7;

export class Orders {
  aim: Aim | undefined;
  /** The empty site whose menu is open. */
  site: Site | undefined;
  /** Where the mouse or the keys point. */
  cursor: Point | undefined;
  byKeys = false;
  /** The choice under the mouse, or touched once. Its result is shown on the map. */
  considered: { id: string; order?: Order; template?: string } | undefined;
  /** In the scene: how far a press may miss. */
  slack = 0;

  constructor(
    private readonly scene: Scene,
    private readonly changed: () => void,
  ) {}

  /** What a tap at the cursor would send. */
  get aimed(): Order | undefined {
    return this.cursor && this.aim?.orderAt(this.cursor, SLOT_RADIUS + this.slack);
  }

  /** Drops what can no longer be finished. */
  tidy(): void {
    const { table, crowd, layout } = this.scene;
    if (!table.canAct || (this.aim?.owner && !crowd.find(this.aim.owner))) this.aim = undefined;
    const centre = this.site && layout.centre(this.site);
    if (!table.canAct || (centre && crowd.towerAt(centre))) this.site = undefined;
  }

  /** Steps back, and says whether there was anything to step back from. */
  cancel(): boolean {
    const wasBusy = Boolean(this.aim ?? this.site ?? this.scene.selected);
    if (this.aim && !this.aim.yields) this.begin(undefined);
    else this.select(undefined);
    return wasBusy;
  }

  begin(aim: Aim | undefined): void {
    if (aim && aim.owner !== this.scene.table.selected) this.scene.table.select(0);
    [this.aim, this.site, this.considered] = [aim, undefined, undefined];
    this.changed();
  }

  consider(choice: Orders['considered']): void {
    this.considered = choice;
    this.changed();
  }

  /** A hero is at once ready to be sent somewhere. */
  select(figure: Figure | undefined): void {
    const { table } = this.scene;
    table.select(figure?.id ?? 0);
    const isLed = table.canAct && figure?.kind.sheet.role === 'hero' && this.scene.isOwn(figure);
    this.begin(isLed ? this.#march(figure) : undefined);
  }

  /** Says whether it was accepted. The table shows the player why not. */
  send(order: Order): boolean {
    if (this.scene.table.send(order)) return false;
    this.considered = undefined;
    if (order.do === 'sell' || order.do === 'move_hero' || (order.do === 'build' && !this.aim)) this.select(undefined);
    this.changed();
    return true;
  }

  /** The figure or the empty site that a tap would pick. */
  pick(point: Point): { figure?: Figure; site?: Site } {
    const { crowd, layout, table } = this.scene;
    const site = layout.siteAt(point, SLOT_RADIUS + this.slack);
    const centre = site && layout.centre(site);
    const tower = centre && crowd.towerAt(centre);
    const near = crowd.at(point, layout.grid ? 0 : this.slack);
    // The keys point at sites, and what walks over one must not get in the way.
    const prefersSite = this.byKeys || !layout.isOpen;
    const isOnSite = prefersSite && centre && distance(centre, point) < SLOT_RADIUS;
    const figure = isOnSite ? tower : (near ?? tower);
    return { figure, site: figure || !table.canAct ? undefined : site };
  }

  tap(point: Point): void {
    const { aim, scene } = this;
    scene.crowd.refresh();
    const { figure, site } = this.pick(point);
    const order = aim?.orderAt(point, SLOT_RADIUS + this.slack);
    const role = figure?.kind.sheet.role;
    const isOwn = role === 'tower' || role === 'hero' || (site && !scene.layout.isOpen);
    // Among areas, a tower's picture covers ground behind it that can be built on.
    const isOnTower = scene.layout.areas ? scene.crowd.towerAt(point) : role === 'tower';
    if (aim && order && !(aim.yields && isOwn) && !(aim.tower && isOnTower)) {
      // Walls come in rows, so in a maze a tower stays in hand.
      if (this.send(order) && !(aim.tower && scene.layout.grid)) this.begin(undefined);
      return;
    }
    const wasOpen = JSON.stringify(site) === JSON.stringify(this.site) || (scene.layout.isOpen && scene.selected);
    this.select(figure === scene.selected ? undefined : figure);
    if (!wasOpen) this.site = site;
  }

  #march({ id, kind }: Figure): Aim {
    return {
      id: `hero ${String(id)}`,
      prompt: `Send ${kind.look.name} to a point`,
      orderAt: (point) => ({ do: 'move_hero', entity: id, position: this.scene.layout.toWorld(point) }),
      owner: id,
      byLane: true,
      yields: true,
    };
  }
}
