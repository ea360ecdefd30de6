// What the studio's server gives and takes. Its routes are listed in src/cli/web/studio/studio.h.
import type { FileProblem } from '../../player/site';
import type { Difference, Fields } from './values';

export interface GameFile {
  /** From the game's folder. */
  name: string;
  /** As problems and places give it. */
  path: string;
  text: string;
}

/** The files at one moment, saved or not. It has no document while one of them cannot be parsed. */
export interface Snapshot {
  files?: GameFile[];
  document?: Fields;
  places?: Record<string, Record<string, [path: string, line: number]>>;
  /** By section and id, each definition that others are based on, with all that it inherits. */
  bases?: Fields;
  problems: FileProblem[];
}

export interface Saved extends Snapshot {
  folder: string;
  /** The last game without errors. */
  pack?: string;
  assets: Record<string, string>;
  can_undo: boolean;
  can_redo: boolean;
  version: string;
}

/** In place of `Saved`, for a folder that holds no game. */
export interface Choices {
  folder: string;
  is_empty: boolean;
  starters: { name: string; text: string }[];
  games: string[];
}

export interface TextChange {
  file: string;
  was: string;
  text: string;
}

export type Change = (Difference & { beside?: string }) | { path: string[]; rename: string } | TextChange;

export interface EditAnswer {
  saved: boolean;
  notices: FileProblem[];
  draft?: Snapshot;
  state: Saved;
}

/** The server answered, and said no. */
export class Refusal extends Error {}

async function read<T>(response: Response): Promise<T> {
  if (!response.ok) throw new Refusal(await response.text());
  return (response.status === 204 ? undefined : await response.json()) as T;
}

export async function get<T>(address: string): Promise<T> {
  return read(await fetch(address));
}

export async function post<T>(address: string, body: object | string = {}): Promise<T> {
  return read(await fetch(address, { method: 'POST', body: typeof body === 'string' ? body : JSON.stringify(body) }));
}

export const wait = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));
