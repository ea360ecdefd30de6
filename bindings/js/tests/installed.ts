// The package as a user gets it: packed, installed outside the checkout, and used by the examples in the manual.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

export const packageRoot = fileURLToPath(new URL('..', import.meta.url));

export function run(cwd: string, program: string, ...words: string[]): string {
  try {
    return execFileSync(program, words, { cwd, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    // tsc prints its findings on standard output, which the error's message leaves out.
    throw new Error(`${program} failed\n${(error as { stdout: string }).stdout}`, { cause: error });
  }
}

export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Returns the folder of a new project that has the package, as last built. */
export function installPackage(): string {
  const project = scratch();
  const archive = run(packageRoot, 'npm', 'pack', '--silent', '--ignore-scripts', '--pack-destination', project).trim();
  writeFileSync(join(project, 'package.json'), '{}');
  run(project, 'npm', 'install', '--prefix', project, '--offline', '--no-audit', '--legacy-peer-deps', `./${archive}`);
  for (const name of ['planck', '@types'])
    symlinkSync(join(packageRoot, 'node_modules', name), join(project, 'node_modules', name));
  return project;
}

/** Compiles and runs a page's TypeScript blocks, with `preamble` before those that import nothing. There must be more than `least`. */
export function runExamples(project: string, page: string, least: number, preamble = ''): void {
  const text = readFileSync(join(packageRoot, '../../docs', page), 'utf8');
  const names = [...text.matchAll(/^```ts\n(.*?)^```$/gms)].map(([, source = ''], index) => {
    const name = `example${String(index)}`;
    const head = `import { strict as assert } from 'node:assert';\n${source.includes(" from 'sandtable'") ? '' : preamble}`;
    writeFileSync(join(project, `${name}.mts`), head + source);
    return name;
  });
  expect(names.length).toBeGreaterThan(least);
  const options = ['--strict', '--skipLibCheck', '--target', 'es2022', '--module', 'nodenext', '--types', 'node'];
  run(project, join(packageRoot, 'node_modules/.bin/tsc'), ...options, ...names.map((name) => `${name}.mts`));
  const imports = names.map((name) => `await import('./${name}.mjs');`).join('');
  run(project, process.execPath, '--input-type=module', '--eval', imports);
}
