// Writes the package's entry for development servers. They move its scripts and leave sandtable.wasm behind, so this
// entry holds the module itself.
import { readFileSync, writeFileSync } from 'node:fs';

const embedded = `data:application/wasm;base64,${readFileSync('sandtable.wasm', 'base64')}`;
const source = `import { loadEngine as load } from './index.js';
export * from './index.js';
export const loadEngine = (options = {}) => load({ ...options, wasm: options.wasm ?? '${embedded}' });
`;
writeFileSync('dist/development.js', source);
