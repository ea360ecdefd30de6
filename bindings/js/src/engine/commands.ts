// Commands between objects and structs. The library does the reading and the writing, so its messages are the same.
import { jsonOf, whole } from './errors.js';
import { SIZES, type Pointer } from './declarations.js';
import type { Lease } from './handle.js';
import { ALL_SEEING } from './types.js';

export const viewerOf = (viewer: number): number => whole('a viewer', viewer, ALL_SEEING);

/** Returns where the struct is: by default in the library's spare one. */
export function readCommand(state: Lease, command: unknown, sender: number, out = state.library.struct): Pointer {
  const { library } = state;
  const result = library.withBytes(jsonOf(command), (json, size) =>
    library.c.sand_command_parse(state.pointer, viewerOf(sender), json, size, out, SIZES.command, library.buffer),
  );
  library.checkProblems(result);
  return out;
}

export function writeCommand(game: Lease, command: Pointer): unknown {
  const { library } = game;
  library.check(library.c.sand_command_write(game.pointer, command, SIZES.command, library.buffer));
  return library.outputJson();
}
