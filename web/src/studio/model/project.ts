// The game as the page shows it at one moment: its definitions by group, their looks, and its problems.
import type { Look } from '../../kit/looks';
import { seriesColor } from '../../kit/palette';
import { sentence } from '../../kit/words';
import type { FileProblem } from '../../player/site';
import type { Kind, Measure, RulesetStudio } from '../ruleset';
import type { Field } from './forms';
import type { Loaded } from './loaded';
import { Slot } from './slot';
import type { Store } from './store';
import { fieldsOf, memberOf, parsePath, startsWith, textOf } from './values';
import type { Fields, Key, Path, Value } from './values';

export interface Problem extends FileProblem {
  keys: Key[];
}

/** Definitions that are listed and tabled together. */
export interface Group {
  section: string;
  title: string;
  noun: string;
  help: string;
  kinds: readonly Kind[];
  measures?: readonly Measure[];
  ids: string[];
}

/** These are in the text only: they say what the files are, not what the game is. */
const HIDDEN = ['$schema', 'format', 'ruleset', 'include'];
/** Listed even while empty. */
const USUAL_SECTIONS = ['levels', 'statuses'];

const singular = (plural: string): string => plural.replace(/ies$/, 'y').replace(/(us)es$|s$/, '$1');

export class Project {
  readonly document: Fields;
  readonly problems: Problem[];
  readonly root: Slot;
  /** The top-level fields that hold definitions by id, and the rest. */
  readonly sections: string[] = [];
  readonly settings: string[] = [];
  readonly groups: Group[];
  readonly #bases: Value | undefined;

  constructor(
    readonly store: Store,
    schema: Field,
    readonly ruleset: RulesetStudio,
    readonly loaded: Loaded | undefined,
  ) {
    const document = (this.document = store.document);
    this.#bases = store.shown.bases ?? store.saved.bases;
    this.problems = store.shown.problems.map((problem) => ({
      ...problem,
      // A reference that has just been added names nothing yet.
      message: problem.message.replace(/^there is no "" in (\w+).*/, 'choose one of the $1'),
      keys: parsePath(problem.path ?? ''),
    }));
    this.root = new Slot(schema, [], document, undefined, (value) => store.set([], document, value));
    for (const [key, { form }] of schema.form.kind === 'struct' ? schema.form.fields : []) {
      const item = form.kind === 'struct' && !form.fields.size ? form.others?.form.kind : undefined;
      if (item === 'struct' || item === 'phrase') this.sections.push(key);
      else if (!HIDDEN.includes(key)) this.settings.push(key);
    }
    this.groups = this.#makeGroups();
  }

  get title(): string {
    return textOf(this.document.name) || this.store.saved.folder;
  }

  has(section: string, id: string): boolean {
    return (memberOf(this.document, section, id) ?? undefined) !== undefined;
  }

  definition(section: string, id: string): Slot {
    const was = memberOf(this.document, section, id);
    return this.#slot(section, id, was, (value) => this.store.set([section, id], was, value));
  }

  /** Changes to many definitions, as one edit. */
  change(section: string, make: (definition: (id: string) => Slot) => void): void {
    const was = memberOf(this.document, section);
    const next = new Map(Object.entries(fieldsOf(was)));
    make((id) => this.#slot(section, id, next.get(id), (value) => next.set(id, value ?? {})));
    this.store.set([section], was, Object.fromEntries(next));
  }

  /** What a reference to `section` may name from `path`: that of the nearest map round it that has such a member. */
  ids(section: string, path: Path = []): string[] {
    const [outer, id] = path;
    if (!this.sections.includes(section) && typeof outer === 'string') {
      const holder =
        typeof id === 'string' && this.sections.includes(outer) ? this.drawn(outer, id) : this.root.member(outer);
      return holder.member(section).keys;
    }
    const listed = this.loaded?.game.info[section];
    const loaded = Array.isArray(listed) ? (listed as { id: string }[]).map((one) => one.id) : [];
    const builtIn = loaded.filter((one) => memberOf(this.loaded?.pack, section, one) === undefined);
    return [...new Set([...builtIn, ...this.root.member(section).keys])];
  }

  /** The map file that a level names, if any. */
  mapFile(level: Slot): string {
    return level.at('map', 'file').text || level.at('grid', 'file').text;
  }

  /** A definition with all that its map file gives it, which can then be read but not changed. */
  drawn(section: string, id: string): Slot {
    const written = this.definition(section, id);
    if (!this.mapFile(written)) return written;
    return this.#slot(section, id, memberOf(this.loaded?.pack, section, id), () => undefined);
  }

  look(section: string, id: string): Look {
    const look = this.loaded?.looks.of(id, section);
    const name = textOf(memberOf(this.document, section, id, 'name')) || (look?.name ?? sentence(id));
    return { color: seriesColor(0), shape: 'circle', size: 1, sprite: undefined, view: {}, ...look, name };
  }

  /** In a game with runs, the lab and the player take those for its levels. */
  levelName(id: string): string {
    return this.look(this.has('runs', id) ? 'runs' : 'levels', id).name;
  }

  groupOf(section: string, id?: string): Group | undefined {
    const groups = this.groups.filter((group) => group.section === section);
    return groups.find(({ ids }) => id !== undefined && ids.includes(id)) ?? groups[0];
  }

  problemsUnder(path: Path): Problem[] {
    return this.problems.filter(({ keys }) => startsWith(keys, path));
  }

  #slot(section: string, id: string, value: Value | undefined, set: Slot['set']): Slot {
    const base = memberOf(value, 'base');
    const inherited = typeof base === 'string' ? memberOf(this.#bases, section, base) : undefined;
    return new Slot(this.root.at(section, id).field, [section, id], value, inherited, set);
  }

  #makeGroups(): Group[] {
    const groups: Group[] = [];
    const declared = this.ruleset.groups.map(({ section }) => section);
    for (const section of new Set([...declared, ...USUAL_SECTIONS, ...this.sections])) {
      if (!this.sections.includes(section)) continue;
      const { keys, field } = this.root.member(section);
      let left = keys;
      for (const { has, kinds = [], ...named } of this.ruleset.groups.filter((one) => one.section === section)) {
        const ids = new Set(left.filter((id) => has?.(this.definition(section, id)) ?? true));
        left = left.filter((id) => !ids.has(id));
        groups.push({ ...named, kinds, help: has ? '' : field.help, ids: [...ids] });
      }
      const isDeclared = declared.includes(section);
      if (isDeclared && !left.length) continue;
      const words = section.replaceAll('_', ' ');
      const title = isDeclared ? `Other ${words}` : sentence(section);
      groups.push({ section, title, noun: singular(words), help: field.help, kinds: [], ids: left });
    }
    return groups;
  }

  isListed({ section, ids }: Group): boolean {
    return (
      ids.length > 0 || USUAL_SECTIONS.includes(section) || this.ruleset.groups.some((one) => one.section === section)
    );
  }
}
