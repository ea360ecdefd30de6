// What events look like: numbers, flashes, blasts and beams that last a moment.
import type { GameEvent } from 'sandtable';
import type { Point } from '../../../kit/camera';
import { number } from '../../../kit/words';
import { DANGER, fill, GOLD, lighter, line, noise, oval, stroke, TAU, type Pen } from '../art/paint';
import { muzzleHeight } from '../art/towers';
import type { Figure } from '../model/crowd';
import { distance } from '../model/layout';
import type { Scene } from '../model/scene';
import { write } from './text';

interface Effect {
  born: number;
  life: number;
  /** `age` runs from 0 to 1. */
  draw(age: number): void;
}

interface Caption extends Point {
  born: number;
  text: string;
  color: string;
  /** In CSS pixels. */
  size: number;
  /** Of a damage number: blows that follow closely add to it. */
  victim?: number;
  total?: number;
}

const MOST_EFFECTS = 90;
const MOST_NUMBERS = 24;
const MOST_CAPTIONS = 36;
const CAPTION_MS = 850;
const NUMBER_GAP = 0.55;
const ADDING_MS = 300;
const WHITE = '#fffdf4';
const DAMAGE_COLORS: Partial<Record<string, string>> = {
  magical: '#e3c4ff',
  explosion: '#ffc28a',
  electric: '#aee6ff',
  poison: '#cdf08c',
};

function muzzleOf(figure: Figure): Point {
  const { kind, x, y } = figure;
  return kind.sheet.role === 'tower' ? { x, y: y - muzzleHeight(kind) * kind.radius } : figure.middle;
}

/** The entities that it holds in a beam. */
function beamsOf({ answers, table }: Scene, { id, kind }: Figure): readonly number[] {
  const hasBeam = kind.sheet.ranged?.beam ?? kind.sheet.attacks?.some(({ beam }) => beam);
  return hasBeam && table.state.get('age', id) !== undefined ? (answers.details(id).beams ?? []) : [];
}

export class Effects {
  #effects: Effect[] = [];
  #captions: Caption[] = [];
  /** The radius of each shot in the air that will splash. */
  readonly #splashes = new Map<number, number>();

  constructor(
    private readonly scene: Scene,
    private readonly pen: Pen,
  ) {}

  get isBusy(): boolean {
    return this.#effects.length + this.#captions.length > 0;
  }

  clear(): void {
    this.#effects = [];
    this.#captions = [];
    this.#splashes.clear();
  }

  show(event: GameEvent<'defense'>): void {
    const { crowd, layout, clock } = this.scene;
    const figure = crowd.find(event.entity);
    const at = event.position ? layout.toScene(event.position) : figure;
    if (event.event === 'tier_bought' && event.entity) crowd.noteUpgrade(event.entity);
    if (event.event === 'status_added' || event.event === 'status_removed') crowd.noteStatusChange();
    else if (event.event === 'attack_started' && figure) figure.attackedAt = clock;
    else if (event.event === 'projectile_fired') this.#noteShot(event);
    else if (event.event === 'gold_changed') this.#earnings(crowd.find(event.other), event.value ?? 0);
    else if (at) this.#showAt(event, { x: at.x, y: at.y }, figure);
  }

  draw(pixels: number): void {
    const { pen, scene } = this;
    this.#effects = this.#effects.filter(({ born, life }) => scene.clock - born < life);
    this.#captions = this.#captions.filter(({ born }) => scene.clock - born < CAPTION_MS);
    for (const figure of scene.crowd.figures) this.#heldBeams(figure);
    for (const effect of this.#effects) {
      const age = (scene.clock - effect.born) / effect.life;
      pen.globalAlpha = 1 - age * age;
      effect.draw(age);
    }
    const shrink = pixels < 25 ? 2 : 0;
    for (const { born, text, color, size, x, y } of this.#captions) {
      const age = (scene.clock - born) / CAPTION_MS;
      pen.globalAlpha = Math.min((1 - age) * 3, 1);
      write(pen, text, { x, y: y - Math.sqrt(age) * 0.55 }, Math.max(size - shrink, 12), color);
    }
    pen.globalAlpha = 1;
  }

