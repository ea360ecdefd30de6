// The charts of a tactics level.
import type { JSX } from 'preact';
import { GREEN, ORANGE } from '../../../kit/palette';
import { seatName } from '../../../kit/seats';
import { TRY_ABLATE } from '../../../report/advice';
import { BLUE } from '../../../report/colors';
import type { Level, Table } from '../../../report/data';
import { estimateOf } from '../../../report/format';
import { nameOf } from '../../../report/page';
import { Figure, Sheet, type Key } from '../../../report/parts/figure';
import { Rows } from '../../../report/parts/rows';
import { numbersOf, sortedRows } from '../../../report/parts/tables';
import type { ReportPanels } from '../../../report/ruleset';

const AMOUNTS: [column: string, key: Key][] = [
  ['to_seat_1', { label: `To ${seatName(1)}`, color: BLUE }],
  ['to_seat_0', { label: `To ${seatName(0)}`, color: ORANGE }],
  ['healing', { label: 'Healing', color: GREEN }],
];

interface DamageProps {
  table: Table | undefined;
  noun: string;
  section: string;
  note: string;
}

function Damage({ table, noun, section, note }: DamageProps): JSX.Element | null {
  if (!table) return null;
  const name = (id: string): string => nameOf(id, section);
  const rows = sortedRows(table, ...AMOUNTS.map(([column]) => column))
    .map(([id, row]) => ({
      label: name(id),
      marks: AMOUNTS.map(([column, as]) => ({ value: row[column], as })).filter(({ value }) => estimateOf(value) > 0),
    }))
    .filter(({ marks }) => marks.length);
  const legend = AMOUNTS.map(([, key]) => key).filter((key) =>
    rows.some(({ marks }) => marks.some(({ as }) => as === key)),
  );
  return (
    <Figure
      title={`Damage by ${noun.toLowerCase()}`}
      note={note}
      legend={legend}
      numbers={numbersOf(table, noun, Object.fromEntries(AMOUNTS.map(([column, { label }]) => [column, label])), name)}
    >
      {rows.length ? <Rows rows={rows} format="number" most={10} /> : <p class="empty">None in these games.</p>}
    </Figure>
  );
}

function TacticsCharts({ level: { tables, findings } }: { level: Level }): JSX.Element {
  const unused = findings.filter(({ code }) => code === 'never_used');
  const rows = unused.map(({ subject = '', text }) => [
    nameOf(subject),
    nameOf(text.slice(0, text.lastIndexOf(`'s ${subject}`))),
  ]);
  return (
    <>
      <Damage
        table={tables.sources}
        noun="Source"
        section="statuses"
        note="The mean in a game, from each ability and status."
      />
      <Damage
        table={tables.templates}
        noun="Unit"
        section="templates"
        note="The mean in a game, with its statuses and the grounds that it lays."
      />
      <Damage table={tables.grounds} noun="Ground" section="grounds" note="The mean in a game." />
      <Figure title="Unused abilities" note="Those that were in play, and that no bot ever chose.">
        {rows.length ? <Sheet heads={['Ability', 'Of']} rows={rows} /> : <p class="empty">Every ability was used.</p>}
      </Figure>
    </>
  );
}

export const panels: ReportPanels = {
  Level: TacticsCharts,
  tables: ['sources', 'templates', 'grounds'],
  advice: {
    stalemate: {
      tone: 'bad',
      claim: () => 'The fight stalls',
      meaning: 'Neither side gets anywhere, which would leave a player stuck too.',
    },
    side_advantage: {
      tone: 'warn',
      claim: () => 'One side has the advantage',
      meaning: 'The sides are equal and one bot plays both, so the map or the order of turns decides.',
    },
    never_used: { tone: 'note', terse: true, claim: (name) => `${name} is never used`, meaning: TRY_ABLATE },
  },
};
