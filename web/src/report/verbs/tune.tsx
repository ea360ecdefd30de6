// The report of `tune`.
import * as Plot from '@observablehq/plot';
import type { JSX } from 'preact';
import { count, number, sentence } from '../../kit/words';
import { BLUE, GREY, PAPER } from '../colors';
import { options } from '../command';
import type { Knob, Probe, Target, Tune } from '../data';
import { theMetric, show, showBoth, showSetting, sum } from '../format';
import { byLevel, levelName } from '../page';
import { Amount, Figure, Sheet, type Key } from '../parts/figure';
import { Badge, Code, Frame, LevelPicker, seedRange } from '../parts/frame';
import { bottomAxis, Chart, valueAxis } from '../parts/plot';
import { Rows } from '../parts/rows';

const BEFORE: Key = { label: 'Before', color: GREY, shape: 'ring' };
const AFTER: Key = { label: 'After, on fresh seeds', color: BLUE, shape: 'dot' };
const TRIED: Key = { label: 'Tried', color: GREY, shape: 'ring' };
const CHOSEN: Key = { label: 'Chosen', color: BLUE, shape: 'dot' };

interface Aim extends Target {
  level: string;
  metric: string;
}

function Search({ report: { vary: knobs, best, search }, aim }: { report: Tune; aim: Aim }): JSX.Element {
  const { level, metric, wanted, tolerance, format } = aim;
  const own = search.filter(
    (probe) => probe.level === level && probe.metric === metric && probe.value.estimate !== null,
  );
  const vary = knobs.filter(({ path }) => own[0]?.at[path] !== undefined);
  const only = vary.length === 1 ? vary[0] : undefined;
  const settingsOf = ({ at }: Probe): string[] => vary.map((knob) => showSetting(knob, at[knob.path] ?? 0));
  const probes = own.map((probe, index) => ({
    ...probe,
    ...probe.value,
    x: only ? probe.at[only.path] : index + 1,
    chosen: vary.every(({ path }) => probe.at[path] === best[path]),
  }));
  type Shown = (typeof probes)[number];
  const color = ({ chosen }: Shown): string => (chosen ? BLUE : GREY);
  const title = (probe: Shown): string => `${settingsOf(probe).join(', ')}: ${showBoth(probe.value, format)}`;
  const tickFormat = (x: number): string => (only ? showSetting(only, x) : Number.isInteger(x) ? number(x) : '');
  const draw = (width: number): Plot.PlotOptions => ({
    height: 280,
    x: {
      ...bottomAxis(only?.path ?? 'Settings, in the order tried'),
      inset: 12,
      ticks: width < 500 ? 4 : 9,
      tickFormat,
    },
    y: valueAxis(format, format === 'share' ? [0, 1] : undefined),
    marks: [
      Plot.rect([0], { y1: wanted - tolerance, y2: wanted + tolerance, fill: BLUE, fillOpacity: 0.13 }),
      Plot.ruleX(probes, { x: 'x', y1: 'low', y2: 'high', stroke: color, strokeWidth: 1.5 }),
      Plot.dot(probes, {
        x: 'x',
        y: 'estimate',
        r: 4,
        stroke: color,
        fill: ({ chosen }: Shown) => (chosen ? BLUE : PAPER),
        sort: 'chosen',
        title,
      }),
    ],
  });
  const numbers = {
    heads: [...vary.map(({ path }) => path), 'Games', sentence(metric)],
    rows: probes.map((probe) => [
      ...settingsOf(probe),
      probe.games ? number(probe.games) : '–',
      <Amount value={probe.value} format={format} />,
    ]),
  };
  return (
    <Figure
      title={`The search for ${theMetric(metric)}`}
      note="The band is the target. A setting gets only as many games as it takes to tell on which side it lies."
      legend={[TRIED, CHOSEN]}
      numbers={numbers}
      printsNumbers
      wide
    >
      <Chart draw={draw} />
    </Figure>
  );
}

function Targets({ metric, aims }: { metric: string; aims: Aim[] }): JSX.Element {
  const format = aims[0]?.format ?? 'number';
  const standing = ({ reached, confirmed, games_needed }: Aim): JSX.Element =>
    confirmed.estimate === null ? (
      <Badge tone="note">Not measured</Badge>
    ) : games_needed ? (
      <Badge tone="warn">Needs more games</Badge>
    ) : (
      <Badge tone={reached ? 'good' : 'bad'}>{reached ? 'Reached' : 'Not reached'}</Badge>
    );
  const rows = aims.map((aim) => ({
    label: levelName(aim.level),
    aside: standing(aim),
    marks: [
      { value: aim.before, as: BEFORE },
      { value: aim.confirmed, as: AFTER },
    ],
    band: [aim.wanted - aim.tolerance, aim.wanted + aim.tolerance] as [number, number],
  }));
  const numbers = {
    heads: ['Level', 'Wanted', 'Before', 'After', 'Standing'],
    rows: aims.map((aim) => [
      levelName(aim.level),
      show(aim.wanted, format),
      <Amount value={aim.before} format={format} />,
      <Amount value={aim.confirmed} format={format} />,
      standing(aim),
    ]),
  };
  return (
    <Figure
      title={sentence(theMetric(metric).replace(/^the /, ''))}
      note="The band is the target."
      legend={[BEFORE, AFTER]}
      numbers={numbers}
    >
      <Rows rows={rows} format={format} domain={format === 'share' ? [0, 1] : undefined} />
    </Figure>
  );
}

