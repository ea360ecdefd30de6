// The last good game, in the page's own engine, which answers whatever is derived from the rules.
import type { Engine, Game, State } from 'sandtable';
import { Looks, type AssetAddress } from '../../kit/looks';
import { memberOf, own, withMember, type Fields } from './values';

export class Loaded {
  readonly game: Game;
  readonly looks: Looks;
  readonly pack: Fields;
  readonly address: AssetAddress;
  readonly #states = new Map<string | undefined, State>();
  readonly #answers = new Map<string, unknown>();
  #withoutRuns: Game | undefined;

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

  isBattle(level: string): boolean {
    return memberOf(this.pack, 'runs') !== undefined && memberOf(this.pack, 'runs', level) === undefined;
  }

  /** Of a level as it starts, by default the first. Undefined if the game lacks what is asked about. */
  query(topic: string, question: object = {}, level?: string): unknown {
    return this.once(JSON.stringify([topic, question, level]), () => {
      let state = this.#states.get(level);
      if (!state) this.#states.set(level, (state = this.#levelGame().start({ level, events: false })));
      return state.query(topic as 'state', question);
    });
  }

  /** Where there are runs, a level can be started only without them, and without what names them. */
  #levelGame(): Game {
    if (memberOf(this.pack, 'runs') === undefined) return this.game;
    const rest = ['runs', 'goals', 'variants'].reduce((pack, key) => withMember(pack, key, undefined), this.pack);
    return (this.#withoutRuns ??= this.engine.game(JSON.stringify(rest)));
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
    this.#withoutRuns?.free();
  }
}
