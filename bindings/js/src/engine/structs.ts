// Reads entities and events straight from their structs, so that a frame parses no JSON.
import {
  BATCH,
  CONFIRMED,
  ENTITY_OFFSETS as ENTITY,
  EVENT_OFFSETS as EVENT,
  HAS_CELL,
  HAS_INDEX,
  HAS_POINT,
  HAS_SEAT,
  HAS_VALUE,
  ONE,
  PREDICTED,
  REPEATED,
  RETRACTED,
  SIZES,
  type Pointer,
} from './declarations.js';
import type { Lease } from './handle.js';
import { readInt64 } from './library.js';
import type { Entity } from './types.js';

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
    entity.id = view.getUint32(at + ENTITY.id, true);
    entity.template = this.word(view.getUint32(at + ENTITY.templateName, true));
    entity.zone = this.word(view.getUint32(at + ENTITY.zone, true));
    entity.action = this.word(view.getUint32(at + ENTITY.action, true));
    entity.seat = view.getInt32(at + ENTITY.seat, true);
    entity.target = view.getUint32(at + ENTITY.target, true);
    entity.x = readNumber(view, at + ENTITY.x);
    entity.y = readNumber(view, at + ENTITY.y);
    entity.previousX = readNumber(view, at + ENTITY.previousX);
    entity.previousY = readNumber(view, at + ENTITY.previousY);
    entity.facingX = readNumber(view, at + ENTITY.facingX);
    entity.facingY = readNumber(view, at + ENTITY.facingY);
    entity.health = readNumber(view, at + ENTITY.health);
    entity.maxHealth = readNumber(view, at + ENTITY.maxHealth);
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
    const kind = view.getUint32(at + EVENT.kind, true);
    const flags = view.getUint32(at + EVENT.flags, true);
    const entity = view.getUint32(at + EVENT.entity, true);
    const other = view.getUint32(at + EVENT.other, true);
    const keys = this.#keysOf(kind);
    const event: Fields = { event: this.word(kind), [this.#timeKey]: readInt64(view, at + EVENT.time) };
    if (flags & HAS_SEAT) event.seat = view.getInt32(at + EVENT.seat, true);
    if (entity) event.entity = entity;
    this.#addWord(event, 'template', view.getUint32(at + EVENT.entityTemplate, true));
    if (other) event.other = other;
    this.#addWord(event, 'other_template', view.getUint32(at + EVENT.otherTemplate, true));
    this.#addWord(event, keys.name, view.getUint32(at + EVENT.name, true));
    this.#addWord(event, 'reason', view.getUint32(at + EVENT.reason, true));
    this.#addWord(event, 'kind', view.getUint32(at + EVENT.damageKind, true));
    if (flags & HAS_INDEX) event[keys.index] = view.getInt32(at + EVENT.index, true);
    if (flags & HAS_VALUE) event.value = readNumber(view, at + EVENT.value);
    if (flags & HAS_POINT) event.position = [readNumber(view, at + EVENT.x), readNumber(view, at + EVENT.y)];
    if (flags & HAS_CELL) event.at = [readNumber(view, at + EVENT.x), readNumber(view, at + EVENT.y)];
    if (flags & BATCH) event.batch = true;
    addMatchFlags(event, flags);
    return event;
  }
}
