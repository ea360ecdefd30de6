// What a ruleset adds to its reports. The build takes in every web/src/rulesets/NAME/report/panels.tsx.
import type { ComponentType } from 'preact';
import type { Advice } from './advice';
import type { ById, Level, Reading } from './data';
import { page } from './page';
import { runPanels } from './parts/run';

/** What that file exports as `panels`. Without it, a level's series and tables are drawn plainly. */
export interface ReportPanels {
  /** The figures of one level. */
  Level?: ComponentType<{ id: string; level: Level }>;
  /** The tables that `Level` draws. Any others follow it, drawn plainly. */
  tables?: readonly string[];
  /** The best strategy on the level's map. */
  Plan?: ComponentType<{ id: string }>;
  /** The figures of all the levels together. */
  Overall?: ComponentType<{ overall: Reading }>;
  /** For each code of its own findings, from the worst to the least. */
  advice?: ById<Advice>;
  /** Names for the figures at the head of a level. */
  labels?: ById<string>;
  /** The figures that say nothing about a level that cannot be won. */
  idleWhenEndless?: readonly string[];
}

const PANELS = import.meta.glob<ReportPanels>('../rulesets/*/report/panels.tsx', { eager: true, import: 'panels' });

export function panelsOf(): ReportPanels {
  // The lab studies a run as a whole, whatever its battles are.
  return page.game.battles ? runPanels : (PANELS[`../rulesets/${page.report.ruleset}/report/panels.tsx`] ?? {});
}
