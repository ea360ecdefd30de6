// The live verdict: each level before and after the edit, and what the search has found.
import type { JSX } from 'preact';
import { count, sentence } from '../../kit/words';
import type { Comparison, Interval } from '../../report/data';
import { changeFormat, metricFormat, show, showBoth, showRange, whyChosen } from '../../report/format';
import { useStudio } from '../context';
import { Message } from '../forms/message';
import { useWatched } from '../model/watched';
import { Framed, Playing } from '../screens/framed';
import { SignButton } from '../sign';
import { Findings } from './findings';
import type { Baseline, Figures, LevelVerdict } from './judge';

function Range({ value, kind }: { value: Interval; kind: string }): JSX.Element {
  const percent = (share: number | null): string => `${String(100 * (share ?? 0))}%`;
  const width = percent((value.high ?? 0) - (value.low ?? 0));
  return (
    <span class={`range ${kind}`}>
      <i style={{ left: percent(value.low), width }} />
      <b style={{ left: percent(value.estimate) }} />
    </span>
  );
}

function Change({ comparison }: { comparison: Comparison }): JSX.Element {
  const { verdict, metric, difference, original, changed } = comparison;
  if (verdict === 'untested') return <p class="change">No game used what was changed.</p>;
  const words = { higher: 'is higher', lower: 'is lower', same: 'is the same', inconclusive: 'has no clear change' }[
    verdict
  ];
  const amount = `${showBoth(difference, changeFormat(metric))}${metric === 'win_rate' ? ' points' : ''}`;
  const values = [original, changed].map(({ value }) => show(value.estimate, metricFormat(metric))).join(' → ');
  return (
    <p class={`change ${verdict}`} title={whyChosen(comparison)}>
      <b>
        {sentence(metric)} {words}
      </b>{' '}
      <span>{metric === 'win_rate' ? amount : `${values}, ${amount}`}</span>
    </p>
  );
}

function Standing({ figures: { winRate, score, comparison, games, isQuick } }: { figures: Figures }): JSX.Element {
  const [value, format] = score ? ([score, 'number'] as const) : ([winRate, 'share'] as const);
  const before = score ? comparison?.original.value : comparison?.original.win_rate;
  return (
    <>
      <p class="standing">
        {before && <span class="was">{show(before.estimate, format)} → </span>}
        <b>{show(value.estimate, format)}</b> {score ? 'score' : 'won'}
        <small title={isQuick ? 'A first look, by a bot that has not practised.' : undefined}>
          {[showRange(value, format), isQuick ? 'first look' : count(games, 'game')].filter(Boolean).join(' · ')}
        </small>
      </p>
      {!score && (
        <div class="ranges" aria-hidden="true">
          {before && <Range value={before} kind="before" />}
          <Range value={winRate} kind="after" />
        </div>
      )}
      {comparison && <Change comparison={comparison} />}
    </>
  );
}

function LevelCard({ id, verdict }: { id: string; verdict: LevelVerdict }): JSX.Element {
  const { project, judge, show: showDialog } = useStudio();
  const { figures, search, failure, isStale, isSearchStale } = verdict;
  const name = project.levelName(id);
  const isFocus = judge.focus === id;
  const working = judge.working?.level === id ? judge.working : undefined;
  const findings = search && !isSearchStale ? search.level.findings.length : 0;
  const report = <Framed title={`Report on ${name}`} address={`report?job=${String(search?.job)}`} />;
  return (
    <section class="verdict" aria-label={name} aria-current={isFocus} data-stale={isStale && figures !== undefined}>
      <header>
        <button class="bare" onClick={() => judge.attendTo(id)}>
          {name}
        </button>
        {!isFocus && findings > 0 && <span class="tally">{count(findings, 'finding')}</span>}
        {search?.page && <SignButton sign="report" label={`Report on ${name}`} onClick={() => showDialog(report)} />}
        <SignButton sign="play" label={`Play ${name}`} onClick={() => showDialog(<Playing level={id} />)} />
      </header>
      <div class="verdict-figures">
        {figures ? <Standing figures={figures} /> : !failure && <p class="muted">Waiting for its first games</p>}
      </div>
      {failure && (
        <p class="complaint error">
          <Message text={failure} />
        </p>
      )}
      {isFocus && search && <Findings level={id} search={search} isStale={isSearchStale} />}
      {isFocus && isSearchStale && !failure && (
        <p class="muted coming">
          {working?.searches ? 'Searching for the best strategy…' : 'The search’s findings will follow.'}
        </p>
      )}
      {working && <progress aria-label="Playing" value={working.share} />}
    </section>
  );
}

export function VerdictPane(): JSX.Element {
  const { judge, project } = useStudio();
  useWatched(judge);
  return (
    <aside class="verdicts" aria-label="Verdict">
      <header>
        <h2>Verdict</h2>
        <span class="muted">
          {judge.isPaused ? 'Paused' : judge.working ? 'Bots are playing' : project.loaded && 'Up to date'}
        </span>
        <button onClick={() => judge.pause(!judge.isPaused)}>{judge.isPaused ? 'Resume' : 'Pause'}</button>
      </header>
      {judge.hasBefore && (
        <select
          aria-label="Compare with"
          value={judge.baseline}
          onChange={(event) => judge.compareWith(event.currentTarget.value as Baseline)}
        >
          <option value="edit">Against the game before the last edit</option>
          <option value="opening">Against the game as it was opened</option>
        </select>
      )}
      {!project.loaded && <p class="muted">The bots start once the game has no errors.</p>}
      {[...judge.levels].map(([id, verdict]) => (
        <LevelCard key={id} id={id} verdict={verdict} />
      ))}
      <small class="muted">
        Wins are those of the first seat. Ranges are 95% intervals. Bots show where to look; only people can say what is
        fun.
      </small>
    </aside>
  );
}
