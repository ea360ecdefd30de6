// The seeded random programs of tests/blocks/programs.c, making the same choices in the same order.
import * as blocks from 'sandtable/blocks';
import { floatFromBits, trace, traceEnd, traceFloat, traceVector } from './trace.js';

// ---- The script, which uses none of the code under test ----

let script = 0;

function word(): number {
  script = (Math.imul(script, 1664525) + 1013904223) >>> 0;
  return (script ^ (script >>> 15)) >>> 0;
}

const pick = (count: number): number => (word() >>> 8) % count;
const one = <Item>(items: readonly Item[]): Item => items[pick(items.length)] as Item;

// Left as doubles, where C has floats: a block must round what it is given.
function number(): number {
  const kind = pick(32);
  if (kind === 0) return one([0, -0, Infinity, -Infinity, NaN, 1e-45, 3e38, 1e-23]);
  if (kind < 10) return (pick(9) - 2) / 4;
  return kind > 10 ? (pick(4001) - 1000) / 997 : floatFromBits(word());
}

function attempted<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof blocks.BlockError) return undefined;
    throw error;
  }
}

function traceOk(action: () => unknown): void {
  trace(attempted(() => [action()]) !== undefined);
}

const traceResult = (action: () => number | boolean): void => trace(attempted(action) ?? -1);
const traceName = (name: string | undefined): void => trace(name?.charCodeAt(1) ?? 0);

// ---- Callbacks, in three copies that can be told apart ----

const step = (mark: number) => (): void => trace(0x100 + mark);
const gate = (mark: number) => (): boolean => {
  step(mark)();
  return pick(3) === 0;
};
const value = (mark: number) => (): number => {
  step(mark)();
  return number();
};
const operand = (): blocks.Operand<null> => (pick(2) ? number() : value(pick(3)));

// ---- Editing ----

function edit(builder: blocks.Builder<{ name: string }>, add: (name: string) => unknown): void {
  for (let edits = 4 + pick(16); edits > 0; edits--) {
    const operation = (['before', 'after', 'replacing', 'remove'] as const)[pick(12)];
    const name = `n${String(pick(8))}`;
    traceOk(() => (operation ? builder[operation](name) : add(name)));
  }
  builder.names.forEach(traceName);
}

function built<Block>(builder: { build(): Block }): Block | undefined {
  const block = attempted(() => builder.build());
  trace(block !== undefined);
  return block;
}

function firstMatchProgram(): void {
  const builder = blocks.FirstMatch.create<null, number>();
  edit(builder, (name) => {
    const kind = pick(3);
    if (kind === 0) return builder.try(name, () => (gate(0)() ? number() : blocks.NO_MATCH));
    return kind === 1
      ? builder.whenValue(name, gate(pick(3)), number())
      : builder.when(name, gate(pick(3)), value(pick(3)));
  });
  if (pick(2)) builder.otherwise(value(2));
  const match = built(builder);
  const report = { rule: 0 };
  for (let run = 0; match && run < 12; run++) {
    const result = match.tryEvaluate(null, report);
    trace(report.rule);
    traceFloat(result === blocks.NO_MATCH ? 0 : Math.fround(result));
  }
}

function pipelineProgram(): void {
  const each = new blocks.EntitySteps<null, number>();
  const skips = (_: null, entity: number): boolean => {
    trace(entity);
    return gate(1)();
  };
  edit(each, (name) => (pick(3) === 0 ? each.skipWhen(name, skips) : each.step(name, (_, entity) => trace(entity))));
  const builder = blocks.TickPipeline.create<null>();
  edit(builder, (name) => {
    const kind = pick(4);
    if (kind === 0) return builder.forEach(name, () => [7, 8, 9], each);
    return kind === 1 ? builder.stopWhen(name, gate(pick(3))) : builder.step(name, step(pick(3)));
  });
  const pipeline = built(builder);
  const observe = (index: number, name: string): void => {
    trace(index);
    traceName(name);
  };
  for (let run = 0; pipeline && run < 6; run++) trace(pipeline.run(null, run % 2 ? undefined : observe));
}

function modifiersProgram(): void {
  const builder = blocks.ModifierStack.create<null>();
  edit(builder, (name) => {
    const operation = one(['map', 'set', 'add', 'mul', 'min', 'max'] as const);
    if (pick(4) === 0) builder.else();
    const when = pick(2) ? gate(pick(3)) : undefined;
    if (operation === 'map') return builder.map(name, (_, before) => before / Math.fround(value(0)()), when);
    return builder[operation](name, operand(), when);
  });
  const modifiers = built(builder);
  for (let run = 0; modifiers && run < 16; run++) traceFloat(modifiers.apply(null, number()));
}

