// The words of the ability language that can stand in a place, as options to pick from.
import { sentence } from '../../kit/words';
import { blankOf, blankPhrase } from '../model/blanks';
import type { PhraseForm, StructForm } from '../model/forms';
import type { Project } from '../model/project';
import type { Slot } from '../model/slot';
import { textOf, type Key, type Value } from '../model/values';
import { findMisfits } from './fitting';
import type { Option } from './picker';

/** It marks a condition, and is not one. */
export const MARK = 'bots_only';

export const isAbility = (form: StructForm): boolean => form.fields.has('trigger') && form.fields.has('do');

/** `place` gives the slot's whole value with a phrase in it, and `within` leads from there to the phrase. */
export function wordOptions(
  project: Project,
  slot: Slot,
  form: PhraseForm,
  place: (phrase: Value) => Value = (phrase) => phrase,
  within: Key[] = [],
): Option[] {
  const at = { project, path: slot.path };
  const words = [...form.words].filter(([word]) => word !== MARK);
  const choices = words.map(([word, { help }]) => ({
    title: sentence(word),
    help,
    phrase: blankPhrase(form, word, at),
  }));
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
  const trials = choices.map(({ phrase }) => ({ value: place(phrase), within }));
  const misfits = findMisfits(project, slot, trials);
  return choices.map(({ title, help, phrase }, index) => ({
    title,
    help,
    misfit: misfits[index],
    choose: () => slot.set(place(phrase)),
  }));
}

/** A new ability begins with its trigger, and an effect to replace. */
export function newAbilityOptions(project: Project, list: Slot, ability: StructForm): Option[] {
  const [trigger, effects] = [ability.fields.get('trigger')?.form, ability.fields.get('do')];
  if (trigger?.kind !== 'phrase' || !effects) return [];
  const blank = blankOf(effects, { project, path: list.path });
  const place = (phrase: Value): Value => [...list.list, { trigger: phrase, do: blank }];
  return wordOptions(project, list, trigger, place, [list.list.length, 'trigger']);
}
