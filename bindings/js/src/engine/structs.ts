// Reads entities and events straight from their structs, so that a frame parses no JSON.
import { ONE, SIZES, type Pointer } from './exports.js';
import type { Lease } from './handle.js';
import { readInt64 } from './library.js';
import type { Entity } from './types.js';

const HAS_SEAT = 1;
const HAS_INDEX = 2;
const HAS_POINT = 4;
const HAS_CELL = 8;
const HAS_VALUE = 16;
const BATCH = 32;
const PREDICTED = 256;
const CONFIRMED = 512;
const REPEATED = 1024;
const RETRACTED = 2048;

type Fill = (out: Pointer, capacity: number) => number;
type Fields = Record<string, unknown>;

const readNumber = (view: DataView, at: Pointer): number => readInt64(view, at) / ONE;

function newEntity(): Entity {
  const place = { x: NaN, y: NaN, previousX: NaN, previousY: NaN, facingX: NaN, facingY: NaN };
  return { id: 0, template: '', zone: '', action: '', seat: 0, target: 0, ...place, health: NaN, maxHealth: NaN };
}

function addMatchFlags(event: Fields, flags: number): void {
  if (flags & PREDICTED) event.predicted = true;
  if (flags & CONFIRMED) event.confirmed = true;
  if (flags & REPEATED) event.repeated = true;
  if (flags & RETRACTED) event.retracted = true;
}

/** The reader for one game, whose words it remembers. Looking a word up never grows the memory. */
export class StructReader {
  readonly #game: Lease;
  readonly #timeKey: string;
  readonly #words = new Map([[0, '']]);
  readonly #eventKeys = new Map<number, { name: string; index: string }>();

  constructor(game: Lease, realTime: boolean) {
    this.#game = game;
    this.#timeKey = realTime ? 'tick' : 'turn';
  }

  word(word: number): string {
    let text = this.#words.get(word);
    if (text === undefined) {
      const { library, pointer } = this.#game;
      text = library.text(library.c.sand_game_text(pointer, word));
      this.#words.set(word, text);
    }
    return text;
  }

  entities(fill: Fill, entities: Entity[]): Entity[] {
    const { first, count } = this.#game.library.fill(SIZES.entity, fill);
    const view = this.#game.library.view;
    for (let index = 0; index < count; index++)
      this.#readEntity(view, first + index * SIZES.entity, (entities[index] ??= newEntity()));
    entities.length = count;
    return entities;
  }

  events(fill: Fill): unknown[] {
    const { first, count } = this.#game.library.fill(SIZES.event, fill);
    const view = this.#game.library.view;
    return Array.from({ length: count }, (_, index) => this.#readEvent(view, first + index * SIZES.event));
  }

  #readEntity(view: DataView, at: Pointer, entity: Entity): void {
    entity.id = view.getUint32(at, true);
    entity.template = this.word(view.getUint32(at + 4, true));
    entity.zone = this.word(view.getUint32(at + 8, true));
    entity.action = this.word(view.getUint32(at + 12, true));
    entity.seat = view.getInt32(at + 16, true);
    entity.target = view.getUint32(at + 20, true);
    entity.x = readNumber(view, at + 24);
    entity.y = readNumber(view, at + 32);
    entity.previousX = readNumber(view, at + 40);
    entity.previousY = readNumber(view, at + 48);
    entity.facingX = readNumber(view, at + 56);
    entity.facingY = readNumber(view, at + 64);
    entity.health = readNumber(view, at + 72);
    entity.maxHealth = readNumber(view, at + 80);
  }

  #keysOf(kind: number): { name: string; index: string } {
    let keys = this.#eventKeys.get(kind);
    if (!keys) {
      const { library, pointer } = this.#game;
      const name = library.c.glue_event_name_key(pointer, kind);
      const index = library.c.glue_event_index_key(pointer, kind);
      keys = { name: name ? library.text(name) : 'ability', index: index ? library.text(index) : 'index' };
      this.#eventKeys.set(kind, keys);
    }
    return keys;
  }

  #addWord(event: Fields, key: string, word: number): void {
    if (word) event[key] = this.word(word);
  }

  #readEvent(view: DataView, at: Pointer): Fields {
    const kind = view.getUint32(at, true);
    const flags = view.getUint32(at + 24, true);
    const entity = view.getUint32(at + 36, true);
    const other = view.getUint32(at + 40, true);
    const keys = this.#keysOf(kind);
    const event: Fields = { event: this.word(kind), [this.#timeKey]: readInt64(view, at + 48) };
    if (flags & HAS_SEAT) event.seat = view.getInt32(at + 28, true);
    if (entity) event.entity = entity;
    this.#addWord(event, 'template', view.getUint32(at + 16, true));
    if (other) event.other = other;
    this.#addWord(event, 'other_template', view.getUint32(at + 20, true));
    this.#addWord(event, keys.name, view.getUint32(at + 4, true));
    this.#addWord(event, 'reason', view.getUint32(at + 8, true));
    this.#addWord(event, 'kind', view.getUint32(at + 12, true));
    if (flags & HAS_INDEX) event[keys.index] = view.getInt32(at + 32, true);
    if (flags & HAS_VALUE) event.value = readNumber(view, at + 56);
    if (flags & HAS_POINT) event.position = [readNumber(view, at + 64), readNumber(view, at + 72)];
    if (flags & HAS_CELL) event.at = [readNumber(view, at + 64), readNumber(view, at + 72)];
    if (flags & BATCH) event.batch = true;
    addMatchFlags(event, flags);
    return event;
  }
}
