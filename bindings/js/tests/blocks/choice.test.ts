// The random stream, the utility selector and the state machine.
import { AIStateMachine, RandomStream, StateMachine, UtilitySelector, type Agent } from 'sandtable/blocks';
import { expect, test } from 'vitest';
import { no, says, yes, type Log } from './log.js';

test('the stream is xorshift32, with a seed that is mixed and never zero', () => {
  const random = new RandomStream(1);
  expect(random.state).toBeGreaterThan(0xffff);
  random.state = 1;
  expect(random.next()).toBe(0x2001 ^ 0x40020);
  expect(new RandomStream(-0x9e3779b9).state).not.toBe(0);
});

test('gaussian is three uniforms, and a chance always draws', () => {
  const [random, twin] = [new RandomStream(5), new RandomStream(5)];
  expect(random.gaussian()).toBeCloseTo((twin.uniform() + twin.uniform() + twin.uniform() - 1.5) * 2, 6);
  expect([random.chance(0), random.chance(1)]).toEqual([false, true]);
  twin.next();
  expect(random.state).toBe(twin.next());
});

type Role = 'a' | 'b' | 'c';
const roles = () => UtilitySelector.create<Role, Log>();
const from = (current: Role) => ({ current, previous: current, since: 10 });
const counting = () => ({
  draws: 0,
  gaussian() {
    return ++this.draws;
  },
});

function everyStage() {
  const override = (log: Log, best: Role, scores: Record<Role, number>): Role => {
    log.push(best.toUpperCase());
    return scores.a > 5 ? 'b' : best;
  };
  return roles()
    .override('first', override)
    .option('b', says('s', 1), { veto: says('v', true) })
    .option('c', 3, { noisy: false })
    .option('a', says('s', 1))
    .force('never', no, 'c')
    .override('second', override)
    .prepare(says('p', 0))
    .noise(says('~', 2))
    .inertia({ hold: says('h', 100), tickSeconds: 1, heldBonus: 0.5, bonus: 0 });
}

test('the stages run in order, a vetoed option draws, and overrides see noise and inertia', () => {
  const selector = everyStage().build();
  const [log, random, decision, choice] = [[] as Log, counting(), selector.newDecision(), from('a')];
  expect(selector.decide(choice, log, random, 10, decision)).toBe('b');
  expect([log.join(''), random.draws, choice.current]).toEqual(['npsvs~hAB', 2, 'a']);
  expect(decision.scores).toEqual({ a: 1 + 2 * 2 + 0.5, b: -Infinity, c: 3 });
});

test('a forced rule skips everything, and may share the name of its option', () => {
  const selector = everyStage().force('c', yes, 'c').force('later', yes, 'a').build();
  const [log, random, decision] = [[] as Log, counting(), selector.newDecision()];
  expect(selector.decide(from('a'), log, random, 10, decision)).toBe('c');
  expect([log.join(''), random.draws, decision.forced]).toEqual(['ny', 0, 'c']);
});

test('the held bonus applies strictly before the hold ends', () => {
  const inertia = { hold: 1, tickSeconds: 0.25, heldBonus: 2, bonus: 0.5 };
  const selector = roles().option('a', 0).option('b', 1).inertia(inertia).build();
  expect([13, 14].map((tick) => selector.decide(from('a'), [], undefined, tick))).toEqual(['a', 'b']);
});

test('the starting pick keeps a tie, and the earliest rival wins', () => {
  const selector = roles().option('a', 0).option('b', 1).before('option:b').option('c', 1).build();
  expect(selector.decide(from('b'), [], undefined, 10)).toBe('b');
  expect(selector.decide(from('a'), [], undefined, 10)).toBe('c');
});

test('the starting pick is returned if all are vetoed', () => {
  const builder = roles().option('a', 1, { veto: yes, transient: true }).option('b', 1, { veto: yes });
  const selector = builder.option('c', 1, { veto: yes }).fallbackTo('c').build();
  expect(selector.decide(from('b'), [], undefined, 10)).toBe('b');
  expect(selector.decide(from('a'), [], undefined, 10)).toBe('c');
});

test('choosing the current option keeps since, and restore rewinds', () => {
  const selector = roles().option('a', 1).option('b', 0).startWith('b').build();
  const choice = selector.start(2);
  expect([selector.choose(choice, 'b', 5), choice.since]).toEqual([false, 2]);
  selector.select(choice, [], undefined, 7);
  expect(() => selector.restore(choice, 'b', 'c', 8)).toThrow('"c" is not an option');
  expect(choice).toEqual({ current: 'a', previous: 'b', since: 7 });
  selector.restore(choice, 'b', 'a', 1);
  expect(choice).toEqual({ current: 'b', previous: 'a', since: 1 });
});

test('selector misuse names the entry', () => {
  expect(() => roles().option('a', 1).force('lost', yes, 'c').build()).toThrow('"lost" forces an unknown option');
  const stray = roles()
    .option('a', 1)
    .override('stray', () => 'c')
    .build();
  expect(() => stray.decide(from('a'), [], undefined, 0)).toThrow('"stray" returned "c"');
  expect(() => everyStage().build().decide(from('a'), [], undefined, 0)).toThrow('needs a random stream');
});

interface Guard extends Agent<Role> {
  log: string;
  answer: Role;
}

const newGuard = (answer: Role): Guard => ({ state: { current: 'a', time: 0 }, log: '', answer });
const note = (mark: string) => (guard: Guard) => {
  guard.log += mark + guard.state.current + String(guard.state.time);
  return guard.answer;
};
const handlers = { enter: note('+'), run: note('?'), exit: note('-') };
const machine = StateMachine.create<Role, Guard>().state('a', handlers).state('b', handlers).build();

test('a handler stays or leaves once, and a transition enters again', () => {
  const guard = newGuard('a');
  machine.advance(guard.state, 2);
  machine.run(guard.state, guard, 1);
  guard.answer = 'b';
  machine.update(guard.state, guard, 1);
  machine.advance(guard.state, 4);
  machine.transition(guard.state, guard, 'b');
  expect(guard.log).toBe('?a2' + '?a3-a3+b0' + '-b4+b0');
  guard.answer = 'c';
  expect(() => machine.run(guard.state, guard, 1)).toThrow('"b" returned "c"');
});

test('agents share one machine', () => {
  const driver = new AIStateMachine(machine);
  const guards = [newGuard('a'), newGuard('b')];
  for (const guard of guards) driver.start(guard, 'a');
  for (const guard of guards) driver.update(guard, 1);
  expect(guards.map((guard) => guard.log)).toEqual(['+a0?a1', '+a0?a1-a1+b0']);
});
