// The lines under the map: what a click would do, and what is on the hex that is pointed at.
import type { JSX } from 'preact';
import { Icon } from '../../kit/icon';
import type { Look } from '../../kit/looks';
import { seatName } from '../../kit/seats';
import { refusalText } from '../../kit/refusals';
import { count, number, sentence } from '../../kit/words';
import { legendOf, terrainAt, unitsAt } from './battle';
import type { Ability, TacticsTable, Unit } from './battle';
import type { Controls, Proposal } from './controls';
import { isSameHex } from './grid';
import type { Hex } from './grid';
import { effectLook, terrainLook, unitLook } from './looks';
import { describeEffects, describeEntry, writtenAbility } from './words';

interface Fact {
  look: Look;
  text: string;
}

type Clause = string | number | boolean | null | undefined;

const list = (clauses: Clause[], separator = ', '): string => clauses.filter(Boolean).join(separator);

function unitFacts(table: TacticsTable, unit: Unit): Fact[] {
  const legend = legendOf(table);
  const text = list([
    unit.seat !== null && seatName(unit.seat),
    unit.loot && 'loot',
    unit.health !== undefined && `health ${number(unit.health)} of ${number(unit.max_health ?? 0)}`,
    unit.asleep && 'asleep',
    unit.lifetime && `lasts ${count(unit.lifetime, 'round')}`,
    ...Object.entries(unit.stats ?? {}).map(([name, value]) => `${sentence(name).toLowerCase()} ${number(value)}`),
    describeEntry(table, legend.templates.get(unit.template)),
  ]);
  const statuses = unit.statuses.map(({ id, duration, shield }) => ({
    look: effectLook(table, id, 'statuses'),
    text: list([
      duration && count(duration, 'round'),
      shield && `absorbs ${number(shield)}`,
      describeEntry(table, legend.statuses.get(id)),
    ]),
  }));
  return [{ look: unitLook(table, unit), text }, ...statuses];
}

function factsAt({ table, battle }: Controls, hex: Hex): Fact[] {
  const facts = unitsAt(battle, hex).flatMap((unit) => unitFacts(table, unit));
  for (const { ground, turns } of battle.grounds.filter(({ at }) => isSameHex(at, hex))) {
    const text = list([turns && count(turns, 'turn'), describeEntry(table, legendOf(table).grounds.get(ground))]);
    facts.push({ look: effectLook(table, ground, 'grounds'), text });
  }
  const terrain = terrainAt(table, hex);
  if (!terrain) return facts;
  const { cost, blocks, blocks_sight: hides } = terrain;
  const text = list([blocks ? 'blocks the way' : cost > 1 && `costs ${number(cost)}`, hides && 'blocks sight']);
  return [...facts, { look: { ...terrainLook(table, terrain), shape: 'hexagon' }, text }];
}

function describeMove({ table, battle }: Controls, { path = [], cost }: Proposal): string {
  const grounds = new Set(path.flatMap((step) => step.grounds).map((id) => table.looks.name(id, 'grounds')));
  const loot = path
    .flatMap((step) => battle.units.get(step.loot ?? 0) ?? [])
    .map((one) => table.looks.name(one.template));
  return list([
    cost === undefined ? 'Move' : `Move for ${count(cost, 'point')}`,
    grounds.size && `through ${[...grounds].join(' and ')}`,
    loot.length && `past ${loot.join(' and ')}`,
  ]);
}

function describeUse({ table, battle, proposal }: Controls, ability: Ability): string {
  const written = writtenAbility(table, battle.active?.template, ability.id);
  const touched = (proposal?.area ?? []).flatMap(({ entity = 0 }) => battle.units.get(entity) ?? []);
  const names = touched.map(
    (unit) => table.looks.name(unit.template) + (unit.seat === battle.seat ? ' (own side)' : ''),
  );
  const does = list(
    [describeEffects(table, written), written?.cooldown && `cooldown ${count(written.cooldown, 'round')}`],
    '; ',
  );
  return list(
    [list([ability.name ?? sentence(ability.id), does], ': '), names.length && `Reaches ${names.join(', ')}`],
    '. ',
  );
}

function prompt(controls: Controls): string {
  const { table, battle, armed, proposal } = controls;
  if (armed) return describeUse(controls, armed);
  if (proposal) return describeMove(controls, proposal);
  if (!battle.active) return '';
  return table.canAct ? 'Choose a hex to move to, or an ability' : `${seatName(battle.seat)} is playing`;
}

export function Caption({ controls }: { controls: Controls }): JSX.Element {
  const { battle, cursor, armed, proposal } = controls;
  const hex = cursor?.hex ?? battle.active?.at;
  const needsConfirming = proposal && !proposal.reason && (armed?.aim === 'nothing' || cursor?.by !== 'mouse');
  return (
    <div class="tactics-caption">
      <div class="tactics-lines">
        <p class="tactics-prompt" role="status">
          {proposal?.reason && <em>{refusalText(proposal.reason)}. </em>}
          {prompt(controls)}
        </p>
        <p class="tactics-facts">
          {(hex ? factsAt(controls, hex) : []).map(({ look, text }, index) => (
            <span key={index}>
              <Icon look={look} /> <b>{look.name}</b> {text}
            </span>
          ))}
        </p>
      </div>
      {needsConfirming && (
        <button class="primary" onClick={() => controls.send(proposal.command)}>
          {armed ? 'Use' : 'Move'}
        </button>
      )}
    </div>
  );
}
