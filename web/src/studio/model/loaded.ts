// The last good game, in the page's own engine, which answers whatever is derived from the rules.
import type { Engine, Game, State } from 'sandtable';
import { Looks, type AssetAddress } from '../../kit/looks';
import { own, type Fields } from './values';

export class Loaded {
  readonly game: Game;
  readonly looks: Looks;
  readonly pack: Fields;
  readonly address: AssetAddress;
  readonly #states = new Map<string | undefined, State>();
  readonly #answers = new Map<string, unknown>();

  constructor(
    readonly engine: Engine,
    readonly text: string,
    assets: Record<string, string>,
  ) {
    this.game = engine.game(text);
    this.pack = JSON.parse(text) as Fields;
    this.address = (path) => own(assets, path);
    this.looks = new Looks(this.game.info, this.address);
  }

  /** Of a level as it starts, by default the first. Undefined if the game lacks what is asked about. */
  query(topic: string, question: object = {}, level?: string): unknown {
    return this.once(JSON.stringify([topic, question, level]), () => {
      let state = this.#states.get(level);
      if (!state) this.#states.set(level, (state = this.game.start({ level, events: false })));
      return state.query(topic as 'state', question);
    });
  }

  /** Works something out once for this version of the game. Undefined if the engine refuses. */
  once<T>(key: string, work: () => T): T | undefined {
    if (!this.#answers.has(key)) {
      try {
        this.#answers.set(key, work());
      } catch {
        this.#answers.set(key, undefined);
      }
    }
    return this.#answers.get(key) as T | undefined;
  }

  free(): void {
    this.game.free();
  }
}
