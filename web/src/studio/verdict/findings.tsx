// What the search found on a level, each with a game to watch and a way to the number behind it.
import type { JSX } from 'preact';
import { count, sentence } from '../../kit/words';
import { ReplayDialog } from '../../player/replay-dialog';
import { ADVICE } from '../../report/advice';
import type { Finding } from '../../report/data';
import { show, showBoth, showMargin } from '../../report/format';
import { useStudio } from '../context';
import type { Project } from '../model/project';
import { own, parsePath, type Path } from '../model/values';
import { Sign } from '../sign';
import type { Search } from './judge';
import { Tuning } from './tuning';

function Watch({
  search: { page },
  topic,
  title,
}: {
  search: Search;
  topic: string;
  title: string;
}): JSX.Element | null {
  const studio = useStudio();
  const clip = page?.clips.find((one) => one.topic === topic);
  const take = page?.takes[clip?.take ?? -1];
  if (!page || !clip || !take) return null;
  const watch = (): void => {
    const recording = take.before + (page.packs[take.pack] ?? '') + take.after;
    const address = (path: string): string | undefined => own(page.assets, path);
    studio.show(
      <ReplayDialog {...{ recording, title, address }} position={clip.position} onClose={() => studio.show()} />,
    );
  };
  return (
    <button onClick={watch}>
      <Sign name="play" /> Watch
    </button>
  );
}

/** The number that the lab would change, or else the piece or level that the finding is about. */
function pathOf(project: Project, level: string, { tune, subject, pieces = [] }: Finding): Path {
  if (tune) return parsePath(tune.vary.slice(0, tune.vary.lastIndexOf('=')));
  for (const id of [...(subject === undefined ? [] : [subject]), ...pieces]) {
    const section = ['templates', ...project.sections].find((one) => project.has(one, id));
    if (section) return [section, id];
  }
  return [project.sections.find((section) => project.has(section, level)) ?? 'levels', level];
}

function FindingCard(props: { level: string; search: Search; finding: Finding; index: number }): JSX.Element {
  const { level, search, finding, index } = props;
  const { project, reveal, show: showDialog } = useStudio();
  const { code, subject, pieces = [], remedy, tune } = finding;
  const ids = new Set([subject, ...pieces]);
  const named = finding.text.replace(/[\p{L}\p{N}_-]+/gu, (word) =>
    ids.has(word) && project.has('templates', word) ? project.look('templates', word).name : word,
  );
  const text = named.charAt(0).toUpperCase() + named.slice(1);
  const path = pathOf(project, level, finding);
  const [section = '', id = ''] = path.map(String);
  const tuning = (): void =>
    showDialog(<Tuning slot={project.definition(section, id).at(...path.slice(2))} suggested={tune} />);
  return (
    <li class={`found ${own(ADVICE, code)?.tone ?? 'note'}`}>
      <b>{sentence(code)}</b>
      <p title={remedy}>{text}</p>
      {remedy && !tune && <p>{remedy}</p>}
      <div class="found-actions">
        <Watch search={search} topic={`findings/${String(index)}`} title={text} />
        <button onClick={() => reveal(path)}>
          {tune ? `Its ${String(path.at(-1))}` : project.look(section, id).name} <Sign name="right" />
        </button>
        {tune && <button onClick={tuning}>Tune it</button>}
      </div>
    </li>
  );
}

export function Findings({ level, search, isStale }: { level: string; search: Search; isStale: boolean }): JSX.Element {
  const { best, findings } = search.level;
  const failing = search.goals.filter(({ standing }) => standing !== 'met');
  return (
    <ul class="founds" aria-label="Findings" data-stale={isStale}>
      {failing.map(({ metric, value, min, max, format, standing }, index) => (
        <li key={index} class={standing === 'missed' ? 'found bad' : 'found warn'}>
          <b>{standing === 'missed' ? 'A goal is missed' : 'A goal is in doubt'}</b>
          <p>
            {sentence(metric)} is {showBoth(value, format)}, and should be{' '}
            {[min !== undefined && `at least ${show(min, format)}`, max !== undefined && `at most ${show(max, format)}`]
              .filter(Boolean)
              .join(' and ')}
            .
          </p>
        </li>
      ))}
      {findings.map((finding, index) => (
        <FindingCard key={index} {...{ level, search, finding, index }} />
      ))}
      {best && (
        <li class="found good">
          <b>The best strategy</b>
          <p title={best.sentences.join('\n')}>
            {best.score ? `Scores ${showBoth(best.score, 'number')}` : `Wins ${showBoth(best.win_rate, 'share')}`}
            {best.margin && `, with a margin of ${showMargin(best)}`}.
          </p>
          {best.left_out && (
            <p>The search left out {count(best.left_out.length, 'piece')}, so it may have missed some faults.</p>
          )}
          <div class="found-actions">
            <Watch search={search} topic="best" title="The best strategy" />
          </div>
        </li>
      )}
      {!findings.length && !failing.length && <li class="muted">The search found nothing wrong.</li>}
    </ul>
  );
}