  #heldBeams(shooter: Figure): void {
    const { pen, scene } = this;
    for (const target of beamsOf(scene, shooter)) {
      const [from, to] = [muzzleOf(shooter), scene.crowd.find(target)?.middle];
      if (!to) continue;
      const [ray, throb] = [line(from.x, from.y, to.x, to.y), 1 + 0.25 * Math.sin(scene.played / 50)];
      stroke(pen, ray, `${shooter.kind.look.color}b0`, 0.18 * throb);
      stroke(pen, ray, WHITE, 0.06);
      fill(pen, oval(to.x, to.y, 0.15 * throb), WHITE);
    }
  }

  #showAt(event: GameEvent<'defense'>, at: Point, figure: Figure | undefined): void {
    const { crowd, kinds, table } = this.scene;
    const [value, other] = [event.value ?? 0, crowd.find(event.other)];
    const color = (): string => (event.template ? table.looks.of(event.template).color : DANGER);
    const above = { x: at.x, y: at.y - (figure ? figure.lift + figure.kind.radius * 2.4 : 0.6) - 0.15 };
    switch (event.event) {
      case 'damaged':
        if (figure && value) figure.hurtAt = this.scene.clock;
        this.#damage(event, above, figure?.kind.sheet.role !== 'enemy' && figure !== undefined);
        break;
      case 'healed':
        this.#number(`+${number(Math.round(value))}`, above, '#b6f5c8');
        break;
      case 'evaded':
        this.#number('miss', above, WHITE);
        break;
      case 'died':
      case 'fell':
        this.#burst(figure?.middle ?? at, color(), figure?.kind.radius ?? 0.3);
        break;

      case 'leaked':
        this.#ring(at, 1.3, DANGER);
        this.#caption(`−${number(value)} ♥`, above, DANGER, 18);
        break;
      case 'projectile_hit':
        if (event.template && kinds.of(event.template).sheet.role === 'projectile') this.#impact(at, event.entity);
        else if (other && !beamsOf(this.scene, other).includes(event.entity ?? 0))
          this.#instantShot(other, figure?.middle ?? at, value);
        break;
      case 'chain_linked':
        if (other) this.#lightning(muzzleOf(other), figure?.middle ?? at);
        break;
      case 'area_pulsed':
        this.#area(at, value, color());
        break;
      case 'spell_cast':
        this.#ring(at, 0.9, color());
        break;
      case 'armed':
      case 'displaced':
      case 'returned':
        this.#ring(at, 0.6, WHITE);
        break;
      case 'tower_built':
        this.#burst(at, '#e9ddc2', 0.6);
        break;
      case 'tower_upgraded':
      case 'tier_bought':
      case 'ability_purchased':
        this.#burst(figure?.middle ?? at, GOLD, 0.6);
        break;
      case 'tower_sold':
        this.#burst(at, '#e9ddc2', 0.6);
        this.#caption(`+${number(value)} gold`, above, GOLD, 14);
        break;
      case 'hero_level_changed':
        this.#ring(at, 1, GOLD);
        this.#caption(`Level ${String(value)}`, above, GOLD, 15);
        break;
    }
  }

  #add(life: number, draw: (age: number) => void): void {
    if (this.#effects.length < MOST_EFFECTS) this.#effects.push({ born: this.scene.clock, life, draw });
  }

  #caption(text: string, at: Point, color: string, size: number): void {
    if (this.#captions.length < MOST_CAPTIONS)
      this.#captions.push({ ...at, born: this.scene.clock, text, color, size });
  }

  /** Numbers on top of each other cannot be read, so the later one is left out. */
  #hasRoom(at: Point): boolean {
    const isInTheWay = (caption: Caption): boolean =>
      this.scene.clock - caption.born < CAPTION_MS / 2 && distance(caption, at) < NUMBER_GAP;
    return this.#captions.length < MOST_NUMBERS && !this.#captions.some(isInTheWay);
  }

  #number(text: string, at: Point, color: string): void {
    if (this.#hasRoom(at)) this.#caption(text, at, color, 12);
  }

  /** A bounty, or what a tower earns. A sale has its own caption. */
  #earnings(source: Figure | undefined, gold: number): void {
    if (gold <= 0 || !source) return;
    const { role } = source.kind.sheet;
    const isStanding = role === 'tower' && this.scene.table.state.get('age', source.id) !== undefined;
    if (role === 'enemy') this.#number(`+${number(gold)}`, { x: source.x, y: source.y + 0.1 }, GOLD);
    else if (isStanding) this.#caption(`+${number(gold)}`, muzzleOf(source), GOLD, 14);
  }

  #damage({ entity: victim, value = 0, kind = '' }: GameEvent<'defense'>, at: Point, isFriend: boolean): void {
    const { clock } = this.scene;
    const recent = this.#captions.find((caption) => caption.victim === victim && clock - caption.born < ADDING_MS);
    const total = (recent?.total ?? 0) + value;
    if (!recent && !this.#hasRoom(at)) return;
    const shown = { total, text: number(total), size: total >= 50 ? 15 : 12 };
    const color = isFriend ? '#ffab91' : (DAMAGE_COLORS[kind] ?? WHITE);
    if (recent) Object.assign(recent, shown);
    else this.#captions.push({ ...shown, ...at, born: clock, color, victim });
  }

  #burst({ x, y }: Point, color: string, radius: number): void {
    const turn = this.#effects.length;
    this.#add(420, (age) => {
      const spread = radius * (0.5 + 1.5 * Math.sqrt(age));
      for (let bit = 0; bit < 7; bit++) {
        const angle = turn + (bit / 7) * TAU;
        const size = radius * (bit % 2 ? 0.42 : 0.3) * (1 - age * 0.7);
        fill(
          this.pen,
          oval(x + Math.cos(angle) * spread, y + Math.sin(angle) * spread * 0.7, size),
          bit % 2 ? color : WHITE,
        );
      }
    });
  }

  #ring({ x, y }: Point, radius: number, color: string): void {
    this.#add(500, (age) =>
      stroke(this.pen, oval(x, y, radius * Math.sqrt(age), radius * Math.sqrt(age) * 0.7), color, 0.1),
    );
  }

  /** Grows to the true ellipse of a splash or a pulse, whose radius is in the world. */
  #area({ x, y }: Point, reach: number, color: string): void {
    const { unit, level } = this.scene.layout;
    if (reach <= 0) return;
    const [inside, rim] = [`${lighter(color, 0.3)}55`, lighter(color, 0.6)];
    this.#add(420, (age) => {
      const radius = (reach / unit) * Math.min(0.35 + age * 2, 1);
      const area = oval(x, y, radius, radius * level.range_y_scale);
      fill(this.pen, area, inside);
      stroke(this.pen, area, rim, 0.06);
    });
  }

  #noteShot({ entity = 0, other_template }: GameEvent<'defense'>): void {
    const radius = other_template && this.scene.answers.template(other_template).ranged?.radius;
    if (radius) this.#splashes.set(entity, radius);
  }

  #impact(at: Point, shot = 0): void {
    const radius = this.#splashes.get(shot) ?? 0;
    this.#splashes.delete(shot);
    this.#area(at, radius, '#ff9a3d');
    if (radius) this.#burst(at, '#ff9a3d', 0.35);
  }

  #instantShot(shooter: Figure, to: Point, splash: number): void {
    if (shooter.kind.sheet.ranged?.kind === 'electric') this.#lightning(muzzleOf(shooter), to);
    else this.#beam(muzzleOf(shooter), to, shooter);
    this.#area(to, splash, shooter.kind.look.color);
  }

  #beam(from: Point, to: Point, { kind }: Figure): void {
    const ray = line(from.x, from.y, to.x, to.y);
    const isLight = kind.form === 'spire';
    this.#add(isLight ? 240 : 130, (age) => {
      if (isLight) stroke(this.pen, ray, `${kind.look.color}b0`, 0.2 * (1 - age));
      stroke(this.pen, ray, WHITE, 0.05);
      fill(this.pen, oval(to.x, to.y, (isLight ? 0.22 : 0.12) * (1 - age)), WHITE);
    });
  }

  #lightning(from: Point, to: Point): void {
    const salt = this.#effects.length;
    const corners = [0, 1, 2, 3, 4, 5].flatMap((corner) => {
      const jolt = (axis: number): number => (corner % 5 ? (noise(corner, axis, salt) - 0.5) * 0.4 : 0);
      return [from.x + ((to.x - from.x) * corner) / 5 + jolt(0), from.y + ((to.y - from.y) * corner) / 5 + jolt(1)];
    });
    const bolt = line(...corners);
    this.#add(260, () => {
      stroke(this.pen, bolt, '#56b4e9b0', 0.16);
      stroke(this.pen, bolt, WHITE, 0.05);
    });
  }
}
