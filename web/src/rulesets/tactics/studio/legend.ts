// What the engine says of a definition's abilities.
import type { Loaded } from '../../../studio/model/loaded';

interface Ability {
  text: string;
  effects: { effect: string }[];
}

type Legend = Partial<Record<string, { id: string; abilities?: Ability[] }[]>>;

export function abilitiesOf(loaded: Loaded | undefined, section: string, id: string): Ability[] | undefined {
  const legend = loaded?.query('legend') as Legend | undefined;
  return legend?.[section]?.find((entry) => entry.id === id)?.abilities;
}
