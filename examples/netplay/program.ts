// What the two programs share: a frame loop, and one way to fail.
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const FRAME_MILLISECONDS = 15;

/** Calls `frame` with each frame's length, until it returns false. */
export async function everyFrame(frame: (milliseconds: number) => boolean): Promise<void> {
  for (let before = performance.now(), going = true; going;) {
    await sleep(FRAME_MILLISECONDS);
    const now = performance.now();
    going = frame(now - before);
    before = now;
  }
}

/** npm runs a script in the package's folder, and says where the user was. */
export const userPath = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path);

export function report(error: unknown): void {
  console.error(error instanceof Error ? error.message : error);
}

export function run(main: () => Promise<void>): void {
  main().catch((error: unknown) => {
    report(error);
    process.exit(2);
  });
}
