// The page's data, and looking things up in it.
import type { Definition } from 'sandtable';
import { pageData } from '../kit/page';
import { sentence } from '../kit/words';
import type { ById, Clip, LevelCharts, PageData } from './data';

export const page = pageData() as PageData;

const sections = new Map<string, Map<string, Definition>>();
for (const [key, listed] of Object.entries(page.game)) {
  if (Array.isArray(listed)) sections.set(key, new Map((listed as Definition[]).map((one) => [one.id, one])));
}

/** With no section it is a piece: a template or, in a run, a reward or a relic. */
export function nameOf(id: string, section?: string): string {
  const found = (section ? [section] : ['rewards', 'templates', 'statuses']).map((key) => sections.get(key)?.get(id));
  return found.find(Boolean)?.name ?? sentence(id);
}

/** The lab's text, with those ids as names. */
export function withNames(text: string, ids: readonly string[]): string {
  const known = new Set(ids);
  return text.replace(/[\p{L}\p{N}_-]+/gu, (word) => (known.has(word) ? nameOf(word) : word));
}

export const hasSection = (section: string): boolean => sections.has(section);

export const levelName = (id: string): string => nameOf(id, 'levels');

/** In the game's order, which an object forgets for ids that are numbers. */
export function byLevel<T>(levels: ById<T>): [string, T][] {
  const played = new Map(Object.entries(levels));
  return page.game.levels.flatMap(({ id }): [string, T][] => {
    const found = played.get(id);
    return found ? [[id, found]] : [];
  });
}

const charts = new Map(page.charts.map((one) => [one.level, one]));

export const chartsOf = (level: string): LevelCharts | undefined => charts.get(level);

const clips = new Map(page.clips.map((clip) => [`${clip.level}\0${clip.topic}`, clip]));

export const clipOf = (level: string, topic: string): Clip | undefined => clips.get(`${level}\0${topic}`);

const assets = new Map(Object.entries(page.assets ?? {}));

export const addressOf = (path: string): string | undefined => assets.get(path);

export function recordingOf(take: number): string {
  const parts = page.takes[take];
  return parts ? parts.before + (page.packs[parts.pack] ?? '') + parts.after : '';
}
