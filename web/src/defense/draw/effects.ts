// What events look like: numbers, flashes, blasts and beams that last a moment.
import type { GameEvent } from 'sandtable';
import type { Point } from '../../kit/camera';
import { number } from '../../kit/words';
import { DANGER, fill, GOLD, INK, lighter, line, noise, oval, stroke, TAU, type Pen } from '../art/paint';
import { muzzleHeight } from '../art/towers';
import type { Figure } from '../model/crowd';
import type { Scene } from '../model/scene';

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
const ADDING_MS = 300;
const WHITE = '#fffdf4';
const DAMAGE_COLORS: Partial<Record<string, string>> = {
  magical: '#e3c4ff',
  explosion: '#ffc28a',
  electric: '#aee6ff',
  poison: '#cdf08c',
};

export function write(pen: Pen, text: string, { x, y }: Point, size: number, color: string): void {
  const { a, e, f } = pen.getTransform();
  pen.save();
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, Math.round(e + x * a), Math.round(f + y * a));
  pen.font = `700 ${String(size)}px system-ui, sans-serif`;
  Object.assign(pen, { textAlign: 'center', lineJoin: 'round', lineWidth: 3, strokeStyle: INK, fillStyle: color });
  pen.strokeText(text, 0, 0);
  pen.fillText(text, 0, 0);
  pen.restore();
}

function muzzleOf(figure: Figure): Point {
  const { kind, x, y } = figure;
  return kind.sheet.role === 'tower' ? { x, y: y - muzzleHeight(kind) * kind.radius } : figure.middle;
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
    if (event.event === 'status_added' || event.event === 'status_removed') crowd.noteStatusChange();
    else if (event.event === 'attack_started' && figure) figure.attackedAt = clock;
    else if (event.event === 'projectile_fired') this.#noteShot(event);
    else if (event.event === 'gold_changed') this.#bounty(crowd.find(event.other), event.value ?? 0);
    else if (at) this.#showAt(event, { x: at.x, y: at.y }, figure);
  }

  draw(pixels: number): void {
    const { pen, scene } = this;
    this.#effects = this.#effects.filter(({ born, life }) => scene.clock - born < life);
    this.#captions = this.#captions.filter(({ born }) => scene.clock - born < CAPTION_MS);
    for (const effect of this.#effects) {
      const age = (scene.clock - effect.born) / effect.life;
      pen.globalAlpha = 1 - age * age;
      effect.draw(age);
    }
    const shrink = pixels < 25 ? 2 : 0;
    for (const { born, text, color, size, x, y } of this.#captions) {
      const age = (scene.clock - born) / CAPTION_MS;
      pen.globalAlpha = Math.min((1 - age) * 3, 1);
      write(pen, text, { x, y: y - Math.sqrt(age) * 0.55 }, size - shrink, color);
    }
    pen.globalAlpha = 1;
  }

  #showAt(event: GameEvent<'defense'>, at: Point, figure: Figure | undefined): void {
    const { crowd, kinds, table } = this.scene;
    const value = event.value ?? 0;
    const color = (): string => (event.template ? table.looks.of(event.template).color : DANGER);
    const above = { x: at.x, y: at.y - (figure ? figure.lift + figure.kind.radius * 2.4 : 0.6) - 0.15 };
    switch (event.event) {
      case 'damaged':
        if (figure && value) figure.hurtAt = this.scene.clock;
        return this.#damage(event, above, figure?.kind.sheet.role !== 'enemy' && figure !== undefined);
      case 'healed':
        return this.#number(`+${number(Math.round(value))}`, above, '#b6f5c8');
      case 'evaded':
        return this.#number('miss', above, WHITE);
      case 'died':
      case 'fell':
        return this.#burst(figure?.middle ?? at, color(), figure?.kind.radius ?? 0.3);

      case 'leaked':
        this.#ring(at, 1.3, DANGER);
        return this.#caption(`−${number(value)} ♥`, above, DANGER, 18);
      case 'projectile_hit': {
        const shooter = crowd.find(event.other);
        if (event.template && kinds.of(event.template).sheet.role === 'projectile')
          return this.#impact(at, event.entity);
        if (shooter) this.#beam(muzzleOf(shooter), figure?.middle ?? at, shooter);
        return this.#area(at, value, shooter?.kind.look.color ?? DANGER);
      }
      case 'chain_linked': {
        const from = crowd.find(event.other);
        if (from) this.#lightning(muzzleOf(from), figure?.middle ?? at);
        return;
      }
      case 'area_pulsed':
        return this.#area(at, value, color());
      case 'spell_cast':
        return this.#ring(at, 0.9, color());
      case 'displaced':
      case 'returned':
        return this.#ring(at, 0.6, WHITE);
      case 'tower_built':
        return this.#burst(at, '#e9ddc2', 0.6);
      case 'tower_upgraded':
      case 'ability_purchased':
        return this.#burst(figure?.middle ?? at, GOLD, 0.6);
      case 'tower_sold':
        this.#burst(at, '#e9ddc2', 0.6);
        return this.#caption(`+${number(value)} gold`, above, GOLD, 14);
      case 'hero_level_changed':
        this.#ring(at, 1, GOLD);
        return this.#caption(`Level ${String(value)}`, above, GOLD, 15);
      default:
    }
  }

  #add(life: number, draw: (age: number) => void): void {
    if (this.#effects.length < MOST_EFFECTS) this.#effects.push({ born: this.scene.clock, life, draw });
  }

  #caption(text: string, at: Point, color: string, size: number): void {
    if (this.#captions.length < MOST_CAPTIONS)
      this.#captions.push({ ...at, born: this.scene.clock, text, color, size });
  }

  #number(text: string, at: Point, color: string): void {
    if (this.#captions.length < MOST_NUMBERS) this.#caption(text, at, color, 12);
  }

  #bounty(victim: Figure | undefined, gold: number): void {
    if (gold > 0 && victim?.kind.sheet.role === 'enemy')
      this.#number(`+${number(gold)}`, { x: victim.x, y: victim.y + 0.1 }, GOLD);
  }

  #damage({ entity: victim, value = 0, kind = '', tick }: GameEvent<'defense'>, at: Point, isFriend: boolean): void {
    const { clock } = this.scene;
    const recent = this.#captions.find((caption) => caption.victim === victim && clock - caption.born < ADDING_MS);
    const total = (recent?.total ?? 0) + value;
    if (!recent && this.#captions.length >= MOST_NUMBERS) return;
    const shown = { total, text: number(total), size: total >= 50 ? 15 : 12 };
    const [x, color] = [at.x + (noise(tick, victim ?? 0) - 0.5) * 0.4, isFriend ? '#ffab91' : DAMAGE_COLORS[kind]];
    if (recent) Object.assign(recent, shown);
    else this.#captions.push({ ...shown, x, y: at.y, born: clock, color: color ?? WHITE, victim });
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

  #beam(from: Point, to: Point, { kind }: Figure): void {
    if (kind.sheet.ranged?.kind === 'electric') return this.#lightning(from, to);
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
