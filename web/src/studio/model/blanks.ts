// A first value for something that is added: the least that is likely to check.
import type { Field, Form, PhraseForm } from './forms';
import type { Project } from './project';
import type { Fields, Path, Value } from './values';

const DEEPEST = 6;
/** Words that make sense wherever their kind can stand. */
const USUAL_WORDS = ['damage', 'self'];

export interface Place {
  project: Project;
  path: Path;
}

export function blankOf(field: Field, place: Place, depth = 0): Value {
  const { form, initial } = field;
  const isNumeric = form.kind === 'number' || form.kind === 'phrase';
  return isNumeric && typeof initial === 'number' && initial > 0 ? initial : blankOfForm(form, place, depth);
}

export function blankOfForm(form: Form, place: Place, depth = 0): Value {
  if (depth > DEEPEST) return null;
  switch (form.kind) {
    case 'bool':
      return true;
    case 'number':
      return Math.min(Math.max(1, form.min ?? 1), form.max ?? Infinity);
    case 'pair':
      return [0, 0];
    case 'choice':
      return form.options[0] ?? null;
    case 'text':
      return (form.section ? place.project.ids(form.section, place.path).at(-1) : form.suggestions[0]) ?? '';
    case 'list':
      return Array.from({ length: Math.max(form.fewest, 1) }, () => blankOf(form.item, place, depth + 1));
    case 'either':
      return form.options[0] ? blankOfForm(form.options[0], place, depth) : null;
    case 'phrase': {
      const word = USUAL_WORDS.find((usual) => form.words.has(usual)) ?? [...form.words.keys()][0] ?? '';
      return form.takesNumber ? 1 : blankPhrase(form, word, place, depth);
    }
    case 'struct': {
      const isNeeded = ([key, { isRequired }]: [string, Field]): boolean =>
        Boolean(isRequired) || (key === form.shorthand && !form.name.endsWith('.definition'));
      const members = [...form.fields].filter(isNeeded).map(([key, one]) => [key, blankOf(one, place, depth + 1)]);
      return Object.fromEntries(members) as Fields;
    }
    case 'any':
      return {};
  }
}

export function blankPhrase(form: PhraseForm, word: string, place: Place, depth = 0): Value {
  const { argument, isBare } = form.words.get(word) ?? {};
  if (!argument) return word;
  const value = blankOf(argument, place, depth + 1);
  if (argument.form.kind !== 'struct') return isBare ? word : { [word]: value };
  const { shorthand = '' } = argument.form;
  const members = value as Fields;
  const keys = Object.keys(members);
  if (!keys.length && isBare) return word;
  return { [word]: keys.length === 1 ? (members[shorthand] ?? value) : value };
}
