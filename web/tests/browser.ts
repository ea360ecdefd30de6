// The built program and a real Chromium, for tests and benchmarks.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, type Browser } from 'playwright-core';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const PROGRAM = process.env.SANDTABLE ?? join(ROOT, 'build/sandtable');

/** Runs the program from the repository's root, and returns what it printed. Throws unless it exits with 0. */
export function sandtable(...words: string[]): string {
  return execFileSync(PROGRAM, words, { cwd: ROOT, encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 28 });
}

export function makeFolder(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-'));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

export interface Served {
  address: string;
  stop: (signal?: NodeJS.Signals) => Promise<void>;
}

export function startServer(game: string, ...options: string[]): Promise<Served> {
  return startServerOf(PROGRAM, game, options);
}

export async function startServerOf(
  program: string,
  game: string,
  options: string[] = [],
  verb = 'play',
): Promise<Served> {
  const server = spawn(program, [verb, game, '--port', '0', '--no-open', ...options], { cwd: ROOT });
  let complaints = '';
  server.stderr.on('data', (text: Buffer) => (complaints += text.toString()));
  const ended = once(server, 'close');
  const [printed] = (await Promise.race([once(server.stdout, 'data'), ended])) as unknown[];
  const address = /http:\/\/127\S+/.exec(String(printed))?.[0];
  if (!address) throw new Error(`The server did not start: ${complaints}`);
  const stop: Served['stop'] = async (signal) => {
    server.kill(signal);
    await ended;
  };
  return { address, stop };
}

/** Chromium's shell builds no window for each page, and drawing in software is cheaper than an emulated GPU. */
export function startBrowser(program = 'chromium-headless-shell', args = ['--disable-gpu']): Promise<Browser> {
  const found = (): string =>
    execFileSync('sh', ['-c', `command -v ${program}`])
      .toString()
      .trim();
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? found(), args });
}