function Values({ report: { vary, best, changes, written, reached } }: { report: Tune }): JSX.Element {
  const rowOf = (knob: Knob): (string | JSX.Element)[] => [
    <code>{knob.path}</code>,
    `${showSetting(knob, knob.low)} to ${showSetting(knob, knob.high)}`,
    knob.current === undefined ? '–' : showSetting(knob, knob.current),
    <b>{showSetting(knob, best[knob.path] ?? 0)}</b>,
  ];
  const note = written?.length
    ? `Written to ${written.join(', ')}.`
    : reached
      ? 'Add --write to put them into the game’s files.'
      : 'No file was changed.';
  return (
    <Figure title={reached ? 'The values' : 'The nearest values'} note={note}>
      <Sheet heads={['Number', 'Range', 'Was', 'Best']} rows={vary.map(rowOf)} />
      <p class="edits">
        To try them with any verb: <Code lines={[options('set', changes)]} />
      </p>
    </Figure>
  );
}

const isOutOfReach = (aim: Aim): boolean => !aim.reached && !aim.games_needed;

function verdictOf({ vary, best, reached, interrupted }: Tune, aims: Aim[]): string {
  if (interrupted) return 'The search had not finished';
  const missed = aims.filter(isOutOfReach).length;
  if (!reached && !missed) return 'More games are needed to tell';
  if (!reached)
    return aims.length > 1
      ? `${number(missed)} of ${count(aims.length, 'target')} ${missed > 1 ? 'are' : 'is'} out of reach`
      : 'The target is out of reach';
  const moved = vary.filter(({ path, current }) => best[path] !== current);
  const [knob] = moved;
  if (!knob) return 'No change is needed';
  if (moved.length > 1)
    return `Change ${count(moved.length, 'number')} to meet ${aims.length > 1 ? 'every' : 'the'} target`;
  return `${knob.factor ? 'Multiply' : 'Set'} ${knob.path} ${knob.factor ? 'by' : 'to'} ${showSetting({ ...knob, factor: false }, best[knob.path] ?? 0)}`;
}

function detailOf({ reached, interrupted }: Tune, aims: Aim[]): string {
  if (interrupted) return 'These values are not confirmed.';
  const aim = aims.find(isOutOfReach) ?? aims.find((one) => !one.reached) ?? aims[0];
  if (!aim) return '';
  const { format } = aim;
  const result = `${reached ? 'That brings' : 'The nearest values bring'} ${theMetric(aim.metric)} on ${levelName(aim.level)} from ${show(aim.before.estimate, format)} to ${showBoth(aim.confirmed, format)}, measured on fresh seeds. The target is ${show(aim.wanted, format)}.`;
  if (aim.flat) {
    const other = aim.better_metric ? `aim at ${aim.better_metric}, which does move, or vary` : 'vary';
    return `${result} The values tried do not move it, so ${other} another number.`;
  }
  if (aim.games_needed) return `${result} About ${count(aim.games_needed, 'game')} should settle it.`;
  return reached ? result : `${result} Widen a range, or vary another number too.`;
}

export function TuneReport({ report }: { report: Tune }): JSX.Element {
  const levels = byLevel(report.levels);
  const aimsOf = (level: string, targets: Record<string, Target>): Aim[] =>
    Object.entries(targets).map(([metric, target]) => ({ ...target, level, metric }));
  const aims = levels.flatMap(([id, { targets }]) => aimsOf(id, targets));
  const fresh = levels[0]?.[1].games ?? 0;
  return (
    <Frame
      kind="Tuning"
      verdict={verdictOf(report, aims)}
      detail={detailOf(report, aims)}
      games={
        fresh
          ? `${number(sum(report.search.map(({ games }) => games)))} to search, ${number(fresh * aims.length)} to confirm`
          : `At ${count(report.search.length, 'setting')}`
      }
      seeds={fresh ? `${seedRange(fresh)}, then ${seedRange(fresh, fresh + (fresh % 2))}` : `From ${seedRange(1)}`}
      method={[
        [
          'Fresh seeds',
          'The best of many tries is partly luck, so the answer is measured again on seeds that the search never played. A target is reached if that interval comes within its band, and rules out a miss four times as wide.',
        ],
      ]}
    >
      <section class="figures">
        <Values report={report} />
        {[...new Set(aims.map(({ metric }) => metric))].map((metric) => (
          <Targets metric={metric} aims={aims.filter((aim) => aim.metric === metric)} />
        ))}
      </section>
      <LevelPicker levels={levels}>
        {(id, { targets }) => aimsOf(id, targets).map((aim) => <Search report={report} aim={aim} />)}
      </LevelPicker>
    </Frame>
  );
}
