// Editing by name, first match, the pipeline and the modifier stack.
import {
  DEFAULT_RULE,
  EntitySteps,
  FirstMatch,
  FirstMatchActions,
  ModifierStack,
  NO_INDEX,
  NO_MATCH,
  TickPipeline,
} from 'sandtable/blocks';
import { expect, test } from 'vitest';
import { logOf, no, says, yes, type Log } from './log.js';

const xy = () => TickPipeline.create<Log>().step('x', yes).step('y', yes);

test('a position applies to the next add only', () => {
  const builder = xy().before('x').step('p', yes).step('q', yes).after('x').step('r', yes);
  expect(builder.names.join('')).toBe('pxryq');
});

test('a replacement keeps the index and may reuse the name', () => {
  expect(xy().replacing('x').step('x', no).replacing('x').step('z', no).names).toEqual(['z', 'y']);
  expect(() => xy().replacing('x').step('y', no)).toThrow('"y" is already');
});

test('misuse names the entry and changes nothing', () => {
  const builder = xy();
  expect(() => builder.step('x', yes)).toThrow('"x" is already');
  expect(() => builder.after('u')).toThrow('"u" is not');
  expect(() => builder.remove('v')).toThrow('"v" is not');
  builder.before('y');
  expect(() => builder.after('x')).toThrow('"x" is a second position');
  expect(() => builder.build()).toThrow('"y" is a position that still waits');
  expect(builder.step('w', yes).names.join('')).toBe('xwy');
});

test('nothing runs after the winner, and a declined rule keeps its effects', () => {
  const match = FirstMatch.create<Log, number>()
    .otherwise(says('default', 0))
    .when('closed', no, says('1', 1))
    .try('declines', says('d', NO_MATCH))
    .when('wins', yes, says('7', 7))
    .whenValue('late', yes, 9)
    .build();
  const log: Log = [];
  const report = { rule: 0 };
  expect(match.evaluate(log, report)).toBe(7);
  expect([log.join(''), report.rule, match.nameOf(2)]).toEqual(['ndy7', 2, 'wins']);
});

test('rule, default and nothing can be told apart, and the default has no index', () => {
  const values = FirstMatch.create<Log, undefined>().whenValue('closed', no, undefined);
  const bare = values.build();
  const report = { rule: 0 };
  values.otherwiseValue(undefined).build().evaluate([], report);
  expect([report.rule, values.indexOf('otherwise')]).toEqual([DEFAULT_RULE, NO_INDEX]);
  expect([bare.tryEvaluate([], report), report.rule]).toEqual([NO_MATCH, NO_INDEX]);
  expect(() => bare.evaluate([])).toThrow('no rule matched');

  const actions = FirstMatchActions.create<Log>().try('declines', no);
  const log: Log = [];
  expect(actions.build().run(log)).toBe(NO_INDEX);
  expect(actions.otherwise(says('o', 0)).build().run(log)).toBe(DEFAULT_RULE);
  expect(actions.when('acts', yes, says('a', 0)).try('late', yes).build().run(log)).toBe(1);
  expect(log.join('')).toBe('nnonya');
});

test('a stop reports its index, and each step can be observed', () => {
  const builder = TickPipeline.create<Log>().step('A', yes).stopWhen('N', no).stopWhen('Y', yes).step('B', no);
  const log: Log = [];
  expect(builder.build().run(log, (index, name) => log.push(String(index), name))).toBe(2);
  expect(log.join('')).toBe('y0An1Ny2Y');
  expect(builder.remove('Y').build().run([])).toBe(NO_INDEX);
});

test('a skip drops only that entity, and its steps are read at build', () => {
  const each = new EntitySteps<Log, string>().step('first', (log, letter) => log.push(letter));
  const builder = TickPipeline.create<Log>()
    .forEach('each', () => 'pqr', each)
    .step('after', yes);
  each.skipWhen('skip', (_, letter) => letter === 'q').step('last', (log, letter) => log.push(letter));
  const pipeline = builder.build();
  each.remove('first');
  expect(logOf((log) => pipeline.run(log))).toBe('ppqrry');
});

test('the first open gate of a chain applies, and later gates are not called', () => {
  const builder = ModifierStack.create<Log>().set('closed', says('1', 1), no);
  builder.else().add('open', says('7', 7), yes);
  builder.else().set('later', 0, yes);
  builder.else().set('last', 0);
  builder.mul('triple', 3).map('halve', (_, value) => value / 2);
  const log: Log = [];
  expect([builder.build().apply(log, 1), log.join('')]).toEqual([12, 'ny7']);
});

test('min is a ceiling and max a floor', () => {
  const clamp = ModifierStack.create<null>().min('ceiling', 2).max('floor', 1).build();
  expect([0, 1.5, 9].map((value) => clamp.apply(null, value))).toEqual([1, 1.5, 2]);
});

test('else with nothing before it, or after it, is an error', () => {
  expect(() => ModifierStack.create().else().add('alone', 1).build()).toThrow('"alone" is an else');
  expect(() => ModifierStack.create().add('first', 1).else().build()).toThrow('an else still waits');
});
