// A recording being watched.
import { ALL_SEEING, type Engine, type Replay, type StateView } from 'sandtable';
import type { AssetAddress } from '../kit/looks';
import { MOVE_TIME, Session } from './session';

export class ReplaySession extends Session {
  readonly canAct = false;
  readonly state: StateView;
  readonly replay: Replay;
  readonly #bytes: Uint8Array<ArrayBuffer>;
  #sinceMove = 0;

  constructor(engine: Engine, bytes: Uint8Array<ArrayBuffer>, address?: AssetAddress, viewer = ALL_SEEING) {
    const replay = engine.replay(bytes);
    super(engine, replay.game, address);
    this.replay = replay;
    this.state = replay.state;
    this.#bytes = bytes;
    this.viewer = viewer;
    this.publish();
  }

  get ended(): boolean {
    return this.replay.position >= this.replay.length;
  }

  send(): undefined {
    return undefined;
  }

  recording(): Uint8Array<ArrayBuffer> {
    return this.#bytes;
  }

  seek(position: number): void {
    this.attempt(() => {
      this.replay.jump(Math.max(position, 0));
      this.jumped();
    });
  }

  step(): void {
    this.paused = true;
    this.attempt(() => this.#forward(1));
    this.settle();
  }

  scrub(position: number): void {
    this.paused = true;
    this.seek(position);
  }

  togglePause(): void {
    if (this.ended) this.seek(0);
    this.set({ paused: !this.paused });
  }

  free(): void {
    this.replay.free();
  }

  protected advance(ticks: number, played: number): void {
    this.#sinceMove += played;
    const steps = this.realTime ? ticks : Number(this.#sinceMove >= MOVE_TIME);
    if (steps) this.#forward(steps);
    if (this.ended) this.set({ paused: true });
  }

  #forward(steps: number): void {
    this.#sinceMove = 0;
    if (this.ended) return;
    this.replay.seek(this.replay.position + steps);
    this.publish();
  }
}
