// Bundles a page as one script that holds its styles, its worker and the engine, so that it runs from a single file.
// Usage: node build.mjs PAGE FOLDER [WASM], where PAGE is player, report or studio, and WASM a host's own build of the engine.
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { argv } from 'node:process';
import { fileURLToPath, URL } from 'node:url';
import { build } from 'vite';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const [page, folder, wasm = here('../bindings/js/sandtable.wasm')] = argv.slice(2);

const { output } = await build({
  configFile: false,
  root: here('.'),
  logLevel: 'warn',
  resolve: {
    alias: [
      { find: /^sandtable$/, replacement: here('../bindings/js/src/index.ts') },
      { find: /^sandtable\/sandtable\.wasm/, replacement: wasm },
    ],
  },
  // The package's default address for its module would put a second copy of it in the worker.
  plugins: [withoutDefaultModule()],
  worker: { plugins: () => [withoutDefaultModule()] },
  esbuild: { legalComments: 'eof' },
  build: {
    write: false,
    target: 'es2022',
    // Styles are written plainly, and get the prefixes that these need.
    cssTarget: ['chrome111', 'firefox121', 'safari16'],
    assetsInlineLimit: () => true,
    chunkSizeWarningLimit: 4000,
    rollupOptions: { input: here(`src/${page}/main.tsx`), output: { format: 'iife' } },
  },
});

function withoutDefaultModule() {
  return {
    name: 'without-default-module',
    enforce: 'pre',
    transform: (code, id) => (id.endsWith('engine/load.ts') ? code.replace('import.meta.url', 'location.href') : null),
  };
}

// Either of these would end or confuse the script element that the program writes the bundle into.
const script = output[0].code.replace(/<(?=\/script|!--)/gi, '\\x3c');
const path = join(folder, `${page}.js`);
await mkdir(folder, { recursive: true });
await writeFile(`${path}.part`, script);
await rename(`${path}.part`, path);
