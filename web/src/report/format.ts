// Numbers as the report prints them.
import { number, sentence } from '../kit/words';
import type { Best, Format, Interval, Knob, MarginRange, Measured, Value } from './data';

const EXACT = new Intl.NumberFormat('en', { maximumFractionDigits: 4, useGrouping: false });

export function intervalOf(value: Value | undefined): Interval {
  return typeof value === 'object' && value ? value : { estimate: value ?? null, low: null, high: null };
}

export const estimateOf = (value: Value | undefined): number => intervalOf(value).estimate ?? 0;

/** As the terminal rounds, a half to the even side; but nothing short of all or none is rounded to it. */
function percent(share: number): string {
  const exact = 100 * share;
  const whole = exact % 1 === 0.5 ? 2 * Math.round(exact / 2) : Math.round(exact);
  if (whole === exact || whole % 100 !== 0) return String(whole);
  return Math.min(Math.max(exact, 0.1), 99.9).toFixed(1);
}

function rounded(value: number): string {
  const size = Math.abs(value);
  if (size >= 100) return number(Math.round(value));
  return size < 0.01 ? EXACT.format(Number(value.toPrecision(1))) : number(Number(value.toPrecision(3)));
}

export function show(value: number | null | undefined, format: Format): string {
  if (value === null || value === undefined) return '–';
  const size = Math.abs(value);
  const text =
    format === 'share'
      ? `${percent(size)}%`
      : format === 'difference'
        ? number(Math.round(1000 * size) / 10)
        : rounded(size);
  const plus = format === 'difference' || format === 'change' ? '+' : '';
  return (text === '0' ? '' : value < 0 ? '−' : plus) + text;
}

/** "55–68%" or "−3.1 to +4", and nothing where there is no spread to tell. */
export function showRange(value: Value | undefined, format: Format): string {
  const { low, high } = intervalOf(value);
  const [from, to] = [show(low, format), show(high, format)];
  if (low === null || high === null || from === to) return '';
  if (format === 'share') return `${from.slice(0, -1)}–${to}`;
  return `${from}${low >= 0 && format === 'number' ? '–' : ' to '}${to}`;
}

export function showBoth(value: Value | undefined, format: Format): string {
  const range = showRange(value, format);
  return show(intervalOf(value).estimate, format) + (range && ` (${range})`);
}

/** "under 1/32" or "over 32", and nothing for a margin that was measured. */
export function showOutOfRange({ margin_below: below, margin_above: above }: MarginRange): string | undefined {
  return below ? `under 1/${number(1 / below)}` : above ? `over ${number(above)}` : undefined;
}

export function showMargin(best: Best): string {
  return showOutOfRange(best) ?? `×${show(best.margin?.estimate, 'number')}`;
}

/** To four decimals, for where rounding would hide a difference. */
export function showExactly(value: number, format: Format): string {
  return (
    EXACT.format(format === 'share' || format === 'difference' ? 100 * value : value) + (format === 'share' ? '%' : '')
  );
}

export const metricFormat = (metric: string): Format => (metric === 'win_rate' ? 'share' : 'number');
export const changeFormat = (metric: string): Format => (metric === 'win_rate' ? 'difference' : 'change');

/** "the win rate", or a plural with no article. */
export function theMetric(metric: string): string {
  if (metric.endsWith('.worth')) return `the worth of ${metric.slice(0, -'.worth'.length)}`;
  return (metric.endsWith('s') ? '' : 'the ') + sentence(metric).toLowerCase();
}

const METRIC_REASONS = {
  endless: 'An endless level cannot be won',
  always_won: 'Where every game is won the win rate cannot move',
  never_won: 'Where every game is lost the win rate cannot move',
};

/** Empty unless the lab chose the metric. */
export function whyChosen({ metric, metric_reason: reason }: Measured): string {
  return reason ? `${METRIC_REASONS[reason]}, so the measure there is ${theMetric(metric)}.` : '';
}

/** The size of a change: "12 points", or "3.5". */
export function showChange(change: number, metric: string): string {
  const size = show(Math.abs(change), changeFormat(metric)).replace('+', '');
  return metric === 'win_rate' ? `${size} ${size === '1' ? 'point' : 'points'}` : size;
}

/** A value as it would be typed. */
export function showSetting(knob: Pick<Knob, 'factor'>, value: number): string {
  return (knob.factor ? '×' : '') + EXACT.format(value);
}

const LIST = new Intl.ListFormat('en-GB');

/** "A, B and 3 more". */
export function listed(names: readonly string[], most = 3): string {
  return LIST.format(
    names.length > most + 1 ? [...names.slice(0, most), `${number(names.length - most)} more`] : names,
  );
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
