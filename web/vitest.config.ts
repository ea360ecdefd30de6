import { defineConfig } from 'vitest/config';

// One browser at a time, and time enough for a busy machine.
export default defineConfig({
  test: { fileParallelism: false, testTimeout: 180_000, hookTimeout: 120_000, expect: { poll: { timeout: 30_000 } } },
});
