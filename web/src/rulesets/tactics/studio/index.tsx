// Tactics in the studio.
import type { Loaded } from '../../../studio/model/loaded';
import type { Project } from '../../../studio/model/project';
import type { Fields } from '../../../studio/model/values';
import type { RulesetStudio } from '../../../studio/ruleset';
import { abilitiesOf } from './legend';
import { MapEditor } from './map';

const sentencesOf = (loaded: Loaded, section: string, id: string): string[] | undefined =>
  abilitiesOf(loaded, section, id)?.map(({ text }) => text);

const levelOn =
  (grid: Fields) =>
  (project: Project): Fields => {
    const actors = project.groups.find(({ noun }) => noun === 'unit')?.ids ?? [];
    return {
      grid: { ...grid, rows: Array<string>(6).fill('..........') },
      units: [
        { template: actors[0] ?? '', seat: 0, at: [1, 2] },
        { template: actors.at(-1) ?? '', seat: 1, at: [8, 3] },
      ],
    };
  };

/** It moves and pays as the game's first unit does, since games differ in how many points a turn has. */
function newUnit(project: Project): Fields {
  const first = project.definition('templates', project.groups.find(({ noun }) => noun === 'unit')?.ids[0] ?? '');
  const cost = first.at('abilities', 0, 'cost').number ?? 1;
  const strike = { id: 'strike', trigger: 'activate', cost, target: 'chosen', do: [{ damage: { min: 3, max: 6 } }] };
  return { health: { max: 20 }, actor: first.member('actor').value ?? {}, abilities: [strike] };
}

export const studio: RulesetStudio = {
  genre: 'Tactics',
  emblem: (
    <>
      {[0, 1, 2, 3, 4, 5, 6, 7, 8].map((at) => (
        <path
          key={at}
          d={`M${String(20 + 10 * at)} ${String(5 + 17 * (at % 2))}l9 5.5v11l-9 5.5-9-5.5v-11Z`}
          fill={at === 4 ? '#5f8ba6' : '#4c5a43'}
        />
      ))}
      <circle cx={30} cy={33} r={5} fill="var(--good)" />
      <circle cx={80} cy={16} r={5} fill="var(--bad)" />
    </>
  ),
  groups: [
    {
      section: 'levels',
      title: 'Levels',
      noun: 'level',
      kinds: [
        { title: 'On hexes', make: levelOn({}) },
        { title: 'On squares', make: levelOn({ neighbours: 4 }) },
      ],
    },
    {
      section: 'templates',
      title: 'Units',
      noun: 'unit',
      measures: [
        {
          title: 'Worth',
          help: 'The points of win rate that the best play gains by it, or by the ability named.',
          from: ['worth'],
        },
        { title: 'Deaths', help: 'In each game.', from: ['templates.deaths'] },
      ],
      has: (template) => template.member('actor').value !== undefined,
      kinds: [{ title: 'Unit', make: newUnit }],
    },
    {
      section: 'templates',
      title: 'Objects',
      noun: 'object',
      kinds: [{ title: 'Object', make: () => ({ health: { max: 10 } }) }],
    },
    { section: 'grounds', title: 'Grounds', noun: 'ground' },
    { section: 'terrain', title: 'Terrain', noun: 'terrain' },
  ],
  editors: { levels: [{ title: 'Map', Editor: MapEditor }] },
  derive: (loaded, section, id) => ({ 'Rules text': sentencesOf(loaded, section, id)?.join(' ') }),
  describe: (loaded, section, id) => ({ abilities: sentencesOf(loaded, section, id) }),
};
