// Contacts and their tags, apart from any physics engine.

export interface Vector {
  x: number;
  y: number;
}

/** The engine's own types, which a contact carries along. */
export interface Physics {
  readonly body: unknown;
  readonly fixture: unknown;
  readonly contact: unknown;
}

/** Any type guard serves as a tag type; a wider guard is then the parent of a narrower one. */
export type TagGuard<Tag> = (tag: unknown) => tag is Tag;

export interface TagType<Tag> extends TagGuard<Tag> {
  readonly parent: TagType<unknown> | undefined;
}

export interface Tagged {
  readonly type: TagType<unknown>;
}

/** A guard for tags whose `type` is that guard or one of its descendants. */
export function tagType<Tag extends Tagged>(parent?: TagType<unknown>): TagType<Tag> {
  const guard = (tag: unknown): tag is Tag => {
    let type = (tag as Partial<Tagged> | null | undefined)?.type;
    while (type && type !== guard) type = type.parent;
    return type === guard;
  };
  return Object.freeze(Object.assign(guard, { parent }));
}

export interface ContactSide<Engine extends Physics> {
  /** Hides the body's tag, unless it is null or undefined. */
  fixtureTag: unknown;
  bodyTag: unknown;
  fixture: Engine['fixture'];
  body: Engine['body'];
}

/** A contact as the physics engine orders it. An adapter fills it in. */
export interface RawContact<Engine extends Physics = Physics> {
  readonly a: ContactSide<Engine>;
  readonly b: ContactSide<Engine>;
  native: Engine['contact'];
  /** From a to b. */
  readonly normal: Vector;
  readonly points: readonly [Vector, Vector];
  pointCount: number;
  impulse: number;
  /** These two are read only by queries. */
  touching: boolean;
  enabled: boolean;
}

/** A contact turned so that `a` has the first type asked for. It is reused, so it lasts only for the callback. */
export interface Contact<A, B, Engine extends Physics = Physics> {
  readonly a: A;
  readonly b: B;
  readonly fixtureA: Engine['fixture'];
  readonly fixtureB: Engine['fixture'];
  readonly bodyA: Engine['body'];
  readonly bodyB: Engine['body'];
  readonly native: Engine['contact'];
  /** From a to b. Without points, this and `point` are zero. */
  readonly normal: Readonly<Vector>;
  /** The mean of the points. */
  readonly point: Readonly<Vector>;
  readonly pointCount: number;
  /** Along the normal, summed over the points; 0 except after solving. */
  readonly impulse: number;
  readonly swapped: boolean;
}

const { fround } = Math;

function sideTag(side: ContactSide<Physics>): unknown {
  return side.fixtureTag ?? side.bodyTag ?? undefined;
}

function mean(count: number, first: number, second: number): number {
  if (count === 0) return 0;
  return count === 1 ? fround(first) : fround(fround(fround(first) + fround(second)) * 0.5);
}

class ContactView implements Contact<unknown, unknown> {
  a: unknown;
  b: unknown;
  fixtureA: unknown;
  fixtureB: unknown;
  bodyA: unknown;
  bodyB: unknown;
  native: unknown;
  readonly normal = { x: 0, y: 0 };
  readonly point = { x: 0, y: 0 };
  pointCount = 0;
  impulse = 0;
  swapped = false;

  orient(raw: RawContact, swapped: boolean): void {
    const a = swapped ? raw.b : raw.a;
    const b = swapped ? raw.a : raw.b;
    this.a = sideTag(a);
    this.b = sideTag(b);
    this.fixtureA = a.fixture;
    this.fixtureB = b.fixture;
    this.bodyA = a.body;
    this.bodyB = b.body;
    this.native = raw.native;
    const sign = swapped ? -1 : 1;
    this.normal.x = raw.pointCount ? sign * fround(raw.normal.x) : 0;
    this.normal.y = raw.pointCount ? sign * fround(raw.normal.y) : 0;
    this.point.x = mean(raw.pointCount, raw.points[0].x, raw.points[1].x);
    this.point.y = mean(raw.pointCount, raw.points[0].y, raw.points[1].y);
    this.pointCount = raw.pointCount;
    this.impulse = fround(raw.impulse);
    this.swapped = swapped;
  }
}

// A callback may run a query, so each level of nesting borrows a view of its own.
const spareViews: ContactView[] = [];

/** Which way round a contact fits. */
export type Orientation = 'straight' | 'swapped';

/** Calls back with the contact turned that way. The caller has checked the tags against A and B. */
export function withContact<A, B, Engine extends Physics, Context, Answer>(
  raw: RawContact<Engine>,
  orientation: Orientation,
  callback: (contact: Contact<A, B, Engine>, context: Context) => Answer,
  context: Context,
): Answer {
  const view = spareViews.pop() ?? new ContactView();
  view.orient(raw, orientation === 'swapped');
  const answer = callback(view as Contact<A, B, Engine>, context);
  spareViews.push(view);
  return answer;
}

/** The engine's own order is tried first, so a pair that fits both ways matches once. */
export function matchTags(raw: RawContact, a: TagGuard<unknown>, b: TagGuard<unknown>): Orientation | undefined {
  const first = sideTag(raw.a);
  const second = sideTag(raw.b);
  if (first === undefined || second === undefined) return undefined;
  if (a(first) && b(second)) return 'straight';
  return a(second) && b(first) ? 'swapped' : undefined;
}

function isSolid(raw: RawContact): boolean {
  return raw.touching && raw.enabled && raw.pointCount > 0;
}

/** The test behind a typed query: visits `raw` if it touches, is enabled, has points and is between those types. */
export function contactBetween<A, B, Engine extends Physics>(
  raw: RawContact<Engine>,
  a: TagGuard<A>,
  b: TagGuard<B>,
  visit: (contact: Contact<A, B, Engine>) => void,
): void {
  const orientation = isSolid(raw) ? matchTags(raw, a, b) : undefined;
  if (orientation) withContact(raw, orientation, visit, undefined);
}

/** The same for one body, which is side b and needs no tag. */
export function contactOf<A, Engine extends Physics>(
  raw: RawContact<Engine>,
  a: TagGuard<A>,
  body: Engine['body'],
  visit: (contact: Contact<A, unknown, Engine>) => void,
): void {
  const swapped = raw.b.body !== body;
  if (!isSolid(raw) || (swapped && raw.a.body !== body)) return;
  const other = sideTag(swapped ? raw.b : raw.a);
  if (other !== undefined && a(other)) withContact(raw, swapped ? 'swapped' : 'straight', visit, undefined);
}
