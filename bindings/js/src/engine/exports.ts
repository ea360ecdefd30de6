// The WebAssembly module's functions: sandtable.h, the allocator and wasm/glue.c. A result below 0 is an error.
import type { Functions, Pointer } from './declarations.js';

export interface Exports extends Functions {
  _initialize: () => void;
  malloc: (size: number) => Pointer;
  free: (block: Pointer) => void;
  glue_event_name_key: (game: Pointer, kind: number) => Pointer;
  glue_event_index_key: (game: Pointer, kind: number) => Pointer;
}
