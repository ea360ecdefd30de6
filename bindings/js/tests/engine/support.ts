// A small game whose results can be worked out by hand, the example games, and the native program to compare with.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadEngine, SandtableError, type Defense } from 'sandtable';
import { scratch } from '../installed.js';

export const root = fileURLToPath(new URL('../../../..', import.meta.url));
export const program = process.env.SANDTABLE ?? join(root, 'build/sandtable');
export const engine = await loadEngine();

const level = {
  gold: 150,
  lives: 10,
  towers: ['archer'],
  slots: [
    [3, 1],
    [7, 1],
  ],
  paths: {
    main: {
      points: [
        [0, 0],
        [10, 0],
      ],
    },
  },
  waves: [{ groups: [{ spawns: [{ template: 'grunt', count: 5, interval: 3 }] }] }],
} as const;

/** An archer kills a grunt in three shots, well before it is out of range. */
export const meadow = {
  format: 1,
  ruleset: 'defense',
  rules: { tick_rate: 30 },
  templates: {
    grunt: { name: 'Grüñt 👹', health: { max: 30 }, motion: { speed: 1 }, bounty: { gold: 5 } },
    archer: { tower: { cost: 70 }, ranged: { range: 3, cooldown: 1, damage: { amount: 10 } } },
  },
  levels: { meadow: level, ford: level },
  variants: { rich: ['levels.*.gold+=100'], plain: [] },
  campaign: {
    difficulties: ['plain', 'rich'],
    difficulty: 'plain',
    shop: { purse: { ranks: [{ cost: 2, variant: 'rich' }] } },
  },
} as const satisfies Defense.Content;

export const BUILD = { do: 'build', slot: 0, template: 'archer' } as const;
export const CALL = { do: 'call_wave' } as const;

export const native = (...words: string[]): string =>
  execFileSync(program, words, { cwd: root, encoding: 'utf8', maxBuffer: 1 << 28, stdio: 'pipe' });

export function baked(example: string): string {
  const path = join(scratch(), 'pack.json');
  native('bake', `examples/${example}`, '-o', path);
  return readFileSync(path, 'utf8');
}

export function failure(call: () => unknown): SandtableError {
  try {
    call();
  } catch (error) {
    if (error instanceof SandtableError) return error;
    throw error;
  }
  throw new Error('the call did not fail');
}
