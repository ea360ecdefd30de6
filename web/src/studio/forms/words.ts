// The words of the ability language that can stand in a place, as options to pick from.
import { sentence } from '../../kit/words';
import { blankOf, blankPhrase } from '../model/blanks';
import type { PhraseForm, StructForm } from '../model/forms';
import type { Project } from '../model/project';
import type { Slot } from '../model/slot';
import { isFields, textOf, type Key, type Value } from '../model/values';
import { findMisfits, firstFaultless } from './fitting';
import type { Option } from './picker';

/** It marks a condition, and is not one. */
export const MARK = 'bots_only';

export const isAbility = (form: StructForm): boolean => form.fields.has('trigger') && form.fields.has('do');

/** Where an effect can act on either, the earlier is more likely to be meant. */
const LIKELY_TARGETS = ['victim', 'triggerer', 'chosen', 'near'];

interface Choice {
  title: string;
  help: string;
  phrase: Value;
}

/** How often the game's text has each word, as a key or alone. */
function countWords(value: Value, uses = new Map<string, number>()): Map<string, number> {
  const words = isFields(value) ? Object.keys(value) : typeof value === 'string' ? [value] : [];
  for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
  if (typeof value === 'object') for (const part of Object.values(value ?? {})) countWords(part, uses);
  return uses;
}

/** The words that the game uses most come first, and the rest by name. */
function choicesOf(project: Project, slot: Slot, form: PhraseForm): Choice[] {
  const at = { project, path: slot.path };
  const uses = countWords(project.document);
  const choices = [...form.words]
    .filter(([word]) => word !== MARK)
    .sort(([a], [b]) => (uses.get(b) ?? 0) - (uses.get(a) ?? 0) || a.localeCompare(b, 'en'))
    .map(([word, { help }]): Choice => ({ title: sentence(word), help, phrase: blankPhrase(form, word, at) }));
  for (const id of form.name === 'condition' ? project.ids('conditions') : [])
    choices.push({
      title: id,
      help: `The game’s own: ${textOf(project.definition('conditions', id).value)}`,
      phrase: id,
    });
  if (form.branch?.kind === 'struct') {
    const parts = [...form.branch.fields].slice(0, 2).map(([key, field]) => [key, blankOf(field, at)] as const);
    choices.push({
      title: 'If',
      help: 'Some effects if conditions hold, and others if not.',
      phrase: Object.fromEntries(parts),
    });
  }
  return choices;
}

/** `place` gives the slot's whole value with a phrase in it, and `within` leads from there to the phrase. */
export function wordOptions(
  project: Project,
  slot: Slot,
  form: PhraseForm,
  place: (phrase: Value) => Value = (phrase) => phrase,
  within: Key[] = [],
  choose = (phrase: Value): void => slot.set(place(phrase)),
): Option[] {
  const choices = choicesOf(project, slot, form);
  const misfits = findMisfits(
    project,
    slot,
    choices.map(({ phrase }) => ({ value: place(phrase), within })),
  );
  return choices.map(({ title, help, phrase }, index) => ({
    title,
    help,
    misfit: misfits[index],
    choose: () => choose(phrase),
  }));
}

/** A new ability begins with its trigger, an effect to replace, and a target if that effect needs one. */
export function newAbilityOptions(project: Project, list: Slot, ability: StructForm): Option[] {
  const [trigger, effects] = [ability.fields.get('trigger')?.form, ability.fields.get('do')];
  if (trigger?.kind !== 'phrase' || !effects) return [];
  const blank = blankOf(effects, { project, path: list.path });
  const index = list.list.length;
  const place = (phrase: Value, target?: Value): Value => [
    ...list.list,
    { trigger: phrase, ...(target && { target }), do: blank },
  ];
  const choose = (phrase: Value): void => {
    const form = ability.fields.get('target')?.form;
    const words =
      form?.kind === 'phrase'
        ? LIKELY_TARGETS.filter((word) => form.words.has(word)).map((word) =>
            blankPhrase(form, word, { project, path: list.path }),
          )
        : [];
    const values = [undefined, ...words].map((target) => place(phrase, target));
    list.set(firstFaultless(project, list, values, [index]) ?? place(phrase));
  };
  return wordOptions(project, list, trigger, place, [index, 'trigger'], choose);
}
