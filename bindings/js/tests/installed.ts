// The package as a user gets it: packed, installed outside the checkout, and used by the examples in the manual.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';

export const packageRoot = fileURLToPath(new URL('..', import.meta.url));

// Asynchronous, as Vitest fails a run in which a test blocks the event loop for a minute.
export async function run(cwd: string, program: string, ...words: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(program, words, { cwd })).stdout;
  } catch (error) {
    // tsc prints its findings on standard output, which the error's message leaves out.
    throw new Error(`${program} failed\n${(error as { stdout: string }).stdout}`, { cause: error });
  }
}

export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

/** Packs the package, as last built, into a project, and returns the name that installs it there. */
export async function packInto(project: string): Promise<string> {
  const archive = await run(packageRoot, 'npm', 'pack', '--silent', '--ignore-scripts', '--pack-destination', project);
  return `./${archive.trim()}`;
}

/** Returns the folder of a new project that has the package, as last built. */
export async function installPackage(): Promise<string> {
  const project = scratch();
  const archive = await packInto(project);
  writeFileSync(join(project, 'package.json'), '{}');
  await run(project, 'npm', 'install', '--prefix', project, '--offline', '--no-audit', '--legacy-peer-deps', archive);
  for (const name of ['planck', '@types'])
    symlinkSync(join(packageRoot, 'node_modules', name), join(project, 'node_modules', name));
  return project;
}

/** Compiles and runs a page's TypeScript blocks, with `preamble` before those that import nothing. There must be more than `least`. */
export async function runExamples(project: string, page: string, least: number, preamble = ''): Promise<void> {
  const text = readFileSync(join(packageRoot, '../../docs', page), 'utf8');
  const names = [...text.matchAll(/^```ts\n(.*?)^```$/gms)].map(([, source = ''], index) => {
    const name = `example${String(index)}`;
    const head = `import { strict as assert } from 'node:assert';\n${source.includes(" from 'sandtable'") ? '' : preamble}`;
    writeFileSync(join(project, `${name}.mts`), head + source);
    return name;
  });
  expect(names.length).toBeGreaterThan(least);
  const options = ['--strict', '--skipLibCheck', '--target', 'es2022', '--module', 'nodenext', '--types', 'node'];
  await run(project, join(packageRoot, 'node_modules/.bin/tsc'), ...options, ...names.map((name) => `${name}.mts`));
  const imports = names.map((name) => `await import('./${name}.mjs');`).join('');
  await run(project, process.execPath, '--input-type=module', '--eval', imports);
}
