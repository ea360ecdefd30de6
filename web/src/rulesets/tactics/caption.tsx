// The lines under the map: what a click would do, and what is on the hex that is pointed at.
import type { JSX } from 'preact';
import { Icon } from '../../kit/icon';
import type { Look } from '../../kit/looks';
import { seatName } from '../../kit/seats';

import { count, listed, number, sentence } from '../../kit/words';
import { areAllied, legendOf, terrainAt, unitsAt } from './battle';
import type { Ability, TacticsTable, Unit } from './battle';
import type { Controls, Harm, Proposal } from './controls';
import type { Forecast } from './foresight';
import { isSameHex } from './grid';
import type { Hex } from './grid';
import { effectLook, terrainLook, unitLook } from './looks';
import {
  abilityName,
  amountName,
  causeName,
  describeEntry,
  describeForecast,
  harmRange,
  writtenAbility,
} from './words';

interface Fact {
  look: Look;
  text: string;
}

type Clause = string | number | boolean | null | undefined;

const list = (clauses: Clause[], separator = ', '): string => clauses.filter(Boolean).join(separator);

function unitFacts(table: TacticsTable, unit: Unit): Fact[] {
  const legend = legendOf(table);
  const promotion = legend.templates.get(unit.template)?.promotion;
  const text = list([
    unit.seat !== null && seatName(unit.seat),
    unit.loot && 'loot',
    unit.health !== undefined && `health ${number(unit.health)} of ${number(unit.max_health ?? 0)}`,
    unit.max_moves !== undefined && count(unit.max_moves, 'move'),
    unit.asleep && 'asleep',
    unit.lifetime && `lasts ${count(unit.lifetime, 'round')}`,
    ...Object.entries(unit.stats ?? {}).map(
      ([name, value]) => `${amountName(table, name).toLowerCase()} ${number(value)}`,
    ),
    promotion && `${table.looks.name(promotion.to)} at experience ${number(promotion.experience)}`,
    describeEntry(legend.templates.get(unit.template)),
  ]);
  const statuses = unit.statuses.map(({ id, duration, shield }) => ({
    look: effectLook(table, id, 'statuses'),
    text: list([
      duration && count(duration, 'round'),
      shield && `absorbs ${number(shield)}`,
      describeEntry(legend.statuses.get(id)),
    ]),
  }));
  return [{ look: unitLook(table, unit), text }, ...statuses];
}

function describeDangers({ table, battle, threats }: Controls, hex: Hex): string {
  const templateOf = (id: number): string | undefined => battle.units.get(id)?.template;
  const landing = (battle.announced ?? [])
    .filter(({ area }) => area.some((at) => isSameHex(at, hex)))
    .map(
      ({ entity, ability }) =>
        `${table.looks.name(templateOf(entity))}’s ${abilityName(table, templateOf(entity), ability)} will land here`,
    );
  const names = threats.find(({ at }) => isSameHex(at, hex))?.by.map((id) => table.looks.name(templateOf(id))) ?? [];
  return list([...landing, names.length && `threatened by ${listed([...new Set(names)])}`]);
}

function forecastFacts({ table, battle }: Controls, forecast: Forecast): Fact[] {
  return forecast.units.flatMap((odds) => {
    const unit = battle.units.get(odds.entity);
    return unit ? [{ look: unitLook(table, unit), text: describeForecast(table, forecast, odds) }] : [];
  });
}

function factsAt(controls: Controls, hex: Hex): Fact[] {
  const { table, battle, forecast } = controls;
  if (forecast?.units.length) return forecastFacts(controls, forecast);
  const facts = unitsAt(battle, hex).flatMap((unit) => unitFacts(table, unit));
  for (const { ground, turns } of battle.grounds.filter(({ at }) => isSameHex(at, hex))) {
    const text = list([turns && count(turns, 'turn'), describeEntry(legendOf(table).grounds.get(ground))]);
    facts.push({ look: effectLook(table, ground, 'grounds'), text });
  }
  const terrain = terrainAt(table, hex);
  if (!terrain) return facts;
  const { cost, blocks, pit, blocks_sight: hides } = terrain;
  const text = list([
    blocks ? 'blocks the way' : cost > 1 && `costs ${number(cost)}`,
    pit && 'kills what is pushed in',
    hides && 'blocks sight',
    terrain.text,
    describeDangers(controls, hex),
  ]);
  const shape = legendOf(table).grid.isSquare ? 'square' : 'hexagon';
  return [...facts, { look: { ...terrainLook(table, terrain), shape }, text }];
}