const OPTIONS = 4;
type SelectorBuilder = blocks.UtilitySelectorBuilder<number, null, blocks.RandomStream>;

function addOptions(builder: SelectorBuilder): void {
  const veto = (_: null, score: number): boolean => {
    traceFloat(score);
    return gate(2)();
  };
  const first = pick(OPTIONS);
  for (let index = 0; index < OPTIONS; index++) {
    const score = operand();
    const settings = { veto: pick(2) ? veto : undefined, noisy: pick(4) !== 0, transient: pick(4) === 0 };
    traceOk(() => builder.option((first + index) % OPTIONS, score, settings));
  }
}

function addSettings(builder: SelectorBuilder): void {
  if (pick(2)) builder.prepare(step(1));
  const noisy = pick(4);
  const draw = pick(2) ? (random: blocks.RandomStream): number => random.uniform() : undefined;
  if (noisy) builder.noise(value(1), draw);
  builder.inertia({ hold: pick(2) ? number() : value(2), tickSeconds: number(), heldBonus: number(), bonus: number() });
  if (pick(2)) builder.startWith(pick(OPTIONS));
  if (pick(2)) builder.fallbackTo(pick(OPTIONS));
}

function selectorProgram(): void {
  const builder: SelectorBuilder = blocks.UtilitySelector.create();
  const override = (_: null, best: number, scores: blocks.Scores<number>): number => {
    trace(best);
    traceFloat(scores[best] ?? NaN);
    return gate(0)() ? pick(OPTIONS) : best;
  };
  edit(builder, (name) =>
    pick(4) ? builder.override(name, override) : builder.force(name, gate(pick(3)), pick(OPTIONS)),
  );
  addOptions(builder);
  addSettings(builder);
  const selector = built(builder);
  if (!selector) return;
  const random = new blocks.RandomStream(word());
  const choice = selector.start();
  const decision = selector.newDecision();
  for (let tick = 0; tick < 12; tick++) {
    if (pick(8) === 0) traceOk(() => selector.restore(choice, pick(OPTIONS + 1), choice.current, word()));
    if (pick(8) === 0) traceResult(() => selector.choose(choice, pick(OPTIONS + 1), tick));
    trace(selector.select(choice, null, random, tick, decision));
    traceName(decision.forced);
    Object.values(decision.scores).forEach(traceFloat);
    [choice.previous, choice.since, random.state].forEach(trace);
  }
}

function machineProgram(): void {
  type Agent = blocks.Agent<string>;
  const anyState = (): string => `n${String(pick(8))}`;
  const traceState = (action: () => string): void => traceResult(() => Number(action().slice(1)));
  const mark = ({ state }: Agent): void => {
    traceState(() => state.current);
    traceFloat(state.time);
  };
  const meddle = (agent: Agent): void => {
    if (pick(6) === 0) traceState(() => driver.transition(agent, anyState()));
  };
  const run = (agent: Agent, dt: number): string => {
    traceFloat(dt);
    meddle(agent);
    return anyState();
  };
  const exit = (agent: Agent): void => {
    mark(agent);
    meddle(agent);
  };
  const maybe = <Callback>(callback: Callback): Callback | undefined => (pick(4) ? callback : undefined);
  const builder = blocks.StateMachine.create<string, Agent>();
  edit(builder, (name) => builder.state(name, { enter: maybe(mark), run: maybe(run), exit: maybe(exit) }));
  const machine = built(builder);
  if (!machine) return;
  const driver = new blocks.AIStateMachine(machine);
  const agent = { state: { current: 'n0', time: 0 } };
  for (let turn = 0; turn < 30; turn++) {
    const operation = pick(6);
    if (operation === 0) traceState(() => driver.start(agent, anyState()));
    else if (operation === 1) traceState(() => driver.transition(agent, anyState()));
    else if (operation === 2) machine.advance(agent.state, number());
    else if (operation === 3) traceState(() => machine.run(agent.state, agent, number()));
    else traceState(() => driver.update(agent, number()));
    mark(agent);
  }
}

function numbersProgram(): void {
  const { Countdown, Stick } = blocks;
  const random = new blocks.RandomStream(word());
  const timers = new blocks.TimerSet<number>([0, 1, 2]);
  const whole = new blocks.WholeTimerSet<number>([0, 1, 2]);
  for (let run = 0; run < 12; run++) {
    const [x, y, z] = [number(), number(), number()];
    trace(random.below(word()));
    traceFloat(random.range(x, y));
    trace(random.chance(z));
    traceFloat(random.gaussian());
    traceFloat(Stick.length(x, y));
    trace(Stick.beyond(x, y, z));
    trace(Stick.axisBeyond(x, z));
    const times = { plain: x, running: Math.fround(x), up: Countdown.countUp(x, y, z) };
    trace(Countdown.tickField(times, 'plain', y));
    trace(Countdown.tickRunningField(times, 'running', y));
    timers.start(run % 3, x);
    whole.start(run % 3, pick(5));
    trace(timers.tick(y));
    trace(whole.tick());
    Object.values(times).forEach((time, index) => {
      traceFloat(time);
      traceFloat(timers.remaining(index));
      trace(Number(timers.expired(index)) + 2 * Number(whole.expired(index)));
    });
    trace(Countdown.countUpWhole(pick(5), 3));
  }
}

