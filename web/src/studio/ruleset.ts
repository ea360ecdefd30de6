// What a ruleset adds to the studio. The build takes in every web/src/rulesets/NAME/studio/index.tsx.
import type { ComponentType, JSX } from 'preact';
import type { Loaded } from './model/loaded';
import type { Project } from './model/project';
import type { Slot } from './model/slot';
import { own, type Fields } from './model/values';

/** Something that a new definition can start as. */
export interface Kind {
  title: string;
  make: (project: Project) => Fields;
}

/** A figure from the lab, beside each row of a table. */
export interface Measure {
  title: string;
  help: string;
  /** Each is `worth`, or a level's `TABLE.COLUMN`. The first that has the row is used. */
  from: string[];
}

/** A figure that the engine works out from a definition. */
export type Derived = Record<string, number | string | undefined>;

/** What that file exports as `studio`. Without it, a ruleset has forms, tables and verdicts all the same. */
export interface RulesetStudio {
  genre?: string;
  /** For its starters: shapes in a drawing of 120 by 50. */
  emblem?: JSX.Element;
  /** In the order that they are listed. A definition is in the first that has it. */
  groups: {
    section: string;
    title: string;
    noun: string;
    has?: (definition: Slot) => boolean;
    kinds?: Kind[];
    measures?: Measure[];
  }[];
  /** By section: editors that come before the form, as tabs. */
  editors?: Record<string, { title: string; Editor: ComponentType<{ id: string }> }[]>;
  /** Views of the whole game. */
  pages?: { title: string; Page: ComponentType }[];
  derive?: (loaded: Loaded, section: string, id: string) => Derived;
  /** The generated text of the whole definition, and of each of its abilities. */
  describe?: (loaded: Loaded, section: string, id: string) => { whole?: string; abilities?: string[] };
}

const STUDIOS = import.meta.glob<RulesetStudio>('../rulesets/*/studio/index.tsx', { eager: true, import: 'studio' });
const PLAIN: RulesetStudio = { groups: [] };

export const studioOf = (ruleset: string): RulesetStudio =>
  own(STUDIOS, `../rulesets/${ruleset}/studio/index.tsx`) ?? PLAIN;
