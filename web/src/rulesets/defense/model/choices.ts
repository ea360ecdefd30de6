// What can be chosen now, for buttons and keys alike. Every price and refusal is the engine's preview.
import { count, number, sentence } from '../../../kit/words';
import { whyRefused } from '../../../kit/refusals';
import { abilityText, pathName, summary, textOf } from '../words';
import { amountsOf } from './answers';
import type { Ability, Amounts, Facts, Order, Priority, Refusal, ShopTower, UpgradePath } from './answers';
import type { Figure } from './crowd';
import type { Site } from './layout';
import type { Aim, Orders } from './orders';
import { siteOf, type Scene } from './scene';

export interface Choice {
  id: string;
  label: string;
  key?: string;
  /** Whose portrait it shows. */
  template?: string;
  note?: string;
  cost?: Amounts;
  gain?: Amounts;
  /** It is refused only for its cost. */
  isTooDear?: boolean;
  reason?: Refusal;
  /** The reason in words. */
  why?: string;
  /** Ranks gained, of how many. */
  ranks?: readonly [number, number];
  /** Towers owned, of the most allowed. */
  owned?: readonly [number, number];
  /** The upgrade path that it climbs. */
  path?: string;
  /** Seconds until it is ready, of how many. */
  wait?: readonly [number, number];
  hero?: Figure;
  /** What it sends, or the like of what it would send once aimed. */
  order: Order;
  run(): void;
}

const PRIORITIES: readonly Priority[] = ['first', 'last', 'strongest', 'weakest', 'closest'];
const DIGITS = '123456789';
const LETTERS = 'QWERTYU';

const keyed = (choices: Choice[], keys: string): Choice[] =>
  choices.map((choice, index) => ({ ...choice, key: keys[index] }));
const nameOf = ({ name, id = '' }: Ability): string => name ?? sentence(id);
const isUsable = ({ id, trigger }: Ability): boolean => trigger === 'activate' && id !== undefined;

function termsOf(facts: Facts): Pick<Choice, 'cost' | 'isTooDear' | 'reason' | 'why'> {
  const { reason, cost, costs } = facts;
  return {
    cost: amountsOf(cost, costs),
    isTooDear: reason?.startsWith('insufficient_'),
    reason,
    why: whyRefused(facts),
  };
}

export class Choices {
  constructor(
    private readonly scene: Scene,
    private readonly orders: Orders,
  ) {}

