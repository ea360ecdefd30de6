// What the engine says of the cards as printed.
import type { Loaded } from '../../../studio/model/loaded';
import type { Face } from '../duel';

export function faceOf(loaded: Loaded | undefined, id: string): Face | undefined {
  const read = (): Map<string, Face> =>
    new Map((loaded?.query('cards') as Face[]).map((face) => [face.template, face]));
  return loaded?.once('faces', read)?.get(id);
}
