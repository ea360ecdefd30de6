// The charts of card battles.
import type { JSX } from 'preact';
import { heat } from '../../../report/colors';
import type { Level, Reading, Table } from '../../../report/data';
import { intervalOf } from '../../../report/format';
import { nameOf } from '../../../report/page';
import { Amount, Figure } from '../../../report/parts/figure';
import { SeriesFigure } from '../../../report/parts/plot';
import { ABOVE, BELOW, Rows, UNSURE } from '../../../report/parts/rows';
import { numbersOf, sortedRows } from '../../../report/parts/tables';
import type { ReportPanels } from '../../../report/ruleset';
import { advice } from './advice';

const HEADS = { effect: 'Effect, points', win_rate_when_drawn: 'Won when drawn', play_rate: 'Played', drawn: 'Hands' };

function CardValue({ table }: { table: Table }): JSX.Element {
  const rows = sortedRows(table, 'effect')
    .filter(([, row]) => row.effect !== null)
    .map(([id, row]) => ({ label: nameOf(id), marks: [{ value: row.effect }] }));
  return (
    <Figure
      title="Card value"
      note="Points of win rate for each copy drawn in place of an average card of its deck. It is a correlation, and the intervals hold for all the cards together."
      legend={[ABOVE, UNSURE, BELOW]}
      numbers={numbersOf(table, 'Card', HEADS)}
      printsNumbers
      wide
    >
      {rows.length ? (
        <Rows rows={rows} format="difference" reference={0} most={16} />
      ) : (
        <p class="empty">The draw never varies, so no card has an effect to measure.</p>
      )}
    </Figure>
  );
}

function CardCharts({ level: { series, tables } }: { level: Level }): JSX.Element {
  return (
    <>
      {tables.cards && <CardValue table={tables.cards} />}
      <SeriesFigure
        series={series.games_by_length}
        title="Length of a game"
        note="The share of games that end in each turn."
        wide
      />
    </>
  );
}

function Matchups({ overall }: { overall: Reading }): JSX.Element | null {
  const table = overall.tables.matchups;
  if (!table) return null;
  const decks = Object.keys(table.columns);
  return (
    <Figure title="Matchups" note="How often the deck of each row beats that of each column.">
      <div class="scroll" tabIndex={0}>
        <table class="matchups" style={{ '--columns': decks.length }}>
          <thead>
            <tr>
              <td />
              {decks.map((deck) => (
                <th scope="col">{nameOf(deck, 'decks')}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {Object.entries(table.rows).map(([deck, row]) => (
              <tr>
                <th scope="row">{nameOf(deck, 'decks')}</th>
                {decks.map((other) => {
                  const { estimate } = intervalOf(row[other]);
                  return (
                    <td style={{ background: estimate === null ? undefined : heat(estimate) }}>
                      <Amount value={row[other]} format="share" />
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Figure>
  );
}

export const panels: ReportPanels = { Level: CardCharts, tables: ['cards', 'decks'], Overall: Matchups, advice };
