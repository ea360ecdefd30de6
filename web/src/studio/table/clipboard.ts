// Cells as spreadsheets put them on the clipboard: tabs between, and quotes round any that hold a tab or a line end.

/** A spreadsheet would run such text as a formula, unless an apostrophe leads it. */
const FORMULA = /^[=+\-@]/;

export function printCells(rows: readonly (readonly string[])[]): string {
  const print = (text: string): string => {
    const safe = FORMULA.test(text) && !Number.isFinite(Number(text)) ? `'${text}` : text;
    return /["\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
  };
  return rows.map((row) => row.map(print).join('\t')).join('\n');
}

export function parseCells(text: string): string[][] {
  const rows: string[][] = [[]];
  for (const [, quoted, plain = '', end] of text
    .replace(/\r?\n$/, '')
    .matchAll(/(?:"((?:[^"]|"")*)"|([^\t\r\n]*))(\t|\r?\n|$)/g)) {
    const cell = (quoted?.replaceAll('""', '"') ?? plain).trim();
    rows.at(-1)?.push(cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell);
    if (!end) break;
    if (end !== '\t') rows.push([]);
  }
  return rows;
}
