// Offers the fields, words and ids that can stand at the cursor.
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import type { Form } from '../model/forms';
import type { Project } from '../model/project';

/** A key, or an open bracket. Inside brackets a key has no column. */
interface Opening {
  key?: string;
  column?: number;
  bracket?: string;
}

const TOKEN =
  /(?<!\S)#.*|("(?:\\.|[^"\\\n])*"|(?<!\w)'[^'\n]*'|[\p{L}\p{N}_$.~=][\p{L}\p{N}_$.-]*)(:(?=\s))?|[[\]{},]/gu;

/** What is open at the end of the text. It goes by indentation and brackets, as text being typed seldom parses. */
function openingsAt(text: string): Opening[] {
  let open: Opening[] = [];
  const innermost = (): number => open.map(({ bracket }) => Boolean(bracket)).lastIndexOf(true);
  const columnOf = (at: number): number => at - text.lastIndexOf('\n', at - 1) - 1;
  const closeFrom = (at: number): Opening[] => open.filter(({ column = 0 }) => column < columnOf(at));
  for (const { 0: token, 1: word = '', 2: colon, index } of text.matchAll(TOKEN)) {
    const key = word.replace(/^["']|["']$/g, '');
    if (colon && innermost() < 0) open = [...closeFrom(index), { key, column: columnOf(index) }];
    else if (colon) open.push({ key });
    else if (token === '[' || token === '{') open.push({ bracket: token });
    else if (innermost() >= 0 && [',', ']', '}'].includes(token)) open.length = innermost() + (token === ',' ? 1 : 0);
  }
  return innermost() < 0 ? closeFrom(text.length) : open;
}

/** The forms that a value may take, seen through lists and alternatives. */
function unfold(form: Form, depth = 0): Form[] {
  if (depth > 4) return [];
  if (form.kind === 'list') return unfold(form.item.form, depth + 1);
  if (form.kind === 'either') return form.options.flatMap((option) => unfold(option, depth + 1));
  const short =
    form.kind === 'struct'
      ? form.fields.get(form.shorthand ?? '')?.form
      : form.kind === 'phrase'
        ? form.branch
        : undefined;
  return [form, ...(short ? unfold(short, depth + 1) : [])];
}

function formsUnder(form: Form, key: string): Form[] {
  const field =
    form.kind === 'struct'
      ? (form.fields.get(key) ?? form.others)
      : form.kind === 'phrase'
        ? form.words.get(key)?.argument
        : undefined;
  return field ? unfold(field.form) : [];
}

function keysOf(form: Form): Completion[] {
  const named =
    form.kind === 'struct'
      ? [...form.fields]
      : form.kind === 'phrase'
        ? [...form.words].filter(([, word]) => word.argument)
        : [];
  return named.map(([label, { help }]) => ({ label, apply: `${label}: `, info: help || undefined, type: 'property' }));
}

function valuesOf(form: Form, project: Project, path: string[]): Completion[] {
  if (form.kind === 'phrase')
    return [...form.words].filter(([, word]) => word.isBare).map(([label, { help }]) => ({ label, info: help }));
  if (form.kind === 'bool') return [{ label: 'true' }, { label: 'false' }];
  if (form.kind === 'choice')
    return form.options.filter((option) => typeof option === 'string').map((label) => ({ label }));
  if (form.kind !== 'text') return [];
  const section = path.at(-1) === 'base' ? path[0] : form.section;
  return (section ? project.ids(section, path) : form.suggestions).map((label) => ({ label }));
}

export function complete(project: Project, context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/[\p{L}\p{N}_]*/u);
  if (!word || (!word.text && !context.explicit)) return null;
  const before = context.state.doc.sliceString(0, word.from);
  if (/(^|\s)#[^\n]*$/.test(before.slice(before.lastIndexOf('\n') + 1))) return null;
  const open = openingsAt(before);
  const path = open.flatMap(({ key }) => key ?? []);
  const forms = path.reduce((outer, key) => outer.flatMap((form) => formsUnder(form, key)), [project.root.form]);
  const isValue = /: +$/.test(before) || open.at(-1)?.bracket === '[';
  const mayBeValue = isValue || /- +$/.test(before);
  const options = forms.flatMap((form) => [
    ...(isValue ? [] : keysOf(form)),
    ...(mayBeValue ? valuesOf(form, project, path) : []),
  ]);
  return { from: word.from, options, validFor: /^[\p{L}\p{N}_]*$/u };
}