function latchesProgram(): void {
  const { IdMask32 } = blocks;
  const latches = [new blocks.OverlapLatch32(), new blocks.OverlapLatch<number>()];
  const buttons = new blocks.ButtonEdges();
  const input = new blocks.InputLatch(0);
  for (let run = 0; run < 40; run++) {
    if (pick(4) === 0) latches.forEach((latch) => latch.begin());
    const id = 15 + 16 * pick(6);
    for (const latch of latches) trace(latch.record(id));
    const bits = word();
    trace(IdMask32.has(bits, id) ? IdMask32.without(bits, id) : IdMask32.with(bits, id));
    trace(buttons.update(input.resolve(pick(2) ? bits : undefined)));
    trace(buttons.released);
  }
}

function registryProgram(): void {
  const ids = new blocks.EntityRegistry<{ id: number }>();
  const asked = new blocks.EventSink<number>();
  const drained = new blocks.EventSink<number>();
  const leaves = ({ id }: { id: number }): boolean => {
    asked.emit(id);
    return gate(0)();
  };
  const stride = 2 ** pick(28);
  for (let run = 0; run < 80; run++) {
    const id = pick(32) * stride;
    const operation = pick(12);
    if (operation === 0) trace(ids.removeIf(leaves));
    else if (operation === 1) trace(asked.drainTo(drained));
    else if (operation === 2) trace(ids.remove(id));
    else if (operation === 3) trace(blocks.IdMask32.collect(ids, gate(1)));
    else if (operation === 4) trace(ids.indexOf(id));
    else traceResult(() => ids.add({ id }));
  }
  drained.items.forEach(trace);
}

interface Tag extends blocks.Tagged {
  readonly id: number;
}

const root = blocks.tagType<Tag>();
const types = [root, blocks.tagType<Tag>(root), blocks.tagType<Tag>()];
const tags = types.map((type, id) => ({ type, id }));

function handle(contact: blocks.Contact<Tag, unknown>): void {
  [contact.a.id, (contact.b as Tag | undefined)?.id ?? 9, contact.swapped].forEach(trace);
  traceVector(contact.normal);
  traceVector(contact.point);
  traceFloat(contact.impulse);
}

function anyContact(): blocks.RawContact {
  const side = (body: number): blocks.ContactSide<blocks.Physics> => ({
    fixtureTag: pick(2) ? one(tags) : null,
    bodyTag: pick(4) ? one(tags) : null,
    fixture: null,
    body,
  });
  const vector = (): blocks.Vector => ({ x: number(), y: number() });
  return {
    a: side(0),
    b: side(1),
    native: null,
    normal: vector(),
    points: [vector(), vector()],
    pointCount: pick(3),
    impulse: number(),
    touching: pick(5) > 0,
    enabled: pick(5) > 0,
  };
}

function routerProgram(): void {
  const filter = (contact: blocks.Contact<Tag, Tag>): boolean => {
    handle(contact);
    return !gate(0)();
  };
  const maybe = <Callback>(callback: Callback): Callback | undefined => (pick(2) ? callback : undefined);
  const builder = blocks.ContactRouter.create<null>();
  edit(builder, (name) =>
    builder.route(name, one(types), one(types), {
      filter: maybe(filter),
      preSolve: maybe(handle),
      begin: maybe(handle),
      end: maybe(handle),
      postSolve: maybe(handle),
    }),
  );
  const router = built(builder);
  for (let run = 0; router && run < 8; run++) {
    const raw = anyContact();
    router.begin(null, raw);
    trace(router.preSolve(null, raw));
    router.postSolve(null, raw);
    trace(0);
    router.end(null, raw);
    blocks.contactBetween(raw, root, one(types), handle);
    blocks.contactOf(raw, root, pick(3), handle);
  }
}

export const programs = [
  firstMatchProgram,
  pipelineProgram,
  modifiersProgram,
  selectorProgram,
  machineProgram,
  numbersProgram,
  latchesProgram,
  registryProgram,
  routerProgram,
];

export function runProgram(seed: number): string {
  script = Math.imul(seed, 2654435761) >>> 0;
  programs[seed % programs.length]?.();
  return traceEnd();
}
