// Any of the engine's JSON, laid out to be read: a row for each field, and a table for each list of records.
import { Fragment, type JSX } from 'preact';
import { sentence } from '../kit/words';

type Fields = Record<string, unknown>;

/** A longer list would only slow the page. */
export const MOST_LISTED = 300;
/** A longer table starts folded. */
const MOST_UNFOLDED = 8;
const POINTS = /(^|_)(at|position|facing|slot|cell|rally|home|anchor)$/;

const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isEmpty = (value: unknown): boolean =>
  value === '' || value === undefined || (typeof value === 'object' && !Object.keys(value ?? {}).length);

const filled = (fields: Fields): [string, unknown][] => Object.entries(fields).filter(([, value]) => !isEmpty(value));

/** A list within a list has brackets, as a point has. */
export function textOf(value: unknown, name?: string): string {
  if (isEmpty(value)) return '';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'object') return typeof value === 'string' ? value : JSON.stringify(value);
  const items = Array.isArray(value)
    ? value.map((item) => textOf(item))
    : filled(value as Fields).map(([key, member]) => `${key}: ${textOf(member, key)}`);
  return name === undefined || POINTS.test(name) ? `(${items.join(', ')})` : items.join(', ');
}

/** Of records by their ids, or of a list of them, which is numbered if nothing else tells them apart. */
function rowsOf(value: unknown): Fields[] | undefined {
  if (Array.isArray(value)) {
    if (!value.every(isRecord)) return undefined;
    const named = value.some((row) => 'id' in row || Object.values(row).some((cell) => typeof cell === 'string'));
    return named ? value : value.map((row, index) => ({ '#': index, ...row }));
  }
  if (!isRecord(value) || !Object.values(value).every(isRecord)) return undefined;
  return Object.entries(value).map(([id, row]) => ({ id, ...(row as Fields) }));
}

function Table({ name, rows }: { name: string; rows: Fields[] }): JSX.Element {
  const listed = rows.slice(0, MOST_LISTED);
  const columns = [...new Set(listed.flatMap((row) => filled(row).map(([column]) => column)))];
  return (
    <details open={rows.length <= MOST_UNFOLDED}>
      <summary>
        {sentence(name)}{' '}
        <span class="muted">
          {listed.length < rows.length ? `${String(MOST_LISTED)} of ${String(rows.length)}` : rows.length}
        </span>
      </summary>
      <table aria-label={sentence(name)}>
        <tr>
          {columns.map((column) => (
            <th key={column}>{sentence(column)}</th>
          ))}
        </tr>
        {listed.map((row, index) => (
          <tr key={index}>
            {columns.map((column) => (
              <td key={column}>{textOf(row[column], column)}</td>
            ))}
          </tr>
        ))}
      </table>
    </details>
  );
}

export function FieldList({ fields }: { fields: Fields }): JSX.Element {
  const all = filled(fields).map(([name, value]) => ({ name, value, rows: rowsOf(value) }));
  return (
    <div class="fields">
      <dl>
        {all.map(
          ({ name, value, rows }) =>
            !rows && (
              <Fragment key={name}>
                <dt>{sentence(name)}</dt>
                <dd>{textOf(value, name)}</dd>
              </Fragment>
            ),
        )}
      </dl>
      {all.map(({ name, rows }) => rows && <Table key={name} {...{ name, rows }} />)}
    </div>
  );
}
