// What the search found: typical play against the best, the best strategy, and what each piece adds to it.
import type { JSX } from 'preact';
import { count, number } from '../../kit/words';
import { BLUE, GREY } from '../colors';
import type { Best, ById, Level, Worth } from '../data';
import { estimateOf, listed, show, showMargin, showOutOfRange } from '../format';
import { levelName, nameOf, withNames } from '../page';
import { Amount, Figure, type Key } from '../parts/figure';
import { ABOVE, Rows, UNSURE, type Row } from '../parts/rows';
import { Watch } from '../parts/watch';
import { panelsOf } from '../ruleset';

const TYPICAL: Key = { label: 'Typical: the bot, after practice', color: GREY, shape: 'ring' };
const BEST: Key = { label: 'Best: the strategy that a search found', color: BLUE, shape: 'dot' };

const DOMINANT_RATIO = 1.4;

const BOUNDS = { at_least: 'at least', at_most: 'at most' };

function marginClause({ margin, margin_below: below, margin_above: above, score }: Best): string {
  if (!margin || score) return '';
  if (below) return `, and does not win even against 1/${number(1 / below)} of the enemy health, the least tried`;
  if (above) return `, and wins even against ${number(above)} times the enemy health, the most tried`;
  return `, and would win half against ${show(margin.estimate, 'number')} times the enemy health`;
}

export function TypicalAgainstBest({
  levels,
  endless,
}: {
  levels: [string, Level][];
  endless: boolean;
}): JSX.Element | null {
  const searched = levels.flatMap(([id, level]) =>
    level.best && level.endless === endless ? [{ id, level, best: level.best }] : [],
  );
  if (!searched.length) return null;
  const [measure, format] = endless ? (['score', 'number'] as const) : (['win_rate', 'share'] as const);
  const hasMargins = searched.some(({ best }) => best.margin);
  const rows = searched.map(({ id, level, best }) => ({
    label: levelName(id),
    aside: best.margin && `Margin ${showMargin(best)}`,
    marks: [
      { value: level[measure], as: TYPICAL },
      { value: best[measure], as: BEST },
    ],
  }));
  const numbers = {
    heads: ['Level', 'Typical', 'Best', ...(hasMargins ? ['Margin'] : [])],
    rows: searched.map(({ id, level, best }) => [
      levelName(id),
      <Amount value={level[measure]} format={format} />,
      <Amount value={best[measure]} format={format} />,
      ...(hasMargins ? [showOutOfRange(best) ?? <Amount value={best.margin} format="number" />] : []),
    ]),
  };
  const margins = hasMargins ? ' The margin is the factor on enemy health at which the best still wins half.' : '';
  return (
    <Figure
      title={endless ? 'Endless levels: typical against best' : 'Typical against best'}
      note={endless ? 'The mean score.' : `The share of games won.${margins}`}
      legend={[TYPICAL, BEST]}
      numbers={numbers}
    >
      <Rows rows={rows} format={format} most={8} domain={endless ? undefined : [0, 1]} />
    </Figure>
  );
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || !value) return [];
  return Object.entries(value).flatMap(([key, member]) => (key === 'do' || key === 'repeat' ? [] : textsIn(member)));
}

function limitsOf({ left_out: ids, tried: { pieces_unweighed: unweighed } }: Best): string {
  const leftOut = ids
    ? ` It left out ${count(ids.length, 'piece')} (${listed(ids.map((id) => nameOf(id)))}), so it cannot say that no play wins, or that a piece dominates.`
    : '';
  return leftOut + (unweighed ? ` It did not weigh ${count(unweighed, 'piece')} that this strategy uses.` : '');
}

export function BestStrategy({ id, best }: { id: string; best: Best }): JSX.Element {
  const { sentences: steps } = best;
  const { Plan } = panelsOf();
  const result = best.score
    ? `It scores ${show(best.score.estimate, 'number')}`
    : `It wins ${show(best.win_rate.estimate, 'share')} of ${count(best.games, 'fresh game')}`;
  const tried = `The search tried ${count(best.tried.strategies, 'strategy', 'strategies')} in ${count(best.tried.games, 'game')}.`;
  const ids = textsIn(best.strategy);
  return (
    <Figure title="The best strategy" note={`${result}${marginClause(best)}. ${tried}${limitsOf(best)}`} wide>
      <div class="strategy">
        <div>
          <ol class="journey">
            {steps.map((step) => (
              <li>
                <span class="what">{withNames(step, ids)}</span>
              </li>
            ))}
          </ol>
          <p class="rest">
            <span>{steps.length ? 'The bot decides the rest.' : 'No plan did better than the bot’s own play.'}</span>
            <Watch level={id} topic="best" label="Watch it" about="the best strategy" />
          </p>
          {steps.length > 0 && (
            <details>
              <summary>As content, to keep with a goal</summary>
              <code>{`strategies: {best: ${JSON.stringify(best.strategy).replace(/("(?:[^"\\]|\\.)*")|([:,])/g, (all, text?: string) => text ?? `${all} `)}}`}</code>
            </details>
          )}
        </div>
        {Plan && <Plan id={id} />}
      </div>
    </Figure>
  );
}

export function WorthFigure({ worth }: { worth: ById<Worth> }): JSX.Element {
  const isRatio = Object.values(worth).some(({ margin_ratio }) => margin_ratio);
  const format = isRatio ? 'number' : 'difference';
  const values = Object.entries(worth).map(([id, one]) => ({
    label: one.bound ? `${nameOf(id)}, ${BOUNDS[one.bound]}` : nameOf(id),
    value: one.margin_ratio ?? one.win_rate_lead,
  }));
  values.sort((a, b) => estimateOf(b.value) - estimateOf(a.value));
  const band: Row['band'] = isRatio ? [DOMINANT_RATIO, undefined] : undefined;
  const note = isRatio
    ? 'The margin of the best play with it, over that of the best play without it. At 1 it adds nothing, and the shading starts at 1.4, where it may dominate.'
    : 'The points of win rate that the best play loses without it.';
  const numbers = {
    heads: ['Piece', 'Worth'],
    rows: values.map(({ label, value }) => [label, <Amount value={value} format={format} />]),
  };
  return (
    <Figure title="What each piece adds" note={note} legend={[ABOVE, UNSURE]} numbers={numbers} wide>
      <Rows
        rows={values.map(({ label, value }) => ({ label, marks: [{ value }], band }))}
        format={format}
        reference={isRatio ? 1 : 0}
      />
    </Figure>
  );
}
