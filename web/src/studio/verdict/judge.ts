// Keeps each level's verdict up with the edits: a few quick games first, then more, and then the search.
import type { Compare, Comparison, Goal, Interval, Level, PageData, Playtest } from '../../report/data';
import type { Loaded } from '../model/loaded';
import { levelsTouched, namesReached } from '../model/reach';
import { memberOf, own, type Fields } from '../model/values';
import { Watched } from '../model/watched';
import { cancelStudy, errorOf, runStudy } from './studies';

interface Round {
  games?: number;
  /** In place of the default bot, which has to practise before it plays. */
  bot?: string;
  searches?: boolean;
}

/** The counts are fixed, so that no interval is one that was stopped at because it looked good. */
const ROUNDS: readonly Round[] = [
  { games: 16, bot: 'greedy' },
  { games: 50 },
  { games: 200 },
  { searches: true },
  { games: 800 },
];
/** For a level that the edit does not name, which may yet meet it, as through a random card. */
const SPOT_CHECK = 2;
/** The level in hand gets this far before the others have more than a first look. */
const SEARCH = 3;

export interface Figures {
  games: number;
  isQuick: boolean;
  winRate: Interval;
  /** On an endless level. */
  score?: Interval;
  comparison?: Comparison;
}

export interface Search {
  level: Level;
  goals: Goal[];
  page?: PageData;
  job?: number;
}

export interface LevelVerdict {
  figures?: Figures;
  search?: Search;
  /** Whether each is of an earlier version, which the edit may have outdated. */
  isStale: boolean;
  isSearchStale: boolean;
  failure?: string;
  /** Indexes of the rounds to come. */
  rounds: number[];
  isSpotCheck?: boolean;
}

interface Version {
  text: string;
  pack: Fields;
  fingerprint: string;
  levels: string[];
}

export type Baseline = 'edit' | 'opening';

export class Judge extends Watched {
  levels = new Map<string, LevelVerdict>();
  /** The level that is judged first, and played. */
  focus: string | undefined;
  baseline: Baseline = 'edit';
  working: { level: string; searches: boolean; share: number } | undefined;
  isPaused = false;
  #opening: Version | undefined;
  #previous: Version | undefined;
  #current: Version | undefined;
  #series = '';
  #run = new AbortController();

  get hasBefore(): boolean {
    return this.#previous !== undefined;
  }

