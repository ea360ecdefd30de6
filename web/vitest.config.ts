import { defineConfig } from 'vitest/config';

// Much of a test is waiting for frames, so a few files run at once. The limits leave time enough for a busy machine.
export default defineConfig({
  test: { maxWorkers: 3, testTimeout: 180_000, hookTimeout: 120_000, expect: { poll: { timeout: 30_000 } } },
});
