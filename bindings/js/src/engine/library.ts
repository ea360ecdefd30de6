// One instance of the WebAssembly module: moving text and bytes in and out, and turning results into errors.
import type { Pointer } from './declarations.js';
import { RESULT_CODES, SandtableError, type Problem } from './errors.js';
import type { Exports } from './exports.js';

/** Text is taken as UTF-8. */
export type Bytes = string | Uint8Array | ArrayBuffer;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
const SMALL_SIZE = 128;

function bytesOf(input: Bytes): Uint8Array {
  if (typeof input === 'string') return encoder.encode(input);
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  throw new SandtableError('argument', 'expected text, a Uint8Array or an ArrayBuffer');
}

export class Library {
  readonly c: Exports;
  /** The `sand_buffer` that every call writes to. */
  readonly buffer: Pointer;
  /** Room for any one struct. */
  readonly struct: Pointer;
  /** Room for a pointer or a 64-bit number. */
  readonly out: Pointer;
  readonly #memory: WebAssembly.Memory;
  #heap: Uint8Array;
  #view: DataView;
  #items = { pointer: 0, size: 0 };

  constructor(exports: Exports, memory: WebAssembly.Memory) {
    this.c = exports;
    this.#memory = memory;
    this.#heap = new Uint8Array(memory.buffer);
    this.#view = new DataView(memory.buffer);
    exports._initialize();
    this.buffer = exports.sand_buffer_new(0);
    this.struct = this.allocate(SMALL_SIZE);
    this.out = this.allocate(8);
  }

  /** Any call may grow the memory, which empties the views taken before it. */
  get heap(): Uint8Array {
    if (this.#heap.length === 0) {
      this.#heap = new Uint8Array(this.#memory.buffer);
      this.#view = new DataView(this.#memory.buffer);
    }
    return this.#heap;
  }

  get view(): DataView {
    return this.heap.length ? this.#view : new DataView(this.#memory.buffer);
  }

  /** The handle that the last call made. */
  get made(): Pointer {
    return this.view.getUint32(this.out, true);
  }

  allocate(size: number): Pointer {
    const pointer = size < 2 ** 31 ? this.c.malloc(size) : 0;
    if (!pointer) throw new SandtableError('memory', 'out of memory');
    return pointer;
  }

  /** Copies the input in, followed by a NUL, for as long as `use` runs. */
  withBytes<T>(input: Bytes, use: (pointer: Pointer, size: number) => T): T {
    const bytes = bytesOf(input);
    const pointer = this.allocate(bytes.length + 1);
    try {
      this.heap.set(bytes, pointer);
      this.heap[pointer + bytes.length] = 0;
      return use(pointer, bytes.length);
    } finally {
      this.c.free(pointer);
    }
  }

  withText<T>(text: string, use: (pointer: Pointer) => T): T {
    if (typeof text !== 'string' || text.includes('\0'))
      throw new SandtableError('argument', 'a name must be text with no NUL in it');
    return this.withBytes(text, use);
  }

  /** Runs a call that fills an array, with more room if it needs that. The items last until the next such call. */
  fill(stride: number, call: (out: Pointer, capacity: number) => number): { first: Pointer; count: number } {
    const capacity = Math.floor(this.#items.size / stride);
    const count = this.check(call(this.#items.pointer, capacity));
    if (count <= capacity) return { first: this.#items.pointer, count };
    const size = Math.ceil(count * 1.5) * stride;
    const pointer = this.allocate(size);
    this.c.free(this.#items.pointer);
    this.#items = { pointer, size };
    return this.fill(stride, call);
  }

  text(pointer: Pointer): string {
    return decoder.decode(this.heap.subarray(pointer, this.heap.indexOf(0, pointer)));
  }

  #output(): Uint8Array {
    const start = this.c.sand_buffer_data(this.buffer, this.out + 4);
    return this.heap.subarray(start, start + this.view.getUint32(this.out + 4, true));
  }

  outputBytes(): Uint8Array<ArrayBuffer> {
    return this.#output().slice();
  }

  outputJson(): unknown {
    return JSON.parse(decoder.decode(this.#output()));
  }

  /** The buffer is empty if there was no memory to write them. */
  problems(): Problem[] {
    return this.#output().length ? (this.outputJson() as Problem[]) : [];
  }

  /** `subject` says what the call was about. */
  check(result: number, subject?: string): number {
    if (result >= 0) return result;
    const text = this.text(this.c.sand_result_text(result));
    throw new SandtableError(RESULT_CODES[-result - 1] ?? 'argument', subject ? `${subject}: ${text}` : text);
  }

  /** For a call that writes its problems to the buffer. */
  checkProblems(result: number, subject?: string): number {
    const code = RESULT_CODES[-result - 1];
    const problems = code && code !== 'memory' ? this.problems() : [];
    const lines = problems
      .filter(({ severity }) => severity === 'error')
      .map(({ path, message }) => (path.length ? `${path.join('.')}: ${message}` : message));
    if (code && lines.length) throw new SandtableError(code, lines.join('\n'), problems);
    return this.check(result, subject);
  }
}

/** Exact for every number that the library gives. */
export function readInt64(view: DataView, at: Pointer): number {
  return view.getInt32(at + 4, true) * 2 ** 32 + view.getUint32(at, true);
}

export function hashText(hash: bigint): string {
  return BigInt.asUintN(64, hash).toString(16).padStart(16, '0');
}
