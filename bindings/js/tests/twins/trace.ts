// Lines of 32-bit words, in the form that tests/blocks/trace.h writes too.
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Vector } from 'sandtable/blocks';

const bits = new DataView(new ArrayBuffer(4));
let line = '';

export function trace(word: number | boolean): void {
  line += `${(Number(word) >>> 0).toString(16)} `;
}

/** Refuses a value that is not already a float32, since storing it would hide the missing rounding. */
export function traceFloat(value: number): void {
  if (!Object.is(Math.fround(value), value)) throw new Error(`${String(value)} is not a float32`);
  bits.setFloat32(0, value);
  trace(Number.isNaN(value) ? 0x7fc00000 : bits.getUint32(0));
}

export function traceVector(vector: Vector): void {
  traceFloat(vector.x);
  traceFloat(vector.y);
}

export function traceEnd(): string {
  const finished = line;
  line = '';
  return finished;
}

export function floatFromBits(word: number): number {
  bits.setUint32(0, word);
  return bits.getFloat32(0);
}

/** The lines that a C program prints. `make test-blocks` builds them. */
export function linesFromC(program: string, ...numbers: number[]): string[] {
  const build = process.env.SANDTABLE_BUILD ?? fileURLToPath(new URL('../../../../build', import.meta.url));
  const output = execFileSync(resolve(build, program), numbers.map(String), { encoding: 'utf8', maxBuffer: 1 << 28 });
  return output.split('\n').slice(0, -1);
}
