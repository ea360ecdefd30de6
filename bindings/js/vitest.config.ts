// Tests import the package by its name, as users do, and get its sources.
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const PATIENCE = 600_000;
const source = (path: string): string => fileURLToPath(new URL(`src/${path}`, import.meta.url));

export default defineConfig({
  resolve: {
    alias: {
      'sandtable/blocks/planck': source('blocks/planck.ts'),
      'sandtable/blocks': source('blocks/index.ts'),
      sandtable: source('index.ts'),
    },
  },
  esbuild: { target: 'es2022' }, // lowers `using`
  // The limits only end a hang. On a busy disk, even deleting an installed project can take many seconds.
  test: { include: ['tests/**/*.test.ts'], isolate: false, testTimeout: PATIENCE, hookTimeout: PATIENCE },
});
