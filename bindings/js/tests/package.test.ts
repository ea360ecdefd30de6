// The building blocks as a user installs them, used by every example in their manual.
import { test } from 'vitest';
import { installPackage, packageRoot, run, runExamples } from './installed.js';

test('the examples in docs/blocks.md compile strictly and run', async () => {
  await run(packageRoot, 'npm', 'run', 'build');
  await runExamples(await installPackage(), 'blocks.md', 10);
});
