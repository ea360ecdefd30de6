// The server's --record file.
import { accessSync, constants, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

const RECORDING_START = '{"sandtable":"recording",';

/** Throws unless a recording can go there. Call it before the game, which would otherwise be lost at its end. */
export function checkRecordingPath(path: string): void {
  accessSync(dirname(path), constants.W_OK);
  const old = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
  if (old.length > 0 && old.toString('latin1', 0, RECORDING_START.length) !== RECORDING_START)
    throw new Error(`cannot write ${path}: it is not a recording that Sandtable wrote`);
}

/** A failure leaves the file that was there. */
export function saveRecording(path: string, recording: Uint8Array): void {
  const temporary = `${path}.${String(process.pid)}.tmp`;
  writeFileSync(temporary, recording, { flag: 'wx' });
  renameSync(temporary, path);
}
