// What each template is drawn as. That follows from its parts, so a game with no art can still be read at a glance.
import type { Look } from '../../../kit/looks';
import { rangedAttacks, type Answers, type DefenseTable, type Sheet } from './answers';

export type Form = 'bow' | 'mortar' | 'spire' | 'house' | 'totem' | 'wall';

export interface Kind {
  template: string;
  look: Look;
  sheet: Sheet;
  /** In the scene. */
  radius: number;
  /** Of a tower: its build, and how many upgrades led to it. */
  form: Form;
  tier: number;
  inMaze: boolean;
}

/** Enemies are sized against the frailest among this many templates. */
const TEMPLATES_COMPARED = 200;
const RADII = { tower: 0.62, soldier: 0.25, hero: 0.34, projectile: 0.1, spell: 0.5, object: 0.22 };

function formOf(sheet: Sheet): Form {
  const [{ soldier, abilities }, [ranged]] = [sheet, rangedAttacks(sheet)];
  if (soldier) return 'house';
  if (!ranged) return abilities.length ? 'totem' : 'wall';
  if (ranged.kind === 'physical' || ranged.kind === 'explosion') return ranged.radius ? 'mortar' : 'bow';
  return 'spire';
}

export class Kinds {
  readonly #table: DefenseTable;
  readonly #answers: Answers;
  readonly #kinds = new Map<string, Kind>();
  readonly #raised = new Map<Kind, Kind[]>();
  readonly #tiers: Map<string, number>;
  readonly #leastHealth: number;
  readonly #unit: number;

  /** `unit` is the length in the world of one unit of the scene. */
  constructor(table: DefenseTable, answers: Answers, unit: number) {
    this.#unit = unit;
    this.#table = table;
    this.#answers = answers;
    this.#tiers = new Map(answers.levelSheet().towers.map((tower) => [tower, 0]));
    for (const [tower, tier] of this.#tiers)
      for (const upgrade of answers.template(tower).upgrades ?? [])
        if (!this.#tiers.has(upgrade)) this.#tiers.set(upgrade, tier + 1);
    const sheets = table.game.info.templates.slice(0, TEMPLATES_COMPARED).map(({ id }) => answers.template(id));
    this.#leastHealth = Math.min(
      ...sheets.map(({ role, max_health = 1 }) => (role === 'enemy' ? max_health : Infinity)),
    );
  }

  of(template: string): Kind {
    let kind = this.#kinds.get(template);
    if (!kind) {
      const [look, sheet] = [this.#table.looks.of(template), this.#answers.template(template)];
      const [tier, inMaze] = [this.#tiers.get(template) ?? 0, Boolean(this.#answers.level.rows)];
      kind = {
        template,
        look,
        sheet,
        radius: this.#radius(sheet, inMaze) * look.size,
        form: formOf(sheet),
        tier,
        inMaze,
      };
      this.#kinds.set(template, kind);
    }
    return kind;
  }

  /** A tower that has gone so far up one of its upgrade paths. */
  raised(template: string, tiers: number): Kind {
    const plain = this.of(template);
    let kinds = this.#raised.get(plain);
    if (!kinds) this.#raised.set(plain, (kinds = [plain]));
    return (kinds[tiers] ??= { ...plain, tier: plain.tier + tiers });
  }

  #radius({ role, size = [1, 1], footprint, max_health = 1 }: Sheet, inMaze: boolean): number {
    if (role === 'tower' && inMaze) return Math.min(...size) / 2;
    if (footprint) return footprint / this.#unit;
    if (role !== 'enemy') return RADII[role];
    const bulk = Math.max(max_health / this.#leastHealth, 1) ** 0.2;
    return inMaze ? Math.min(0.23 * bulk, 0.48) : Math.min(0.28 * bulk, 0.85);
  }
}
