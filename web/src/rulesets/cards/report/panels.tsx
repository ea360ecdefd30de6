// The charts of card battles.
import type { JSX } from 'preact';
import { ORANGE } from '../../../kit/palette';
import { listed } from '../../../kit/words';
import { BLUE, heat } from '../../../report/colors';
import type { Level, Reading, Table } from '../../../report/data';
import { intervalOf } from '../../../report/format';
import { nameOf } from '../../../report/page';
import { Amount, Figure, Sheet, type Key } from '../../../report/parts/figure';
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

const TAKEN: Key = { label: 'Taken when offered', color: ORANGE };
const WON: Key = { label: 'Won when taken', color: BLUE };

function Offers({ table }: { table: Table }): JSX.Element {
  const rows = sortedRows(table, 'take_rate').map(([id, row]) => ({
    label: nameOf(id),
    marks: [
      { value: row.take_rate, as: TAKEN },
      { value: row.win_rate_when_taken, as: WON },
    ],
  }));
  const heads = { offered: 'Offers', take_rate: 'Taken', win_rate_when_taken: WON.label };
  return (
    <Figure
      title="Cards on offer"
      note="In typical play. It is a correlation."
      legend={[TAKEN, WON]}
      numbers={numbersOf(table, 'Card', heads)}
    >
      <Rows rows={rows} format="share" domain={[0, 1]} most={8} />
    </Figure>
  );
}

function OfferWorth({ table }: { table: Table }): JSX.Element {
  const isRatio = 'margin_ratio' in table.columns;
  const column = isRatio ? 'margin_ratio' : 'lead';
  const rows = sortedRows(table, column).map(([id, row]) => ({ label: nameOf(id), marks: [{ value: row[column] }] }));
  const measure = isRatio ? 'The factor on the margin' : 'Points of win rate';
  return (
    <Figure
      title="What taking a card is worth"
      note={`${measure} from taking it before all else, beside doing so with the median card.`}
      legend={[ABOVE, UNSURE, BELOW]}
      numbers={numbersOf(table, 'Card', { lead: 'Points', margin_ratio: 'Factor' })}
    >
      <Rows rows={rows} format={isRatio ? 'number' : 'difference'} reference={isRatio ? 1 : 0} />
    </Figure>
  );
}

const pairName = (pair: string): string => listed(pair.split(' + ').map((id) => nameOf(id)));

function Pairs({ table }: { table: Table }): JSX.Element {
  const heads = { win_rate: 'Won with both', excess: 'Excess, points', played: 'Games' };
  return (
    <Figure
      title="Pairs of cards"
      note="Those played by one seat in one game. The excess is what they win beyond what each goes with alone. It is a correlation."
      wide
    >
      <Sheet {...numbersOf(table, 'Cards', heads, pairName)} />
    </Figure>
  );
}

const hasRows = (table: Table | undefined): table is Table => Object.keys(table?.rows ?? {}).length > 0;

function CardCharts({ level: { series, tables } }: { level: Level }): JSX.Element {
  return (
    <>
      {tables.cards && <CardValue table={tables.cards} />}
      {hasRows(tables.offers) && <Offers table={tables.offers} />}
      {hasRows(tables.offer_worth) && <OfferWorth table={tables.offer_worth} />}
      {hasRows(tables.pairs) && <Pairs table={tables.pairs} />}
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

export const panels: ReportPanels = {
  Level: CardCharts,
  tables: ['cards', 'decks', 'offers', 'offer_worth', 'pairs'],
  Overall: Matchups,
  advice,
};
