// The lab's figures for a table's rows, from the latest search of the level in hand, or of another that has the row.
import type { Format, Level, Value } from '../../report/data';
import { intervalOf, show, showRange } from '../../report/format';
import type { Group, Project } from '../model/project';
import { own } from '../model/values';
import type { Judge } from '../verdict/judge';
import type { Column } from './columns';

interface Figure {
  value: Value;
  format: Format;
  prefix?: string;
}

const BOUND_SIGNS = { at_least: '≥ ', at_most: '≤ ' };

function figureIn({ worth, tables }: Level, source: string, piece: string): Figure | undefined {
  if (source === 'worth') {
    const { margin_ratio: ratio, win_rate_lead: lead, bound } = own(worth, piece) ?? {};
    const prefix = `${bound ? BOUND_SIGNS[bound] : ''}×`;
    return ratio ? { value: ratio, format: 'number', prefix } : lead && { value: lead, format: 'difference' };
  }
  const [name = '', column = ''] = source.split('.');
  const table = own(tables, name);
  const [value, format] = [own(own(table?.rows, piece), column), own(table?.columns, column)];
  return value === undefined || value === null || !format ? undefined : { value, format };
}

export function measuredColumns(project: Project, judge: Judge, { section, measures = [] }: Group): Column[] {
  const levels = [...judge.levels].sort(([a], [b]) => Number(b === judge.focus) - Number(a === judge.focus));
  // A unit's worth may be known only by its abilities.
  const piecesOf = (id: string, source: string): string[] => {
    const abilities = source === 'worth' ? project.definition(section, id).member('abilities').items : [];
    return [id, ...abilities.map((ability) => ability.text || ability.member('id').text)];
  };
  const find = (sources: string[], id: string) => {
    for (const source of sources) {
      for (const piece of piecesOf(id, source)) {
        for (const [level, { search, isSearchStale }] of levels) {
          const figure = search && figureIn(search.level, source, piece);
          if (figure) return { ...figure, level, piece, isSearchStale };
        }
      }
    }
    return undefined;
  };
  return measures.map(({ title, help, from }) => ({
    name: `${title} in the lab`,
    part: 'From the lab',
    title,
    help,
    read: (id) => intervalOf(find(from, id)?.value).estimate ?? undefined,
    present: (id) => {
      const found = find(from, id);
      if (!found) return { text: '' };
      const { value, format, prefix = '', level, piece, isSearchStale } = found;
      const notes = [
        showRange(value, format),
        `on ${project.levelName(level)}`,
        isSearchStale && 'before the latest edit',
      ];
      const text = `${piece === id ? '' : `${piece} `}${prefix}${show(intervalOf(value).estimate, format)}`;
      return { text, note: notes.filter(Boolean).join(', '), isStale: isSearchStale };
    },
  }));
}
