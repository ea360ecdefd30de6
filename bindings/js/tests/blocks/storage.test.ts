// Masks, latches, timers, input, the registry and the sink.
import {
  ButtonEdges,
  Countdown,
  EntityRegistry,
  EventSink,
  IdMask32,
  InputLatch,
  NullEventSink,
  OverlapLatch,
  OverlapLatch32,
  Stick,
  TimerSet,
  WholeTimerSet,
} from 'sandtable/blocks';
import { expect, test } from 'vitest';

test.each([
  [new OverlapLatch32(), false],
  [new OverlapLatch<number>(), true],
])('2 and 34 share a bit only in the 32-bit form, and an id missing for a step is fresh', (latch, apart) => {
  expect([latch.record(2), latch.record(3)]).toEqual([true, true]);
  latch.begin();
  expect([latch.record(34), latch.record(3)]).toEqual([apart, false]);
  latch.begin();
  latch.begin();
  expect(latch.record(3)).toBe(true);
});

test('masks are unsigned, and a latch can be copied', () => {
  expect(IdMask32.collect([{ id: 0 }, { id: 1 }, { id: 31 }], ({ id }) => id !== 1)).toBe(0x80000001);
  const [latch, saved] = [new OverlapLatch<string>(), new OverlapLatch<string>()];
  latch.record('ball');
  saved.copyFrom(latch);
  latch.begin();
  latch.begin();
  saved.begin();
  expect(saved.record('ball')).toBe(false);
});

test('expiry fires once, on reaching exactly 0: a second is 61 float ticks and 60 whole ones', () => {
  const car = { seconds: 1, whole: 60, idle: -1 };
  for (let tick = 1; tick <= 70; tick++) {
    expect(Countdown.tickField(car, 'seconds', 1 / 60)).toBe(tick === 61);
    expect(Countdown.tickWholeField(car, 'whole')).toBe(tick === 60);
    expect(Countdown.tickRunningField(car, 'idle', 1)).toBe(false);
  }
  expect(car).toEqual({ seconds: 0, whole: 0, idle: -1 });
  expect(Countdown.countUp(1, 5, 3)).toBe(3);
});

test.each([new TimerSet(['dash', 'flip']), new WholeTimerSet(['dash', 'flip'])])(
  'an expired flag lasts until the next tick',
  (timers) => {
    timers.start('dash', 1);
    timers.start('flip', 1);
    timers.stop('flip');
    expect(timers.tick(1)).toBe(1);
    timers.start('dash', 5);
    expect([timers.expired('dash'), timers.expired('flip')]).toEqual([true, false]);
    timers.tick(1);
    expect([timers.expired('dash'), timers.remaining('dash')]).toEqual([false, 4]);
    expect(() => timers.start('dahs' as 'dash', 1)).toThrow('"dahs" is not');
  },
);

test('input is neutral until one arrives, and a repeat gives no edges', () => {
  const [latch, buttons] = [new InputLatch(0), new ButtonEdges()];
  const inputs = new Map([['me', 3]]);
  expect(latch.resolveFrom(inputs, 'other')).toBe(0);
  expect(buttons.update(latch.resolveFrom(inputs, 'me'))).toBe(3);
  expect([buttons.update(latch.resolve(undefined)), buttons.released]).toEqual([0, 0]);
  buttons.update(6);
  expect([buttons.wasPressed(4), buttons.wasPressed(2), buttons.wasReleased(1)]).toEqual([true, false, true]);
});

test('an axis must pass the dead zone, and the stick only reach it', () => {
  expect([Stick.axisBeyond(-0.25, 0.25), Stick.axisBeyond(-0.26, 0.25)]).toEqual([false, true]);
  expect([Stick.beyond(0.375, -0.5, 0.625), Stick.beyond(0.375, -0.5, 0.626)]).toEqual([true, false]);
});

test('the registry ascends, and refuses a duplicate id or a change during iteration', () => {
  const registry = new EntityRegistry<{ id: number }>();
  for (const id of [10, 2, 9]) registry.add({ id });
  expect(() => registry.add({ id: 9 })).toThrow('id 9 is already');
  expect(() => registry.add({ id: NaN })).toThrow('id NaN');
  expect(() => registry.forEach(({ id }) => registry.remove(id))).toThrow('id 2 cannot change');
  expect(() => {
    for (const { id } of registry) registry.add({ id: id + 1 });
  }).toThrow('id 3 cannot change');
  const copy = new EntityRegistry<{ id: number }>();
  copy.copyFrom(registry, (item) => ({ ...item }));
  expect(registry.removeIf(({ id }) => registry.has(id - 7) || id === 2)).toBe(2);
  expect([registry.items, registry.find(9)]).toEqual([[{ id: 10 }], undefined]);
  expect([copy.items.map(({ id }) => id), copy.indexOf(9)]).toEqual([[2, 9, 10], 1]);
});

test('draining appends in emission order and empties, and the null sink stores nothing', () => {
  const [sink, nowhere, all] = [new EventSink<string>(), new NullEventSink<string>(), ['c']];
  for (const target of [sink, nowhere]) {
    target.emit('b');
    target.push('a');
    target.drainTo(all);
  }
  expect([all.join(''), sink.count]).toEqual(['cba', 0]);
});
