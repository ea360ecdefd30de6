// The player of tests/platforms/run.py's jobs in WebAssembly. Usage: node player.mjs node|chromium JOBS
/* global Blob, URL, Worker, location */
import { Buffer } from 'node:buffer';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import process from 'node:process';
import { loadEngine } from 'sandtable';
import { play } from './play.mjs';

function readJob(line) {
  const [pack, level, bot, seats, seed, steps, load, save] = line.split('\t');
  const numbers = { seats: Number(seats), seed: Number(seed), steps: Number(steps) };
  const snapshot = load === '-' ? null : [...readFileSync(load)];
  return { pack: readFileSync(pack, 'utf8'), level, bot, ...numbers, snapshot, save };
}

async function inNode(jobs) {
  const engine = await loadEngine();
  return jobs.map((job) => play(engine, job));
}

// The package's files as they are, with no bundler.
function servePackage(request, response) {
  const { pathname } = new URL(request.url, 'http://127.0.0.1');
  const type = pathname.endsWith('.wasm') ? 'application/wasm' : 'text/javascript';
  if (/\.(m?js|wasm)$/.test(pathname))
    response.setHeader('content-type', type).end(readFileSync(new URL(`../..${pathname}`, import.meta.url)));
  else response.setHeader('content-type', 'text/html').end('<!doctype html>');
}

// Runs in the page, which plays half of the jobs and gives the rest to a worker, along with its compiled module.
async function inPage(jobs) {
  const [library, player] = ['/dist/index.js', '/tests/platforms/play.mjs'].map((path) => location.origin + path);
  const [{ loadEngine }, { play }] = await Promise.all([import(library), import(player)]);
  const engine = await loadEngine();
  const source = `
    import { loadEngine } from '${library}';
    import { play } from '${player}';
    onmessage = ({ data: { wasm, jobs } }) =>
      loadEngine({ wasm }).then((engine) => postMessage(jobs.map((job) => play(engine, job)))).catch(reportError);`;
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })), { type: 'module' });
  const half = Math.floor(jobs.length / 2);
  const rest = await new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.postMessage({ wasm: engine.module, jobs: jobs.slice(half) });
  });
  return [...jobs.slice(0, half).map((job) => play(engine, job)), ...rest];
}

async function inChromium(jobs) {
  const { chromium } = await import('playwright-core');
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
  const server = createServer(servePackage).listen(0, '127.0.0.1');
  try {
    await once(server, 'listening');
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    // As one text, since passing each byte as a value is slow.
    const script = `(${inPage})(${JSON.stringify(jobs)}).then(JSON.stringify)`;
    return JSON.parse(await page.evaluate(script));
  } finally {
    await browser.close();
    server.close();
  }
}

const [host, file] = process.argv.slice(2);
const jobs = readFileSync(file, 'utf8').trimEnd().split('\n').map(readJob);
const results = await { node: inNode, chromium: inChromium }[host](jobs);
for (const [index, { hash, snapshot }] of results.entries()) {
  writeFileSync(jobs[index].save, Buffer.from(snapshot));
  process.stdout.write(`${hash}\n`);
}
