// The contact router: alone, and on planck with bodies that really collide, created in both orders.
import { Box, World, type Body } from 'planck';
import { ContactRouter, contactBetween, tagType, type RawContact, type Tagged } from 'sandtable/blocks';
import { attachToPlanck, touchingContacts, touchingContactsOf, type Planck } from 'sandtable/blocks/planck';
import { describe, expect, test } from 'vitest';
import { logOf, no, yes, type Log } from './log.js';

interface Tag extends Tagged {
  readonly id: string;
}

const surface = tagType<Tag>();
const platform = tagType<Tag>(surface);
const crate = tagType<Tag>();
const tags = { wall: { type: surface, id: 'W' }, ledge: { type: platform, id: 'L' }, box: { type: crate, id: 'B' } };

function touching(a: unknown, b: unknown): RawContact {
  const side = (bodyTag: unknown) => ({ bodyTag, fixtureTag: null, body: bodyTag, fixture: null });
  const points = [
    { x: 0, y: 2 },
    { x: 4, y: 4 },
  ] as const;
  const state = { pointCount: 2, impulse: 0, touching: true, enabled: true };
  return { a: side(a), b: side(b), native: null, normal: { x: 1, y: -2 }, points, ...state };
}

const logA = ({ a }: { a: Tag }, log: Log) => log.push(a.id);

test('swapping negates the normal, a fixture tag hides the body tag, and a type matches its parent', () => {
  const raw = touching(tags.box, tags.box);
  raw.b.fixtureTag = tags.ledge;
  const seen: unknown[] = [];
  contactBetween(raw, crate, crate, () => seen.push('hidden'));
  contactBetween(raw, surface, crate, ({ a, normal, point }) => seen.push(a.id, { ...normal }, { ...point }));
  expect(seen).toEqual(['L', { x: -1, y: 2 }, { x: 2, y: 3 }]);
  expect(platform(tags.wall)).toBe(false);
});

test('all filters run before any handler, and every match runs once', () => {
  const router = ContactRouter.create<Log>()
    .route('both ways', surface, surface, { preSolve: logA })
    .route('ledge first', platform, surface, { filter: (_, log) => yes(log), preSolve: logA })
    .route('other', crate, surface, { filter: (_, log) => no(log), preSolve: logA })
    .build();
  const raw = touching(tags.wall, tags.ledge);
  expect(logOf((log) => router.preSolve(log, raw))).toBe('yWL');
  expect(logOf((log) => router.preSolve(log, { ...raw, pointCount: 0 }))).toBe('y');
  expect(logOf((log) => router.preSolve(log, touching(tags.wall, null)))).toBe('');
});

test('a refusal ends pre-solve, and no other callback uses filters', () => {
  const router = ContactRouter.create<Log>()
    .route('all', crate, surface, {
      filter: (_, log) => no(log),
      preSolve: logA,
      begin: logA,
      end: logA,
      postSolve: logA,
    })
    .route('later', crate, surface, { filter: (_, log) => yes(log) })
    .build();
  const [raw, log] = [touching(tags.wall, tags.box), [] as Log];
  expect(router.preSolve(log, raw)).toBe(false);
  for (const callback of ['begin', 'end', 'postSolve'] as const) router[callback](log, raw);
  expect(log.join('')).toBe('nBBB');
  expect(() => ContactRouter.create().route('mute', crate, crate, {})).toThrow('"mute" needs a callback');
});

const newTally = () => ({ begun: 0, ended: 0, refused: 0, handled: 0, swapped: 0, impulse: 0 });

