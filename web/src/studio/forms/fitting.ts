// Asks the engine which words would do nothing in a place, by loading a copy of the definition with each of them.
import { SandtableError, type Problem } from 'sandtable';
import type { Project } from '../model/project';
import type { Slot } from '../model/slot';
import { fieldsOf, memberOf, startsWith, withMember, withValue, type Key, type Value } from '../model/values';

/** A copy with an error hides the warnings of the rest, so it is left out of the next load. */
const MOST_LOADS = 4;

/** A value to try, and the path from it to the word in question. */
export interface Trial {
  value: Value;
  within: Key[];
}

interface Warning {
  message: string;
  /** How far under the word it is. */
  depth: number;
}

/** For each trial in `slot`, the warnings at or under its word. Undefined if it has an error, or cannot be tried. */
function warningsOf({ loaded, document, root }: Project, slot: Slot, trials: Trial[]): (Warning[] | undefined)[] {
  const [section, id, ...rest] = slot.path;
  if (!loaded || typeof section !== 'string' || typeof id !== 'string') return [];
  const written = memberOf(document, section, id);
  if (written === undefined || root.member(section).form.kind !== 'struct') return [];
  const nameOf = (index: number): string => `${id} (trial ${String(index)})`;
  const copies = new Map(trials.map(({ value }, index) => [nameOf(index), withValue(written, rest, value) ?? null]));
  for (let load = 0; load < MOST_LOADS && copies.size; load++) {
    const definitions = { ...fieldsOf(memberOf(loaded.pack, section)), ...Object.fromEntries(copies) };
    let warnings: readonly Problem[];
    try {
      const game = loaded.engine.game(JSON.stringify(withMember(loaded.pack, section, definitions)));
      ({ warnings } = game);
      game.free();
    } catch (error) {
      if (!(error instanceof SandtableError)) throw error;
      for (const { severity, path } of error.problems) if (severity === 'error') copies.delete(String(path[1]));
      continue;
    }
    return trials.map(({ within }, index) => {
      const path = [section, nameOf(index), ...rest, ...within];
      const own = warnings.filter((warning) => warning.code === 'unused' && startsWith(warning.path, path));
      const named = own.map((warning) => ({
        message: warning.message.replaceAll(nameOf(index), id),
        depth: warning.path.length - path.length,
      }));
      return copies.has(nameOf(index)) ? named : undefined;
    });
  }
  return [];
}

/** For each trial, why it would do nothing, or undefined if it fits or the engine cannot tell. */
export function findMisfits(project: Project, slot: Slot, trials: Trial[]): (string | undefined)[] {
  // A word that was given nothing to work on is only unfinished.
  const isMisfit = ({ message, depth }: Warning): boolean => depth <= 1 && !message.includes(' is given ');
  return warningsOf(project, slot, trials).map((warnings) => warnings?.find(isMisfit)?.message);
}

/** The first of the values in which the engine finds nothing wrong with the part that `within` leads to. */
export function firstFaultless(project: Project, slot: Slot, values: Value[], within: Key[]): Value | undefined {
  const warnings = warningsOf(
    project,
    slot,
    values.map((value) => ({ value, within })),
  );
  return values.find((_, index) => warnings[index]?.length === 0);
}