  /** Towers to pick up and place, and the way to other offers. */
  palette(): Choice[] {
    if (!this.scene.isPlayed) return [];
    const { towers, reroll } = this.scene.answers.shop();
    const choices = towers.map((tower, place) => {
      const earlier = towers.slice(0, place).filter(({ template }) => template === tower.template);
      return this.#pickUp(tower, `tower ${tower.template} ${String(earlier.length)}`);
    });
    const others = reroll ? [{ ...this.#sending('New offers', { do: 'reroll' }), key: 'O' }] : [];
    return [...keyed(choices, DIGITS), ...others];
  }

  /** Heroes and their abilities, spells, and the level's own abilities. */
  powers(): Choice[] {
    const { answers, crowd } = this.scene;
    const own = crowd.commanded
      .filter((figure) => !this.scene.isPlayed || this.scene.isOwn(figure))
      .flatMap((figure) => [
        figure.kind.sheet.role === 'hero' ? this.#hero(figure) : this.#spell(figure),
        ...this.#uses(answers.sheet(figure.id).abilities, figure),
      ]);
    return keyed([...own, ...this.#uses(answers.levelSheet().abilities)], LETTERS);
  }

  /** The rows of the open card. */
  offers(): Choice[] {
    const { selected, table } = this.scene;
    const { site, aim } = this.orders;
    if (site) return keyed(this.#builds(site), DIGITS);
    return selected && table.canAct && (!aim || aim.yields) ? keyed(this.#improvements(selected), DIGITS) : [];
  }

  /** The selected tower's priority, rally point and sale. */
  commands(): Choice[] {
    const { selected, table, answers, layout } = this.scene;
    if (selected?.kind.sheet.role !== 'tower' || !table.canAct || selected.action === 'selling') return [];
    if (!this.scene.isOwn(selected)) return [];
    const { id: entity, kind } = selected;
    const { priority = 'first' } = answers.details(entity);
    const next = PRIORITIES[(PRIORITIES.indexOf(priority) + 1) % PRIORITIES.length] ?? priority;
    const aiming = this.#sending(`Aim: ${priority}`, { do: 'set_priority', entity, priority: next }, 'priority');
    const { refund = 0, refunds, seconds } = answers.preview({ do: 'sell', entity });
    const note = seconds ? `Takes ${number(seconds)} s` : undefined;
    const orderAt: Aim['orderAt'] = (point) => ({ do: 'set_rally', entity, position: layout.toWorld(point) });
    const range = kind.sheet.rally_range;
    const rally: Choice = {
      id: 'rally',
      label: 'Rally',
      key: 'F',
      order: { do: 'set_rally', entity, position: [0, 0] },
      run: () => this.#toggle({ id: 'rally', prompt: 'Choose a rally point', orderAt, owner: entity, range }),
    };
    return [
      ...(aiming.reason ? [] : [{ ...aiming, key: 'P' }]),
      ...(range === undefined ? [] : [rally]),
      { ...this.#sending('Sell', { do: 'sell', entity }), key: 'X', gain: amountsOf(refund, refunds), note },
    ];
  }

  callWave(): Choice {
    const { answers } = this.scene;
    const { call, waits_for = [] } = answers.nextWave();
    const { gold_gain, spells = [] } = call;
    const cut = Math.max(0, ...spells.map((spell) => spell.cut));
    return {
      ...this.#sending(answers.get('wave') && !waits_for.includes('call') ? 'Call wave' : 'Start', { do: 'call_wave' }),
      key: 'N',
      gain: gold_gain ? { gold: gold_gain } : undefined,
      note: cut >= 1 ? `spells −${String(Math.round(cut))} s` : undefined,
    };
  }

  /** Whether a bot's suggestion would be followed through this choice. */
  isHinted({ order }: Choice): boolean {
    const { scene } = this;
    const { hint } = scene.table;
    if (hint?.do !== order.do) return false;
    const named = (one: Order): unknown =>
      'template' in one ? one.template : 'path' in one ? one.path : 'ability' in one && one.ability;
    if (named(hint) !== named(order)) return false;
    if (hint.do !== 'build') return scene.subjectOf(hint) === scene.subjectOf(order);
    return !siteOf(order) || JSON.stringify(siteOf(order)) === JSON.stringify(siteOf(hint));
  }

  #toggle(aim: Aim): void {
    this.orders.begin(this.orders.aim?.id === aim.id ? undefined : aim);
  }

  #sending(label: string, order: Order, id = JSON.stringify(order)): Choice {
    return { id, label, ...termsOf(this.scene.answers.preview(order)), order, run: () => this.orders.send(order) };
  }

  #pickUp(tower: ShopTower, id: string): Choice {
    const { answers, layout, table } = this.scene;
    const { template, ready_in, recharge = 0, limit, owned } = tower;
    const label = table.looks.name(template);
    const orderAt: Aim['orderAt'] = (point, reach) => {
      const site = layout.siteAt(point, reach, answers.template(template).size);
      return site && { do: 'build', ...site, template };
    };
    const run = (): void => {
      if (this.orders.site) this.orders.send({ do: 'build', ...this.orders.site, template });
      else this.#toggle({ id, prompt: `Place ${label}`, orderAt, tower: template });
    };
    const terms = termsOf(tower);
    return {
      id,
      label,
      template,
      // It can be picked up to wait for its price.
      ...(terms.isTooDear ? { cost: terms.cost, isTooDear: true } : terms),
      wait: ready_in ? [ready_in, Math.max(recharge, ready_in)] : undefined,
      owned: limit ? [owned, limit] : undefined,
      order: { do: 'build', template },
      run,
    };
  }

  /** A refusal may come before the price is known, and then `listed` gives it. */
  #tower(template: string, order: Order, listed: Pick<Facts, 'cost' | 'costs'>): Choice {
    const choice = this.#sending(this.scene.table.looks.name(template), order);
    const cost = Object.keys(choice.cost ?? {}).length ? choice.cost : amountsOf(listed.cost ?? 0, listed.costs);
    return { ...choice, template, note: summary(this.scene, template), cost };
  }

  #builds(site: Site): Choice[] {
    return this.scene.shopTowers.map((tower) => {
      const { template } = tower;
      return this.#tower(template, { do: 'build', ...site, template }, tower);
    });
  }

  /** The next tier of a path, or its last once all are bought. */
  #tier(entity: number, path: UpgradePath): Choice {
    const { tiers, tier = 0 } = path;
    const shown = tiers[tier] ?? tiers.at(-1);
    return {
      ...this.#sending(shown?.name ?? pathName(path), { do: 'buy_tier', entity, path: path.path }),
      path: shown?.name ? pathName(path) : undefined,
      ranks: [tier, tiers.length],
      note: textOf(shown?.view) ?? shown?.text,
    };
  }

  #improvements(figure: Figure): Choice[] {
    const entity = figure.id;
    const { answers } = this.scene;
    const { role, upgrades = [], abilities } = answers.sheet(entity);
    if (role === 'enemy' || figure.action === 'selling' || !this.scene.isOwn(figure)) return [];
    const ranks = abilities
      .filter(({ id, ranks }) => id && ranks)
      .map((ability): Choice => {
        const order: Order = { do: role === 'hero' ? 'spend_point' : 'buy_ability', entity, ability: ability.id ?? '' };
        const choice = this.#sending(nameOf(ability), order);
        return { ...choice, ranks: [ability.rank, ability.ranks], note: abilityText(ability) };
      });
    return [
      ...(answers.details(entity).paths ?? []).map((path) => this.#tier(entity, path)),
      ...upgrades.map((template) =>
        this.#tower(template, { do: 'upgrade', entity, template }, answers.template(template)),
      ),
      ...ranks,
      ...(role === 'hero' ? [] : this.#uses(abilities, figure).map((use) => ({ ...use, label: `Use ${use.label}` }))),
    ];
  }

  #hero(hero: Figure): Choice {
    const { id, kind } = hero;
    const { returns_in, points } = this.scene.answers.details(id);
    return {
      id: `hero ${String(id)}`,
      label: kind.look.name,
      template: kind.template,
      note: points ? `${count(points, 'point')} to spend` : undefined,
      wait: returns_in ? [returns_in, returns_in] : undefined,
      hero,
      order: { do: 'move_hero', entity: id, position: [0, 0] },
      run: () => this.orders.select(this.scene.selected === hero ? undefined : hero),
    };
  }

  #spell({ id: spell, kind }: Figure): Choice {
    const { answers, layout } = this.scene;
    const { aim, cooldown: whole = 1, abilities } = answers.sheet(spell);
    const { cooldown } = answers.details(spell);
    const choice: Choice = {
      ...this.#sending(kind.look.name, { do: 'cast', spell }),
      template: kind.template,
      wait: cooldown ? [cooldown, whole] : undefined,
    };
    if (choice.reason !== 'invalid_point') return choice;
    const aiming: Aim = {
      id: choice.id,
      prompt: `${choice.label}: choose a point`,
      orderAt: (point) => ({ do: 'cast', spell, position: layout.toWorld(point) }),
      area: Math.max(0, ...abilities.map(({ area }) => area)),
      byLane: aim === 'lane',
    };
    return { ...choice, reason: undefined, why: undefined, run: () => this.#toggle(aiming) };
  }

  #uses(abilities: Ability[], owner?: Figure): Choice[] {
    const { crowd, layout } = this.scene;
    return abilities.filter(isUsable).map((ability) => {
      const { id = '', ready_in, cooldown, range } = ability;
      const order: Order = { do: 'use', entity: owner?.id, ability: id };
      const choice: Choice = {
        ...this.#sending(nameOf(ability), order),
        note: abilityText(ability),
        wait: ready_in ? [ready_in, cooldown] : undefined,
      };
      if (!Object.values(choice.cost ?? {}).some(Boolean)) delete choice.cost;
      if (choice.reason !== 'invalid_target') return choice;
      const orderAt: Aim['orderAt'] = (point, reach) => {
        const target = crowd.at(point, reach / 2)?.id;
        // A unit that refuses it says why, which is better than spending the ability on the ground at its feet.
        return target ? { ...order, target } : { ...order, position: layout.toWorld(point) };
      };
      const aiming: Aim = {
        id: choice.id,
        prompt: `${choice.label}: choose a target`,
        orderAt,
        owner: owner?.id,
        range,
      };
      return { ...choice, reason: undefined, why: undefined, run: () => this.#toggle(aiming) };
    });
  }
}