const router = ContactRouter.create<ReturnType<typeof newTally>, Planck>()
  .route('ground', surface, crate, {
    begin: (_, tally) => tally.begun++,
    end: (contact, tally) => (tally.ended += Number(contact.pointCount === 0)),
    postSolve: (contact, tally) => (tally.impulse = contact.impulse),
    preSolve: (contact, tally) => {
      // A query from inside a callback must leave the callback's contact alone.
      touchingContactsOf(contact.bodyA, crate, () => undefined);
      expect([contact.b.id, contact.normal.y]).toEqual(['B', 1]);
      expect(Math.abs(contact.point.y - 0.5)).toBeLessThan(0.2);
      tally.handled++;
      tally.swapped += Number(contact.swapped);
    },
  })
  .route('one way', platform, crate, {
    filter: (contact, tally) => {
      const solid = contact.normal.y > 0.5 && contact.bodyB.getLinearVelocity().y <= 0.01;
      tally.refused += Number(!solid);
      return solid;
    },
  })
  .build();

// A crate is a unit box of mass 1. A surface is 40 wide, with its top at 0.5.
function addBody(world: World, tag: Tag, x: number, y: number): Body {
  const moves = tag.type === crate;
  const body = world.createBody({
    type: moves ? 'dynamic' : 'static',
    position: { x, y },
    userData: tag,
    fixedRotation: true,
  });
  body.createFixture(new Box(moves ? 0.5 : 20, 0.5), { density: 1 });
  return body;
}

function scene(ground: Tag, height: number, crateFirst: boolean) {
  const world = new World({ gravity: { x: 0, y: -10 }, allowSleep: false });
  const early = crateFirst ? addBody(world, tags.box, 0, height) : undefined;
  const floor = addBody(world, ground, 0, 0);
  const box = early ?? addBody(world, tags.box, 0, height);
  const tally = newTally();
  const run = (ticks: number) => {
    for (let tick = 0; tick < ticks; tick++) world.step(1 / 60);
  };
  return { world, floor, box, tally, run, detach: attachToPlanck(world, router, tally) };
}

function normalsUnder(body: Body): number[] {
  const normals: number[] = [];
  touchingContactsOf(body, surface, (contact) => normals.push(contact.normal.y));
  return normals;
}

describe.each([false, true])('on planck, with the crate made first: %s', (crateFirst) => {
  test('a crate lands', () => {
    const { world, box, tally, run } = scene(tags.wall, 2, crateFirst);
    run(120);
    expect(tally).toMatchObject({ begun: 1, ended: 0, swapped: crateFirst ? tally.handled : 0 });
    expect(tally.handled).toBeGreaterThan(60);
    expect(tally.impulse).toBeCloseTo(10 / 60, 3);
    world.destroyBody(box);
    expect(tally.ended).toBe(1);
  });

  test('a crate jumps through a one-way platform and lands on it', () => {
    const { box, tally, run } = scene(tags.ledge, -2, crateFirst);
    box.setLinearVelocity({ x: 0, y: 9 });
    run(15);
    expect([tally.begun, tally.handled, tally.refused > 0, normalsUnder(box)]).toEqual([1, 0, true, []]);
    run(165);
    expect([tally.begun, tally.ended, normalsUnder(box)]).toEqual([2, 1, [1]]);
    expect(box.getPosition().y).toBeCloseTo(1, 1);
  });

  test('a fixture tag hides its body tag, and a sensor only begins and ends', () => {
    const { floor, tally, run } = scene(tags.wall, 2, crateFirst);
    floor.setUserData(tags.box);
    floor.getFixtureList()?.setUserData(tags.ledge);
    floor.getFixtureList()?.setSensor(true);
    run(90);
    expect(tally).toEqual({ ...newTally(), begun: 1, ended: 1 });
  });

  test('a body lists its contacts in the order of the world, and a detached router hears nothing', () => {
    const { world, floor, tally, run, detach } = scene(tags.wall, 1, crateFirst);
    detach();
    for (const place of [3, 1, 2]) addBody(world, { type: crate, id: String(place) }, 2 * place, 1 + place);
    run(120);
    const [ofWorld, ofBody]: [string[], string[]] = [[], []];
    touchingContacts(world, crate, surface, (contact) => ofWorld.push(contact.a.id));
    touchingContactsOf(floor, crate, (contact) => ofBody.push(contact.a.id));
    expect([ofWorld.join(''), ofBody.join(''), tally]).toEqual(['321B', '321B', newTally()]);
  });
});
