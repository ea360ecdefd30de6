// What the engine says of a tower defence's pieces and levels.
import type { Loaded } from '../../../studio/model/loaded';
import type { Project } from '../../../studio/model/project';
import { own } from '../../../studio/model/values';
import type { Derived } from '../../../studio/ruleset';
import type { Level, Sheet } from '../model/answers';

export const sheetOf = (loaded: Loaded | undefined, template: string): Sheet | undefined =>
  loaded?.query('sheet', { template }) as Sheet | undefined;

export const levelOf = (loaded: Loaded | undefined, level: string): Level | undefined =>
  loaded?.query('level', {}, level) as Level | undefined;

export const idsOf = (project: Project, noun: string): string[] =>
  project.groups.find((group) => group.noun === noun)?.ids ?? [];

/** The towers that no other upgrades to. */
export function firstTowers(project: Project): string[] {
  const towers = idsOf(project, 'tower');
  const upgrades = new Set(towers.flatMap((id) => project.definition('templates', id).at('tower', 'upgrades').list));
  return towers.filter((id) => !upgrades.has(id));
}

/** An enemy's totals are with all that it splits into. */
interface Totals {
  total_health: number;
  total_gold: number;
}

interface Figures {
  templates: Record<
    string,
    Partial<Totals & Record<'damage_per_second' | 'total_cost' | 'damage_per_100_gold', number>>
  >;
  waves: Totals[];
}

export const figuresOf = (loaded: Loaded | undefined, level?: string): Figures | undefined =>
  loaded?.query('figures', {}, level) as Figures | undefined;

export function derive(loaded: Loaded, section: string, id: string): Derived {
  const figures = (section === 'templates' ? own(figuresOf(loaded)?.templates, id) : undefined) ?? {};
  return {
    'Damage a second': figures.damage_per_second,
    'Total cost': figures.total_cost,
    'Damage for 100 gold': figures.damage_per_100_gold,
    'Total health': figures.total_health,
    'Total gold': figures.total_gold,
  };
}
