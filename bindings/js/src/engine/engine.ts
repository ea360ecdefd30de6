// The loaded library, from which games, replays and clocks are made.
import { Clock } from './clock.js';
import { jsonOf } from './errors.js';
import { Game } from './game.js';
import { Lease } from './handle.js';
import type { Bytes, Library } from './library.js';
import { Replay } from './replay.js';
import type { Content, Ruleset } from './types.js';

export interface Changes {
  /** Ids in the game's `variants`, applied in order. */
  variants?: readonly string[];
  /** As `--set` takes them, such as "templates.*.health.max*=1.2". They apply after the variants. */
  edits?: readonly (string | { path: string; set?: unknown; add?: unknown; mul?: unknown })[];
}

const isBytes = (pack: unknown): pack is Bytes =>
  typeof pack === 'string' || ArrayBuffer.isView(pack) || pack instanceof ArrayBuffer;

export class Engine {
  /** The compiled code. Post it to a worker, whose `loadEngine` then need not fetch it. */
  readonly module: WebAssembly.Module;
  readonly #library: Library;

  /** @internal */
  constructor(library: Library, module: WebAssembly.Module) {
    this.#library = library;
    this.module = module;
  }

  /** The library's, such as "0.2.0". */
  get version(): string {
    const version = this.#library.c.sand_version();
    return [version >> 16, (version >> 8) & 255, version & 255].join('.');
  }

  /** Loads a pack, as `sandtable bake` writes it, or the same as a plain object. */
  game<R extends Ruleset = Ruleset>(pack: Bytes | ({ ruleset: R } & Content<R>), changes: Changes = {}): Game<R> {
    const library = this.#library;
    const { c } = library;
    const result = library.withBytes(isBytes(pack) ? pack : jsonOf(pack), (bytes, size) =>
      library.withText(jsonOf(changes), (json) =>
        c.sand_game_new_with(0, bytes, size, json, library.out, library.buffer),
      ),
    );
    library.checkProblems(result);
    return new Game(new Lease(library, library.made, c.sand_game_free), library.problems());
  }

  /** Opens a recording at its start. It holds its own game. */
  replay<R extends Ruleset = Ruleset>(recording: Bytes): Replay<R> {
    const library = this.#library;
    library.withBytes(recording, (bytes, size) =>
      library.checkProblems(library.c.sand_replay_new(0, bytes, size, library.out, library.buffer)),
    );
    return new Replay(new Lease(library, library.made, library.c.sand_replay_free));
  }

  clock(tickRate: number): Clock {
    return new Clock(this.#library, tickRate);
  }
}
