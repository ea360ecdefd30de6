// Tower defence in the studio.
import type { JSX } from 'preact';
import { useStudio } from '../../../studio/context';
import type { Project } from '../../../studio/model/project';
import type { Slot } from '../../../studio/model/slot';
import type { Fields } from '../../../studio/model/values';
import type { RulesetStudio } from '../../../studio/ruleset';
import { derive, firstTowers, sheetOf } from './answers';
import { LaneEditor } from './lanes';
import { MazeEditor } from './maze';
import { blankGroup, Timeline } from './timeline';
import { UpgradeTree } from './upgrades';
import './studio.css';

const has = (definition: Slot, ...keys: string[]): boolean =>
  keys.some((key) => definition.member(key).value !== undefined);

const levelWith =
  (map: Fields) =>
  (project: Project): Fields => ({
    gold: 200,
    lives: 10,
    towers: firstTowers(project),
    ...map,
    waves: [{ groups: [blankGroup(project)] }],
  });

const LANE = {
  points: [
    [0, 0],
    [8, 0],
    [8, 4],
    [16, 4],
  ],
};

function MapEditor({ id }: { id: string }): JSX.Element {
  const level = useStudio().project.drawn('levels', id);
  return has(level, 'grid') ? <MazeEditor id={id} level={level} /> : <LaneEditor id={id} level={level} />;
}

export const studio: RulesetStudio = {
  genre: 'Tower defence',
  emblem: (
    <>
      <circle cx={60} cy={22} r={19} fill="#e9b65a22" />
      <path d="M4 14H40V38H80V14H116" fill="none" stroke="#8f8468" stroke-width={7} stroke-linejoin="round" />
      <path d="M55 27V16h2v2h2v-2h2v2h2v-2h2V27Z" fill="var(--accent)" />
      <path d="M14 14h0M24 14h0M40 24h0" stroke="var(--bad)" stroke-width={5} stroke-linecap="round" />
    </>
  ),
  groups: [
    {
      section: 'levels',
      title: 'Levels',
      noun: 'level',
      kinds: [
        { title: 'Lanes, with slots to build on', make: levelWith({ slots: [[6.5, 2]], paths: { road: LANE } }) },
        {
          title: 'Lanes, with areas to build in',
          make: levelWith({
            areas: [
              {
                points: [
                  [0, -3],
                  [16, 7],
                ],
              },
            ],
            paths: { road: LANE },
          }),
        },
        {
          title: 'A maze, on a grid',
          make: levelWith({
            grid: { rows: Array<string>(7).fill('=..........=') },
            paths: { gate: { from: [0, 3], to: [[11, 3]] } },
          }),
        },
      ],
    },
    {
      section: 'templates',
      title: 'Towers',
      noun: 'tower',
      has: (template) => has(template, 'tower'),
      measures: [
        {
          title: 'Worth',
          help: 'The best margin with its line over the best without it, so ×1 is nothing.',
          from: ['worth'],
        },
        {
          title: 'Damage',
          help: 'Its line’s share of the damage that a typical player deals.',
          from: ['towers.damage_share'],
        },
      ],
      kinds: [
        {
          title: 'Tower',
          make: () => ({ tower: { cost: 70 }, ranged: { range: 3, cooldown: 1, damage: { min: 4, max: 8 } } }),
        },
      ],
    },
    {
      section: 'templates',
      title: 'Enemies',
      noun: 'enemy',
      measures: [
        {
          title: 'Lives lost',
          help: 'Its share of the lives that a typical player loses.',
          from: ['enemies.lives_share'],
        },
      ],
      has: (template) => has(template, 'health') && !has(template, 'soldier', 'hero'),
      kinds: [{ title: 'Enemy', make: () => ({ health: { max: 20 }, motion: { speed: 1 }, bounty: { gold: 5 } }) }],
    },
    {
      section: 'statuses',
      title: 'Statuses',
      noun: 'status',
      kinds: [
        { title: 'A slow', make: () => ({ modify: [{ stat: 'speed', mul: 0.5 }] }) },
        { title: 'Damage over time', make: () => ({ abilities: [{ trigger: 'every', do: [{ damage: 2 }] }] }) },
        { title: 'A stun', make: () => ({ stunned: true }) },
        { title: 'Blank', make: () => ({}) },
      ],
    },
  ],
  editors: {
    levels: [
      { title: 'Map', Editor: MapEditor },
      { title: 'Waves', Editor: Timeline },
    ],
  },
  pages: [{ title: 'Upgrade tree', Page: UpgradeTree }],
  derive,
  describe: (loaded, section, id) => {
    const level = section === 'levels' ? (loaded.query('sheet', {}, id) as ReturnType<typeof sheetOf>) : undefined;
    const sheet = section === 'templates' ? sheetOf(loaded, id) : level;
    const attack: { range: number; text?: string } | undefined = sheet?.ranged;
    return { whole: attack?.text, abilities: sheet?.abilities.map(({ text }) => text) };
  },
};
