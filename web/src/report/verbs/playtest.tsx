// The report of `playtest`.
import type { JSX } from 'preact';
import { seatName } from '../../kit/seats';
import { count, number } from '../../kit/words';
import type { Level, Playtest } from '../data';
import { estimateOf, show } from '../format';
import { byLevel, chartsOf, levelName, page } from '../page';
import { Findings, gather, sightingsOf, type Group } from '../parts/findings';
import { Frame, gamesFact, LevelPicker, seedRange, type Fact } from '../parts/frame';
import { panelsOf } from '../ruleset';
import { ablationSightings, ablationVerdict } from './ablation';
import { Difficulty } from './difficulty';
import { excuse, Goals, goalSightings } from './goals';
import { LevelReport } from './level';

function verdictOf({ goals }: Playtest, groups: readonly Group[]): string {
  const missed = goals.filter(({ standing }) => standing === 'missed').length;
  if (missed) return `${number(missed)} of ${count(goals.length, 'balance goal')} ${missed > 1 ? 'are' : 'is'} missed`;
  const [serious = 0, notable = 0] = ['bad', 'warn'].map(
    (tone) => groups.filter((group) => group.tone === tone).length,
  );
  if (serious) return count(serious, 'serious finding') + (notable ? `, and ${number(notable)} more worth a look` : '');
  return notable
    ? `Nothing serious, and ${count(notable, 'finding')} worth a look`
    : groups.length
      ? 'Nothing needs attention'
      : 'Nothing stands out in these games';
}

function spreadOf(levels: readonly [string, Level][]): string {
  const rate = ([, level]: [string, Level]): number => estimateOf(level.win_rate);
  const sorted = levels.filter(([id]) => !chartsOf(id)?.endless).sort((a, b) => rate(b) - rate(a));
  const [easiest, hardest] = [sorted[0], sorted.at(-1)];
  if (!easiest || !hardest) return '';
  const opening = `${page.game.real_time ? 'The bot' : seatName(0)} wins ${show(rate(easiest), 'share')} of its games`;
  if (rate(easiest) === rate(hardest)) return `${opening}${sorted.length > 1 ? ' on every level' : ''}.`;
  return `${opening} on ${levelName(easiest[0])}, down to ${show(rate(hardest), 'share')} on ${levelName(hardest[0])}.`;
}

function methodOf(): Fact[] {
  const weaker = page.charts.flatMap(({ strengths }) => strengths.slice(0, -1).map(({ games }) => games));
  const games = weaker.length
    ? `Each of the other strengths plays up to ${count(Math.max(...weaker), 'game')} of a level, for the chart of difficulty alone. `
    : '';
  const pairs = page.charts.some(({ paired }) => paired)
    ? 'Seeds come in pairs, with the same luck and the other seat going first.'
    : '';
  return [['Bots', `The greedy bot does what looks best now, from level 1, the weakest, to 10. ${games}${pairs}`]];
}

export function PlaytestReport({ report }: { report: Playtest }): JSX.Element {
  const levels = byLevel(report.levels);
  const { goals } = report;
  const ablations = levels.flatMap(([, { ablation }]) => (ablation ? [ablation] : []));
  const groups = gather([
    ...goalSightings(goals),
    ...levels.flatMap(([id, { ablation }]) => (ablation ? ablationSightings(id, ablation) : [])),
    ...levels.flatMap(([id, { findings }]) => sightingsOf(id, findings)).map((one) => excuse(one, goals)),
  ]);
  const games = levels.map(([, level]) => level.games);
  const met = goals.filter(({ standing }) => standing === 'met').length;
  const { Overall } = panelsOf();
  const overall = Overall && report.overall && <Overall overall={report.overall} />;
  return (
    <Frame
      kind={ablations.length ? 'Playtest, banning and forcing each piece' : 'Playtest'}
      verdict={ablations.length ? ablationVerdict(ablations) : verdictOf(report, groups)}
      detail={spreadOf(levels)}
      games={gamesFact(games)}
      seeds={seedRange(Math.max(0, ...games))}
      facts={goals.length ? [['Goals', `${number(met)} of ${number(goals.length)} met`]] : []}
      method={methodOf()}
    >
      {groups.length ? (
        <div class="overview">
          <section class="stack">
            <Findings groups={groups} />
            {overall}
          </section>
          <section class="stack">
            <h2>Difficulty</h2>
            <Difficulty />
          </section>
        </div>
      ) : (
        <section class="figures uneven">
          {overall}
          <Difficulty />
        </section>
      )}
      <LevelPicker levels={levels}>{(id, level) => <LevelReport id={id} level={level} />}</LevelPicker>
      {goals.length > 0 && (
        <section>
          <Goals goals={goals} />
        </section>
      )}
    </Frame>
  );
}
