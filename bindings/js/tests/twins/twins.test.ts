// C and TypeScript give the same bits.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { Match, type Bot } from '../../../../examples/blocks/match.js';
import { programs, runProgram } from './programs.js';
import { linesFromC, trace, traceEnd, traceFloat, traceVector } from './trace.js';

const PROGRAMS = Number(process.env.SANDTABLE_PROGRAMS ?? 4500);
const TICKS = 10_000;
const PHASES = ['countdown', 'playing', 'goal', 'ended'];
const ROLES = ['kickoff', 'attack', 'defend', 'refill'];

test('thousands of random programs', () => {
  const lines = linesFromC('tests/blocks_programs', PROGRAMS);
  expect(new Set(lines).size).toBeGreaterThan(PROGRAMS * 0.99);
  lines.forEach((line, seed) => {
    expect(runProgram(seed), `${programs[seed % programs.length]?.name ?? ''}, seed ${String(seed)}`).toBe(line);
  });
});

function traceBot(bot: Bot): void {
  traceVector(bot.position);
  traceVector(bot.stick);
  traceFloat(bot.fuel);
  [bot.goals, ROLES.indexOf(bot.role.current), bot.role.since, bot.buttons.held, bot.touches.current].forEach(trace);
  for (const timer of bot.timers.timers) traceFloat(timer.remaining);
}

function traceMatch(match: Match): string {
  trace(match.random.state);
  trace(PHASES.indexOf(match.phase.current));
  traceFloat(match.phase.time);
  [match.ball, match.ballVelocity, match.pickup].forEach(traceVector);
  traceFloat(match.pickupRespawn);
  trace(match.events.count);
  match.bots.forEach(traceBot);
  return traceEnd();
}

test.each([1, 2, 3])('10,000 ticks of the example, through every phase, role and event, from seed %i', (seed) => {
  const lines = linesFromC('tests/blocks_match_trace', seed, TICKS);
  expect(lines).toHaveLength(TICKS);
  const match = new Match(seed);
  const seen = new Set<string>();
  for (const line of lines) {
    match.step();
    expect(traceMatch(match), `tick ${String(match.tick)}`).toBe(line);
    seen.add(match.phase.current);
    for (const bot of match.bots) seen.add(bot.role.current);
    for (const event of match.events.items) seen.add(event.kind);
  }
  expect(seen).toEqual(new Set([...PHASES, ...ROLES, 'dash', 'kick', 'pickup', 'full time']));
});

test('the two example programs print the same match', () => {
  const cwd = fileURLToPath(new URL('../..', import.meta.url));
  const output = execFileSync('npm', ['run', '--silent', 'example', '7'], { cwd, encoding: 'utf8' });
  expect(output).toMatch(/full time\n$/);
  expect(output.trimEnd().split('\n')).toEqual(linesFromC('blocks_example', 7));
});
