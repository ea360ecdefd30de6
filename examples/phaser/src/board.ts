// Draws a level of lanes and slots, and turns clicks into commands. It holds no rule.
import Phaser from 'phaser';
import type { Clock, Entity, State } from 'sandtable';
import { say, type Hud } from './hud';

type Point = [number, number];

const MARGIN = 48;
const COLORS: Record<string, number> = { enemy: 0xd9664a, tower: 0x8fc25b };

export class Board extends Phaser.Scene {
  private readonly sprites = new Map<number, Phaser.GameObjects.Arc>();
  private readonly entities: Entity[] = [];
  private overlay!: Phaser.GameObjects.Graphics;
  private toScreen!: (x: number, y: number) => Point;

  constructor(
    private readonly state: State<'defense'>,
    private readonly clock: Clock,
    private readonly hud: Hud,
  ) {
    super();
  }

  create(): void {
    const { slots, routes } = this.state.query('level') as { slots: Point[]; routes: Record<string, Point[]> };
    this.fitTo([...slots, ...Object.values(routes).flat()]);
    const ground = this.add.graphics().lineStyle(32, 0xa38f68);
    for (const route of Object.values(routes)) {
      ground.beginPath();
      for (const point of route) ground.lineTo(...this.toScreen(...point));
      ground.strokePath();
    }
    slots.forEach((point, slot) => {
      const site = this.add.circle(...this.toScreen(...point), 24, 0x29412d).setStrokeStyle(2, 0xffffff, 0.4);
      site.setInteractive({ useHandCursor: true }).on('pointerdown', () => this.buildOn(slot));
    });
    this.overlay = this.add.graphics().setDepth(1);
  }

  override update(): void {
    // Phaser's own delta is smoothed and capped, which would slow the game on a slow machine.
    this.state.step(this.clock.advance(this.game.loop.rawDelta));
    for (const event of this.state.events(0)) {
      if (event.event === 'rejected') say(`Refused: ${event.reason?.replaceAll('_', ' ') ?? ''}.`);
      if (event.event === 'leaked') this.cameras.main.shake(100, 0.005);
    }
    this.state.clearEvents();
    this.drawEntities();
    this.hud.update();
  }

  private fitTo(points: Point[]): void {
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const { width, height } = this.scale;
    const unit = Math.min((width - 2 * MARGIN) / (right - left), (height - 2 * MARGIN) / (bottom - top));
    this.toScreen = (x, y) => [
      width / 2 + (x - (left + right) / 2) * unit,
      height / 2 + (y - (top + bottom) / 2) * unit,
    ];
  }

  private buildOn(slot: number): void {
    const build = { do: 'build', slot, template: this.hud.chosenTower } as const;
    this.state.send(this.state.preview(build).reason === 'slot_occupied' ? { do: 'upgrade', slot } : build);
  }

  private drawEntities(): void {
    const { fraction } = this.clock;
    const gone = new Set(this.sprites.keys());
    this.overlay.clear().lineStyle(2, 0xffffff, 0.5).fillStyle(0x90ee90);
    for (const entity of this.state.entities(0, this.entities)) {
      gone.delete(entity.id);
      const [x, y] = this.toScreen(
        Phaser.Math.Linear(entity.previousX, entity.x, fraction),
        Phaser.Math.Linear(entity.previousY, entity.y, fraction),
      );
      this.spriteOf(entity).setPosition(x, y);
      if (entity.maxHealth) this.overlay.fillRect(x - 12, y - 19, (24 * entity.health) / entity.maxHealth, 3);
      const target = entity.zone === 'tower' ? this.sprites.get(entity.target) : undefined;
      if (target) this.overlay.lineBetween(x, y, target.x, target.y);
    }
    for (const id of gone) {
      const sprite = this.sprites.get(id);
      this.sprites.delete(id);
      this.tweens.add({ targets: sprite, scale: 0, duration: 150, onComplete: () => sprite?.destroy() });
    }
  }

  // Your art goes here: entity.template says what it is.
  private spriteOf({ id, zone }: Entity): Phaser.GameObjects.Arc {
    const sprite =
      this.sprites.get(id) ?? this.add.circle(0, 0, zone === 'projectile' ? 3 : 12, COLORS[zone] ?? 0xffffff);
    this.sprites.set(id, sprite);
    return sprite;
  }
}
