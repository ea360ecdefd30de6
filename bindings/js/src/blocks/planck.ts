// The contact router and typed queries on planck. Only its types are imported, so it is an optional dependency.
import type { Body, Contact as NativeContact, ContactImpulse, Fixture, World, WorldManifold } from 'planck';
import { contactBetween, contactOf } from './contacts.js';
import type { Contact, ContactSide, Physics, RawContact, TagGuard, Vector } from './contacts.js';
import type { ContactRouter } from './router.js';

/** The Engine argument of ContactRouter.create. Tags are the user data of fixtures and bodies. */
export interface Planck extends Physics {
  readonly body: Body;
  readonly fixture: Fixture;
  readonly contact: NativeContact;
}

function readSide(fixture: Fixture, side: Partial<ContactSide<Planck>>): void {
  side.fixture = fixture;
  side.body = fixture.getBody();
  side.fixtureTag = fixture.getUserData();
  side.bodyTag = side.body.getUserData();
}

function copyVector(to: Vector, from: Vector | undefined): void {
  to.x = from?.x ?? 0;
  to.y = from?.y ?? 0;
}

// A callback may run a query, so each level of nesting borrows a record of its own.
const spares: RawContact<Planck>[] = [];
let manifold: WorldManifold | null = null;

function newRaw(): RawContact<Planck> {
  const zero = (): Vector => ({ x: 0, y: 0 });
  const blank: unknown = { a: {}, b: {}, normal: zero(), points: [zero(), zero()] };
  return blank as RawContact<Planck>;
}

function borrowRaw(contact: NativeContact): RawContact<Planck> {
  const raw = spares.pop() ?? newRaw();
  readSide(contact.getFixtureA(), raw.a);
  readSide(contact.getFixtureB(), raw.b);
  raw.native = contact;
  raw.touching = contact.isTouching();
  raw.enabled = contact.isEnabled();
  raw.impulse = 0;
  // planck leaves a reused world manifold as it was when the contact has no points.
  raw.pointCount = contact.getManifold().pointCount;
  manifold = contact.getWorldManifold(manifold) ?? null;
  copyVector(raw.normal, manifold?.normal);
  copyVector(raw.points[0], manifold?.points[0]);
  copyVector(raw.points[1], manifold?.points[1]);
  return raw;
}

/** Routes the world's contacts, and returns a function that stops doing so. */
export function attachToPlanck<Context>(
  world: World,
  router: ContactRouter<Context, Planck>,
  context: Context,
): () => void {
  const preSolve = (contact: NativeContact): void => {
    const raw = borrowRaw(contact);
    if (!router.preSolve(context, raw)) contact.setEnabled(false);
    spares.push(raw);
  };
  const begin = (contact: NativeContact): void => {
    const raw = borrowRaw(contact);
    router.begin(context, raw);
    spares.push(raw);
  };
  const end = (contact: NativeContact): void => {
    const raw = borrowRaw(contact);
    // A destroyed body's contact still has its points; no other ending has any.
    raw.pointCount = 0;
    router.end(context, raw);
    spares.push(raw);
  };
  const postSolve = (contact: NativeContact, impulses: ContactImpulse): void => {
    const raw = borrowRaw(contact);
    for (const impulse of impulses.normalImpulses) raw.impulse += impulse;
    router.postSolve(context, raw);
    spares.push(raw);
  };
  world.on('pre-solve', preSolve).on('begin-contact', begin).on('end-contact', end).on('post-solve', postSolve);
  return () => {
    world.off('pre-solve', preSolve).off('begin-contact', begin).off('end-contact', end).off('post-solve', postSolve);
  };
}

/** Visits the contacts between two types that touch, are enabled and have points, in the world's order. */
export function touchingContacts<A, B>(
  world: World,
  a: TagGuard<A>,
  b: TagGuard<B>,
  visit: (contact: Contact<A, B, Planck>) => void,
): void {
  for (let contact = world.getContactList(); contact; contact = contact.getNext()) {
    const raw = borrowRaw(contact);
    contactBetween(raw, a, b, visit);
    spares.push(raw);
  }
}

/** The same for one body, in the same order. The body is side b, so the normal points toward it. */
export function touchingContactsOf<A>(
  body: Body,
  a: TagGuard<A>,
  visit: (contact: Contact<A, unknown, Planck>) => void,
): void {
  for (let edge = body.getContactList(); edge; edge = edge.next) {
    const raw = borrowRaw(edge.contact);
    contactOf(raw, a, body, visit);
    spares.push(raw);
  }
}
