// Any ruleset's commands and events, in the words of their fields.
import type { Command, GameEvent } from 'sandtable';
import { perState } from '../../kit/cached';
import { seatName } from '../../kit/seats';
import type { Table } from '../../kit/table';
import { sentence } from '../../kit/words';
import { textOf } from '../fields';

type Fields = Record<string, unknown>;

const ENTITY_FIELDS = ['entity', 'target', 'other'];

const templatesOf = perState(
  ({ state, viewer }) => new Map(state.entities(viewer).map(({ id, template }) => [id, template])),
);

/** `template` is what an event says it was, since it may be gone. */
function entityName(table: Table, id: number, template: unknown = templatesOf(table).get(id)): string {
  return `${typeof template === 'string' && template ? `${table.looks.name(template)} ` : ''}#${String(id)}`;
}

/** "3" for one field, and "from 2, to 5" for several. */
function describeFields(table: Table, { template, other_template: otherTemplate, ...fields }: Fields): string {
  const templates: Fields = { entity: template, other: otherTemplate };
  const named = fields.entity === undefined && typeof template === 'string' ? [table.looks.name(template)] : [];
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  const parts = given.map(([name, value]) => {
    const isEntity = ENTITY_FIELDS.includes(name) && typeof value === 'number';
    const text = isEntity ? entityName(table, value, templates[name]) : textOf(value);
    return name === 'entity' || given.length === 1 ? text : `${name.replaceAll('_', ' ')} ${text}`;
  });
  return [...named, ...parts].join(', ');
}

export function describeCommand(table: Table, command: Command): string {
  return `${sentence(command.do)} ${describeFields(table, { ...command, do: undefined, seat: undefined })}`.trim();
}

export function describeEvent(table: Table, event: GameEvent): string {
  const shownElsewhere = { event: undefined, seat: undefined, tick: undefined, turn: undefined };
  const text = `${sentence(event.event)} ${describeFields(table, { ...event, ...shownElsewhere })}`.trim();
  return event.seat === undefined ? text : `${seatName(event.seat)}: ${text}`;
}
