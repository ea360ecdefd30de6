// A run's own commands and events, in words.
import type { Command, GameEvent } from 'sandtable';
import type { Table } from '../../kit/table';
import { number } from '../../kit/words';

/** A reward may be a template or a status that stands for one. */
export function rewardName({ game, looks }: Table, id: string | undefined): string {
  const has = (section: string): boolean =>
    (game.info[section] as { id: string }[] | undefined)?.some((definition) => definition.id === id) ?? false;
  return looks.name(id, ['rewards', 'templates', 'statuses'].find(has));
}

export function amounts({ looks }: Table, purse: Record<string, number>): string {
  return Object.entries(purse)
    .map(([resource, amount]) => `${number(amount)} ${looks.name(resource, 'resources').toLowerCase()}`)
    .join(', ');
}

/** The members that a run's commands and events have between them. */
interface Named {
  stop?: string;
  battle?: string;
  reward?: string;
  template?: string;
  other_template?: string;
  floor?: number;
}

export function describeRunCommand(table: Table, command: Command): string | undefined {
  const { stop, reward, template } = command as Named;
  if (command.do === 'travel') return `Go to ${table.looks.name(stop, 'stops')}`;
  if (command.do === 'take') return `Take ${rewardName(table, reward)}`;
  if (command.do === 'select') return `Select ${table.looks.name(template)}`;
  return command.do === 'skip' ? 'Move on' : undefined;
}

export function describeRunEvent(table: Table, event: GameEvent): string | undefined {
  const { looks } = table;
  const { stop, battle, reward, template, other_template: upgrade, floor = 0 } = event as Named;
  if (event.event === 'arrived') return `Floor ${number(floor)}: ${looks.name(stop, 'stops')}`;
  if (event.event === 'battle_won') return `Won: ${looks.name(battle, 'levels')}`;
  if (event.event === 'battle_lost') return `Lost: ${looks.name(battle, 'levels')}`;
  if (event.event === 'taken') return `Took ${rewardName(table, reward)}`;
  if (event.event !== 'selected') return undefined;
  return upgrade ? `${looks.name(template)} became ${looks.name(upgrade)}` : `Removed ${looks.name(template)}`;
}
