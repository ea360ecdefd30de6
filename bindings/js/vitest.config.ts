// Tests import the package by its name, as users do, and get its sources.
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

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
  test: { include: ['tests/**/*.test.ts'], isolate: false, testTimeout: 120_000 },
});
