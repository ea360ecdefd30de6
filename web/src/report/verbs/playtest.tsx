// The report of `playtest`.
import type { JSX } from 'preact';
import { seatName } from '../../kit/seats';
import { count, number } from '../../kit/words';
import type { Level, Playtest } from '../data';
import { estimateOf, listed, show } from '../format';
import { byLevel, levelName, page } from '../page';
import { Findings, gather, sightingsOf, type Group } from '../parts/findings';
import { Frame, gamesFact, LevelPicker, seedRange, type Fact } from '../parts/frame';
import { panelsOf } from '../ruleset';
import { ablationSightings, ablationVerdict } from './ablation';
import { TypicalAgainstBest } from './best';
import { Difficulty } from './difficulty';
import { excuse, Goals, goalSightings } from './goals';
import { LevelReport } from './level';

const CLAIMS_IN_HEADLINE = 2;
const LONGEST_HEADLINE = 60;

function verdictOf({ goals }: Playtest, groups: readonly Group[]): string {
  const missed = goals.filter(({ standing }) => standing === 'missed').length;
  if (missed) return `${number(missed)} of ${count(goals.length, 'balance goal')} ${missed > 1 ? 'are' : 'is'} missed`;
  const [serious = 0, notable = 0] = ['bad', 'warn'].map(
    (tone) => groups.filter((group) => group.tone === tone).length,
  );
  const claims = groups.slice(0, Math.min(serious, CLAIMS_IN_HEADLINE)).map(({ claim }) => claim);
  if (claims.join().length > LONGEST_HEADLINE) claims.length = 1;
  if (serious > claims.length) claims.push(count(serious - claims.length, 'more serious finding'));
  if (serious) return claims.join('; ');
  return notable
    ? `Nothing serious, and ${count(notable, 'finding')} worth a look`
    : groups.length
      ? 'Nothing needs attention'
      : 'Nothing stands out in these games';
}

/** "wins 80% of its games on A, down to 20% on B". */
function winsOf(rates: readonly [string, number][]): string {
  const sorted = [...rates].sort((a, b) => b[1] - a[1]);
  const [easiest, hardest] = [sorted[0], sorted.at(-1)];
  if (!easiest || !hardest) return '';
  const opening = `wins ${show(easiest[1], 'share')} of its games`;
  if (easiest[1] === hardest[1]) return `${opening}${sorted.length > 1 ? ' on every level' : ''}.`;
  return `${opening} on ${levelName(easiest[0])}, down to ${show(hardest[1], 'share')} on ${levelName(hardest[0])}.`;
}

function spreadOf(levels: readonly [string, Level][]): string {
  const winnable = levels.filter(([, { endless }]) => !endless);
  const typical = winsOf(winnable.map(([id, level]) => [id, estimateOf(level.win_rate)]));
  const best = winsOf(
    winnable.flatMap(([id, level]): [string, number][] => (level.best ? [[id, estimateOf(level.best.win_rate)]] : [])),
  );
  const who = page.game.real_time || page.game.battles ? (best ? 'A typical player' : 'The bot') : seatName(0);
  return typical && `${who} ${typical}${best && ` The best strategy found ${best}`}`;
}

/** Said beside the verdict, which has fewer findings for it. */
function leftOutOf(levels: readonly [string, Level][]): string {
  const counts = levels.flatMap(([id, { best }]) =>
    best?.left_out ? [`${count(best.left_out.length, 'piece')} on ${levelName(id)}`] : [],
  );
  return counts.length ? ` The search left out ${listed(counts)}, so some faults may have been missed.` : '';
}

function methodOf(isSearched: boolean): Fact[] {
  const weaker = page.charts.flatMap(({ strengths }) => strengths.slice(0, -1).map(({ games }) => games));
  const games = weaker.length
    ? `Each of the other strengths plays up to ${count(Math.max(...weaker), 'game')} of a level, for the chart of difficulty alone. `
    : '';
  const pairs = page.charts.some(({ paired }) => paired)
    ? 'Seeds come in pairs, with the same luck and the other seat going first.'
    : '';
  const bots = `The planner bot practises on each level first. The greedy bot does what looks best now, from level 1, the weakest, to 10. ${games}${pairs}`;
  const search =
    'A search plays many strategies and keeps the best, which is then measured on seeds that it never saw. A person may still find a better one.';
  return [['Bots', bots], ...(isSearched ? [['The search', search] as Fact] : [])];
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
  const difficulty = (
    <>
      <TypicalAgainstBest levels={levels} endless={false} />
      <TypicalAgainstBest levels={levels} endless />
      <Difficulty />
    </>
  );
  return (
    <Frame
      kind={ablations.length ? 'Playtest, banning and forcing each piece' : 'Playtest'}
      verdict={ablations.length && groups[0]?.tone !== 'bad' ? ablationVerdict(ablations) : verdictOf(report, groups)}
      detail={spreadOf(levels) + leftOutOf(levels)}
      games={gamesFact(games)}
      seeds={seedRange(Math.max(0, ...games))}
      facts={goals.length ? [['Goals', `${number(met)} of ${number(goals.length)} met`]] : []}
      method={methodOf(levels.some(([, { best }]) => best))}
    >
      {groups.length ? (
        <div class="overview">
          <section class="stack">
            <Findings groups={groups} />
            {overall}
          </section>
          <section class="stack">
            <h2>Difficulty</h2>
            {difficulty}
          </section>
        </div>
      ) : (
        <section class="figures uneven">
          {difficulty}
          {overall}
        </section>
      )}
      <LevelPicker levels={levels} first={levels.findIndex(([id]) => id === groups[0]?.sightings[0]?.level)}>
        {(id, level) => <LevelReport id={id} level={level} />}
      </LevelPicker>
      {goals.length > 0 && (
        <section>
          <Goals goals={goals} />
        </section>
      )}
    </Frame>
  );
}
