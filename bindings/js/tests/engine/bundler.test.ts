// The installed package finds its module wherever it runs.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { loadEngine } from 'sandtable';
import { build, createServer, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { installPackage, run } from '../installed.js';
import { meadow } from './support.js';

const script = (options: string): string => `
  import { loadEngine } from 'sandtable';
  loadEngine(${options}).then((engine) => engine.game(${JSON.stringify(meadow)}).start().outcome()).catch(String)`;

test('in a page that Vite serves or builds', async () => {
  const root = await installPackage();
  writeFileSync(join(root, 'main.js'), `${script('')}.then((text) => document.body.innerHTML = '<p>' + text);`);
  writeFileSync(join(root, 'index.html'), '<!doctype html><body><script type="module" src="/main.js"></script>');
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
  onTestFinished(() => browser.close());
  const shownAt = async (address = ''): Promise<string> => {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    await page.goto(address);
    return page.locator('p').innerText();
  };
  const local = { host: '127.0.0.1', port: 0 };
  const settings = { root, logLevel: 'error', server: local, preview: local } as const;

  const development = await (await createServer(settings)).listen();
  onTestFinished(() => development.close());
  expect(await shownAt(development.resolvedUrls?.local[0])).toBe('playing');

  await build(settings);
  const built = await preview(settings);
  onTestFinished(() => built.close());
  expect(await shownAt(built.resolvedUrls?.local[0])).toBe('playing');
});

test('in Node.js, by a path', async () => {
  const source = `${script("{ wasm: 'node_modules/sandtable/sandtable.wasm' }")}.then(console.log);`;
  const project = await installPackage();
  expect(await run(project, process.execPath, '--input-type=module', '--eval', source)).toBe('playing\n');
});

test('YAML is refused with the way to a pack', async () => {
  const engine = await loadEngine();
  expect(() => engine.game('format: 1\nruleset: cards\n')).toThrow('sandtable bake');
});
