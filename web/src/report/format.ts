// Numbers as the report prints them.
import { number, sentence } from '../kit/words';
import type { Format, Interval, Knob, Value } from './data';

const THREE_DIGITS = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const EXACT = new Intl.NumberFormat('en', { maximumFractionDigits: 4, useGrouping: false });

const withMinus = (text: string): string => text.replace('-', '−');

export function intervalOf(value: Value | undefined): Interval {
  return typeof value === 'object' && value ? value : { estimate: value ?? null, low: null, high: null };
}

export const estimateOf = (value: Value | undefined): number => intervalOf(value).estimate ?? 0;

/** Nothing short of all or none is rounded to it. */
function percent(share: number): string {
  const size = Math.abs(share);
  const nearEdge = (size > 0 && size < 0.01) || (size > 0.99 && size < 1);
  return (100 * share).toFixed(nearEdge ? 1 : 0);
}

export function show(value: number | null | undefined, format: Format): string {
  if (value === null || value === undefined) return '–';
  if (format === 'share') return withMinus(`${percent(value)}%`);
  if (format === 'difference') return withMinus((value > 0 ? '+' : '') + number(Math.round(1000 * value) / 10));
  if (Math.abs(value) >= 100) return withMinus(number(Math.round(value)));
  return withMinus(
    Math.abs(value) < 0.01 ? THREE_DIGITS.format(Number(value.toPrecision(1))) : number(Number(value.toPrecision(3))),
  );
}

/** "55–68%" or "−3.1 to +4", and nothing where there is no interval. */
export function showRange(value: Value | undefined, format: Format): string {
  const { low, high } = intervalOf(value);
  if (low === null || high === null) return '';
  if (format === 'share') return `${percent(low)}–${percent(high)}%`;
  return `${show(low, format)}${low < 0 || format === 'difference' ? ' to ' : '–'}${show(high, format)}`;
}

export function showBoth(value: Value | undefined, format: Format): string {
  const range = showRange(value, format);
  return show(intervalOf(value).estimate, format) + (range && ` (${range})`);
}

export const metricFormat = (metric: string): Format => (metric === 'win_rate' ? 'share' : 'number');
export const changeFormat = (metric: string): Format => (metric === 'win_rate' ? 'difference' : 'number');
export const metricName = (metric: string): string => sentence(metric).toLowerCase();

/** The size of a change: "12 points", or "3.5". */
export function showChange(change: number, metric: string): string {
  const size = show(Math.abs(change), changeFormat(metric)).replace('+', '');
  return metric === 'win_rate' ? `${size} ${size === '1' ? 'point' : 'points'}` : size;
}

/** A value as it would be typed. */
export function showSetting(knob: Knob, value: number): string {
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
