// Command lines for the reader to copy.
import { page } from './page';

function shellWord(word: string): string {
  return /^[\w%+,./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** "--set a=1 --set 'b.*=2'". */
export function options(name: string, values: readonly string[]): string {
  return values.map((value) => `--${name} ${shellWord(value)}`).join(' ');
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
