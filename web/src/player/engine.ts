// The page's one engine, from the module inside its script.
import { loadEngine, type Engine } from 'sandtable';
import wasm from 'sandtable/sandtable.wasm?url';

let loading: Promise<Engine> | undefined;

export function pageEngine(): Promise<Engine> {
  return (loading ??= loadEngine({ wasm }));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