function describeMove({ table, battle }: Controls, { path = [], cost }: Proposal): string {
  const grounds = new Set(path.flatMap((step) => step.grounds).map((id) => table.looks.name(id, 'grounds')));
  const loot = path
    .flatMap((step) => battle.units.get(step.loot ?? 0) ?? [])
    .map((one) => table.looks.name(one.template));
  return list([
    cost === undefined ? 'Move' : `Move for ${count(cost, battle.active?.moves === undefined ? 'point' : 'move')}`,
    grounds.size && `through ${[...grounds].join(' and ')}`,
    loot.length && `past ${loot.join(' and ')}`,
  ]);
}

function describeHarm(table: TacticsTable, harm: Harm): string {
  const { causes, statuses, death, stops_at: stop } = harm;
  const from = causes.map((id) => causeName(table, undefined, id)).join(' and ');
  const text = list([
    harm.max > 0 && `loses ${harmRange(harm)} health${from && ` to ${from}`}`,
    statuses.length && `gains ${statuses.map((id) => table.looks.name(id, 'statuses')).join(' and ')}`,
    death ? { possible: 'may die', certain: 'dies' }[death] : stop && 'may be stopped on the way',
  ]);
  return text && `It ${text}`;
}

function describeUse({ table, battle, proposal }: Controls, ability: Ability): string {
  const cooldown = writtenAbility(table, battle.active?.template, ability.id)?.cooldown;
  const resistedName = (id: string): string =>
    table.looks.name(id, legendOf(table).statuses.has(id) ? 'statuses' : 'damage_kinds');
  const touched = (proposal?.area ?? []).flatMap(({ entity = 0, immune }) => {
    const unit = battle.units.get(entity);
    const notes = list([
      unit && areAllied(battle, battle.seat, unit.seat) && 'own side',
      immune && `immune to ${[...new Set(immune)].map(resistedName).join(' and ')}`,
    ]);
    return unit ? [table.looks.name(unit.template) + (notes && ` (${notes})`)] : [];
  });
  return list(
    [
      `${ability.name ?? sentence(ability.id)}: ${ability.text}`,
      cooldown && `Cooldown ${count(cooldown, 'round')}.`,
      touched.length && `Reaches ${touched.join(', ')}`,
    ],
    ' ',
  );
}

function prompt(controls: Controls): string {
  const { table, battle, armed, proposal } = controls;
  if (armed) return describeUse(controls, armed);
  if (proposal) return proposal.path ? describeMove(controls, proposal) : '';
  if (!battle.active) return '';
  if (!table.canAct) return `${seatName(battle.seat)} is playing`;
  const place = legendOf(table).grid.isSquare ? 'square' : 'hex';
  return `Choose a ${place} to move to, ${(battle.ready?.length ?? 0) > 1 ? 'an ability, or another unit' : 'or an ability'}`;
}

export function Caption({ controls }: { controls: Controls }): JSX.Element {
  const { table, battle, cursor, armed, proposal } = controls;
  const warning = armed?.why ?? proposal?.why ?? (proposal?.harm && describeHarm(table, proposal.harm));
  const hex = cursor?.hex ?? battle.active?.at;
  const needsConfirming = proposal && !proposal.reason && (armed?.aim === 'nothing' || cursor?.by !== 'mouse');
  return (
    <div class="tactics-caption">
      <div class="tactics-lines">
        <p class="tactics-prompt" role="status">
          {warning && <em>{warning}. </em>}
          {prompt(controls)}
        </p>
        <p class="tactics-facts" data-forecast={Boolean(controls.forecast?.units.length) || undefined}>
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
