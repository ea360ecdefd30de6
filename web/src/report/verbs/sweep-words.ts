// A sweep's answer in sentences. For the win rate that is where half the games are won, and for any other metric how it moves.
import { sentence } from '../../kit/words';
import type { Curve, Knob, Sweep, SweptLevel } from '../data';
import { estimateOf, listed, metricFormat, show, showSetting, theMetric, whyChosen } from '../format';
import { levelName } from '../page';
import { botsName, levelsName } from '../parts/frame';
import { near } from './sweep-charts';

type Levels = [string, SweptLevel][];
type Answer = [verdict: string, detail: string];

const curvesOf = (levels: Levels): (Curve & { id: string })[] =>
  levels.flatMap(([id, { curves }]) => curves.map((curve) => ({ id, ...curve })));

function presentText({ current, factor, path }: Knob): string {
  return current === undefined || factor ? '' : `${path} is ${showSetting({ factor }, current)} now.`;
}

function whereHalfIsWon({ vary: [across, down] }: Sweep, levels: Levels): Answer {
  const all = curvesOf(levels);
  const crossing = all.flatMap(({ half, ...curve }) =>
    typeof half?.estimate === 'number' ? [{ ...curve, at: half.estimate }] : [],
  );
  if (!crossing.length) {
    const above = all.filter(({ points }) => estimateOf(points[0]?.win_rate) >= 0.5).length;
    const side = above === all.length ? 'At least half' : 'Under half of';
    const verdict =
      above && above < all.length
        ? 'The win rate never crosses a half along this range'
        : `${side} the games are won throughout`;
    return [verdict, betterMetric(levels) ?? `Try a wider range of ${across.path}.`];
  }
  const values = crossing.map(({ at }) => at);
  const [least, most] = [Math.min(...values), Math.max(...values)].map((at) => near(across, at));
  const verdict = `Half the games are won with ${across.path} at ${[...new Set([least, most])].join(' to ')}`;
  if (down) return [verdict, least === most ? '' : `Where in that range depends on ${down.path}.`];
  const whose = ({ id, bots }: (typeof crossing)[number]): string =>
    levels.length < all.length
      ? `for ${botsName(bots)}${levels.length > 1 ? ` on ${levelName(id)}` : ''}`
      : `on ${levelName(id)}`;
  const each =
    all.length > 1 ? `That is ${listed(crossing.map((one) => `${near(across, one.at)} ${whose(one)}`))}. ` : '';
  return [verdict, each + presentText(across)];
}

function betterMetric(levels: Levels): string | undefined {
  const better = levels.map(([, level]) => level.better_metric).find(Boolean);
  return better && `Try --metric ${better}, which does move here.`;
}

function howItMoves({ vary: [across, down] }: Sweep, metric: string, levels: Levels): Answer {
  const curves = curvesOf(levels);
  const format = metricFormat(metric);
  const what = sentence(theMetric(metric));
  const verb = (stem: string): string => (metric.endsWith('s') ? stem : `${stem}s`);
  const points = curves.flatMap(({ second, points }) => points.map((point) => ({ ...point, second })));
  const sorted = points.sort((a, b) => estimateOf(a.value) - estimateOf(b.value));
  const [least, most] = [sorted[0], sorted.at(-1)];
  const shown = (point: Curve['points'][number] | undefined): string => show(point?.value.estimate, format);
  const span = `from ${shown(least)} to ${shown(most)}`;
  const trends = new Set(curves.map(({ trend }) => trend).filter((trend) => trend !== 'flat'));

  if (shown(least) === shown(most) || (!down && !trends.size)) {
    const paths = listed([across.path, ...(down ? [down.path] : [])]);
    const advice = betterMetric(levels) ?? 'Try another number, or values further from these.';
    return [`${what} ${verb('show')} no clear change with ${paths}`, advice];
  }
  if (down) {
    const where = (point: typeof least): string =>
      `${across.path} at ${showSetting(across, point?.at ?? 0)} and ${down.path} at ${showSetting(down, point?.second ?? 0)}`;
    return [`${what} ${verb('range')} ${span}`, `The least is with ${where(least)}, and the most with ${where(most)}.`];
  }
  const [trend] = trends;
  const grows = `as ${across.path} goes from ${showSetting(across, across.low)} to ${showSetting(across, across.high)}`;
  if (trends.size > 1 || trend === 'mixed') return [`${what} ${verb('range')} ${span} ${grows}`, presentText(across)];
  const moves = verb(trend === 'rises' ? 'rise' : 'fall');
  const only = curves.length === 1 ? curves[0]?.points : undefined;
  if (only) return [`${what} ${moves} from ${shown(only[0])} to ${shown(only.at(-1))} ${grows}`, presentText(across)];
  const moved = [...new Set(curves.filter((curve) => curve.trend === trend).map(({ id }) => id))];
  const on = moved.length < levels.length ? ` on ${levelsName(moved)}` : '';
  return [`${what} ${moves}${on} ${grows}`, presentText(across)];
}

/** Where levels have metrics of their own, the one that most have is the headline, and the others follow. */
export function answerOf(report: Sweep, levels: Levels): Answer {
  const groups = [...new Set(levels.map(([, { metric }]) => metric))]
    .map((metric) => ({ metric, own: levels.filter(([, level]) => level.metric === metric) }))
    .sort((a, b) => b.own.length - a.own.length);
  const [[verdict, detail] = ['Nothing was swept', ''], ...others] = groups.map(({ metric, own }): Answer => {
    const [answer, advice] = metric === 'win_rate' ? whereHalfIsWon(report, own) : howItMoves(report, metric, own);
    const on = groups.length > 1 ? `On ${levelsName(own.map(([id]) => id))}, ` : '';
    return [on ? on + answer.charAt(0).toLowerCase() + answer.slice(1) : answer, advice];
  });
  const reasons = new Set(levels.map(([, level]) => whyChosen(level)));
  return [verdict, [detail, ...others.map(([answer]) => `${answer}.`), ...reasons].filter(Boolean).join(' ')];
}