  get #before(): Version | undefined {
    const before = this.baseline === 'edit' ? this.#previous : this.#opening;
    return before?.fingerprint === this.#current?.fingerprint ? undefined : before;
  }

  take({ text, pack, game: { info } }: Loaded): void {
    const last = this.#current;
    if (text === last?.text) return;
    const levels = info.levels.map(({ id }) => id);
    this.#current = { text, pack, fingerprint: info.fingerprint, levels };
    this.#opening ??= this.#current;
    this.#series = String(Math.random());
    // Goals and the bots' weights are outside the fingerprint, and change the verdict all the same.
    const judged = (version: Version): string =>
      JSON.stringify([version.fingerprint, version.pack.goals, version.pack.weights]);
    if (last && judged(last) === judged(this.#current) && last.levels.join() === levels.join()) return;
    this.#previous = last;
    this.#plan(last ? levelsTouched(last.pack, pack, levels) : levels);
  }

  /** Puts a level first: the one with this id, or else one that has a use for that definition. */
  attendTo(id: string): void {
    if (!this.#current) {
      this.focus = id;
      return;
    }
    const { pack, levels } = this.#current;
    const uses = (level: string | undefined): boolean => level !== undefined && namesReached(pack, level).has(id);
    const focus = levels.includes(id) ? id : uses(this.focus) ? this.focus : (levels.find(uses) ?? this.focus);
    if (focus === this.focus) return;
    this.focus = focus;
    if (this.working && this.working.level !== focus && this.#next()?.[0] === focus) this.#restart();
    else this.changed();
  }

  compareWith(baseline: Baseline): void {
    this.baseline = baseline;
    this.#plan(this.#current?.levels ?? []);
  }

  pause(isPaused: boolean): void {
    this.isPaused = isPaused;
    if (isPaused) cancelStudy();
    this.#restart();
  }

  #plan(touched: readonly string[]): void {
    const levels = this.#current?.levels ?? [];
    const planned = (id: string): LevelVerdict => {
      const known = this.levels.get(id);
      if (!known || known.isSearchStale || touched.includes(id))
        return {
          figures: known?.figures,
          search: known?.search,
          isStale: true,
          isSearchStale: true,
          rounds: [...ROUNDS.keys()],
        };
      const figures = known.figures && { ...known.figures, comparison: undefined };
      return { ...known, figures, rounds: [SPOT_CHECK], isSpotCheck: true };
    };
    this.levels = new Map(levels.map((id) => [id, planned(id)]));
    if (this.focus === undefined || !(touched.length ? touched : levels).includes(this.focus))
      this.focus = touched[0] ?? levels[0];
    this.#restart();
  }

  #restart(): void {
    this.#run.abort();
    this.#run = new AbortController();
    this.working = undefined;
    this.changed();
    if (!this.isPaused) void this.#work(this.#run.signal);
  }

  #next(): [string, LevelVerdict] | undefined {
    const urgency = ([id, { rounds, isSpotCheck }]: [string, LevelVerdict]): number => {
      const round = rounds[0] ?? 0;
      const isFocus = id === this.focus;
      if (isSpotCheck) return SEARCH + 0.5;
      if (isFocus && round <= SEARCH) return round ? 0.5 : -1;
      return round;
    };
    return [...this.levels].filter(([, { rounds }]) => rounds.length).sort((a, b) => urgency(a) - urgency(b))[0];
  }

  async #work(signal: AbortSignal): Promise<void> {
    for (let next = this.#next(); next && !this.isPaused; next = this.#next()) {
      await this.#play(...next, signal);
      if (signal.aborted) return;
    }
    this.working = undefined;
    this.changed();
  }

  async #play(level: string, verdict: LevelVerdict, signal: AbortSignal): Promise<void> {
    const { games, bot, searches = false } = ROUNDS[verdict.rounds[0] ?? 0] ?? {};
    const current = this.#current?.text ?? '';
    const before = !searches && this.#before?.levels.includes(level) ? this.#before : undefined;
    const isComparable = before && memberOf(before.pack, 'ruleset') === memberOf(this.#current?.pack, 'ruleset');
    const request = { levels: [level], games, bots: searches ? undefined : [bot ?? 'planner'] };
    const order = isComparable
      ? { pack: before.text, other: current, request: { ...request, study: 'compare', all_games: true } }
      : { pack: current, request: { ...request, study: 'playtest' }, page: searches };
    const onProgress = (share: number): void => {
      if (signal.aborted) return;
      this.working = { level, searches, share };
      this.changed();
    };
    onProgress(0);
    const outcome = await runStudy<Compare | Playtest>({ ...order, series: this.#series }, signal, onProgress);
    if (signal.aborted) return;
    const { report, page, job } = outcome;
    verdict.failure = errorOf(outcome);
    if (verdict.failure) verdict.rounds = [];
    // With neither a report nor an error, another tab has taken the lab.
    else if (!report) this.isPaused = true;
    else this.#note(verdict, level, report, { page, job });
  }

  #note(verdict: LevelVerdict, id: string, report: Compare | Playtest, kept: Pick<Search, 'page' | 'job'>): void {
    const { bot, searches } = ROUNDS[verdict.rounds.shift() ?? 0] ?? {};
    const isQuick = bot !== undefined;
    const comparison = report.verb === 'compare' ? own(report.levels, id) : undefined;
    const level = report.verb === 'playtest' ? own(report.levels, id) : undefined;
    if (comparison) {
      const score = comparison.metric_reason === 'endless' ? comparison.changed.value : undefined;
      const hasMoved = Boolean(comparison.difference.estimate);
      if (verdict.isSpotCheck && !hasMoved) return;
      if (verdict.isSpotCheck)
        Object.assign(verdict, {
          isSpotCheck: false,
          isSearchStale: true,
          rounds: [...ROUNDS.keys()].slice(SPOT_CHECK + 1),
        });
      verdict.figures = { games: comparison.games, isQuick, winRate: comparison.changed.win_rate, score, comparison };
    } else if (level && searches && report.verb === 'playtest') {
      verdict.search = { level, goals: report.goals, ...kept };
      verdict.isSearchStale = false;
    } else if (level) {
      verdict.figures = {
        games: level.games,
        isQuick,
        winRate: level.win_rate,
        score: level.endless ? level.score : undefined,
      };
    }
    verdict.isStale = false;
  }
}
