// Command lines for the reader to copy.
import { page } from './page';

function shellWord(word: string): string {
  return /^[\w%+,./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** "--set a=1 --set 'b.*=2'". */
export function options(name: string, values: readonly string[]): string {
  return values.map((value) => `--${name} ${shellWord(value)}`).join(' ');
}

/** Finds a fair value for one number. */
export function tuneCommand(level: string, { vary, target }: { vary: string; target: string }): string {
  const parts = [
    options('variant', page.report.variants),
    options('set', page.report.edits),
    options('level', [level]),
    options('vary', [vary]),
    options('target', [target]),
  ];
  return ['sandtable tune GAME', ...parts.filter(Boolean)].join(' ');
}

/** Plays one game again. The page may be passed on, so it does not say where the game's files are. */
export function runCommand(level: string, seed: string, variants = page.report.variants): string {
  const { report, script } = page;
  const parts = [
    options('variant', variants),
    options('set', report.edits),
    options('script', script ? [script] : []),
    options('bot', report.bots),
    options('level', [level]),
    options('seed', [seed]),
  ];
  return ['sandtable run GAME', ...parts.filter(Boolean)].join(' ');
}
