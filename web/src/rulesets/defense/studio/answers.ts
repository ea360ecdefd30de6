// What the engine says of a tower defence's pieces and levels.
import type { Loaded } from '../../../studio/model/loaded';
import type { Project } from '../../../studio/model/project';
import type { Derived } from '../../../studio/ruleset';
import type { Attack, Level, Sheet } from '../model/answers';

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

/** Before armour, and without splash or abilities. */
export function damageRate({ ranged, melee }: Sheet): number | undefined {
  const rate = ({ damage: [least, most], cooldown }: Attack): number => (least + most) / 2 / cooldown;
  return ranged ? rate(ranged) * ranged.shots : melee && rate(melee);
}

/** With the tiers that lead up to it. */
function totalCost(loaded: Loaded, id: string, seen: string[] = []): number {
  const earlier = loaded.game.info.templates.find(
    (one) => !seen.includes(one.id) && sheetOf(loaded, one.id)?.upgrades?.includes(id),
  );
  return (sheetOf(loaded, id)?.cost ?? 0) + (earlier ? totalCost(loaded, earlier.id, [...seen, id]) : 0);
}

export function derive(loaded: Loaded, section: string, id: string): Derived {
  const sheet = section === 'templates' ? sheetOf(loaded, id) : undefined;
  if (!sheet) return {};
  const rate = damageRate(sheet);
  const cost = sheet.cost === undefined ? undefined : loaded.once(`cost ${id}`, () => totalCost(loaded, id));
  const { max_health: health, bounty } = sheet;
  return {
    'Damage a second': rate,
    'Total cost': cost,
    'Damage a second for 100 gold': rate && cost ? (100 * rate) / cost : undefined,
    'Health for each gold paid': health && bounty ? health / bounty : undefined,
  };
}
