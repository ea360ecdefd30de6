// Finds and starts the WebAssembly module.
import { Engine } from './engine.js';
import { SandtableError, whole } from './errors.js';
import type { Exports } from './exports.js';
import { Library } from './library.js';

const PAGE = 65_536;
const LEAST_MEMORY = 2 ** 21;
const MOST_MEMORY = 2 ** 31;

// The C library's snprintf is linked with its file functions, which are never called.
const badFile = (): number => 8;
const NO_FILES = { fd_close: badFile, fd_seek: badFile, fd_write: badFile };

export interface EngineOptions {
  /** The URL or path of sandtable.wasm, its bytes, or another engine's `module`. The default is the package's own. */
  wasm?: URL | string | Uint8Array | ArrayBuffer | WebAssembly.Module;
  /** In bytes, from 2 MiB to the default of 2 GiB. Past it, calls throw `memory`. */
  memoryLimit?: number;
}

async function read(location: URL | string): Promise<BufferSource> {
  const isFileUrl = String(location).startsWith('file:');
  // With no page for it to be relative to, what is not a URL is a path.
  if (isFileUrl || !('location' in globalThis || /^(https?|data|blob):/.test(String(location)))) {
    // The name is out of a bundler's sight, since a browser never comes here.
    const name = 'node:fs/promises';
    const files = (await import(/* @vite-ignore */ /* webpackIgnore: true */ name)) as {
      readFile: (location: URL | string) => Promise<BufferSource>;
    };
    return files.readFile(isFileUrl ? new URL(location) : location);
  }
  const response = await fetch(location);
  if (response.ok) return response.arrayBuffer();
  throw new SandtableError('not_found', `${String(location)} gave status ${String(response.status)}`);
}

async function compile(wasm: NonNullable<EngineOptions['wasm']>): Promise<WebAssembly.Module> {
  if (typeof wasm === 'string' || wasm instanceof URL) return WebAssembly.compile(await read(wasm));
  return wasm instanceof WebAssembly.Module ? wasm : WebAssembly.compile(wasm as BufferSource);
}

/** Each engine has a memory of its own. One serves any number of games. */
export async function loadEngine({ wasm, memoryLimit = MOST_MEMORY }: EngineOptions = {}): Promise<Engine> {
  const maximum = Math.floor(whole('memoryLimit', memoryLimit, LEAST_MEMORY, MOST_MEMORY) / PAGE);
  const module = await compile(wasm ?? new URL('../../sandtable.wasm', import.meta.url));
  const memory = new WebAssembly.Memory({ initial: LEAST_MEMORY / PAGE, maximum });
  const { exports } = await WebAssembly.instantiate(module, { env: { memory }, wasi_snapshot_preview1: NO_FILES });
  return new Engine(new Library(exports as unknown as Exports, memory), module);
}
