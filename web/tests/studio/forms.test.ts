// Whatever a field table declares has a control of its own, with no code for it in the studio.
import { expect, test } from 'vitest';
import { readSchema, type Form, type Schema } from '../../src/studio/model/forms';
import { sandtable } from '../browser';

function partsOf(form: Form): [string, Form][] {
  if (form.kind === 'list') return [['', form.item.form]];
  if (form.kind === 'either') return form.options.map((option) => ['', option]);
  if (form.kind === 'phrase')
    return [...form.words].flatMap(([word, { argument }]): [string, Form][] =>
      argument ? [[word, argument.form]] : [],
    );
  if (form.kind !== 'struct') return [];
  return [...form.fields, ...(form.others ? [['', form.others] as const] : [])].map(([key, field]) => [
    key,
    field.form,
  ]);
}

test.each(['defense', 'cards', 'tactics'])('only what %s leaves open is edited as JSON', (ruleset) => {
  const forms = new Map([[readSchema(JSON.parse(sandtable('schema', ruleset)) as Schema).form, 'the game']]);
  const open = new Set<string>();
  // A map's loop also visits what is added to it on the way.
  for (const [form, name] of forms) {
    for (const [key, part] of partsOf(form)) {
      if (part.kind === 'any') open.add(key || name);
      else if (!forms.has(part)) forms.set(part, key || name);
    }
  }
  expect(forms.size).toBeGreaterThan(200);
  // A host's own data, a variant's values, a strategy's commands, and a mark that may stand beside any condition.
  const anything = ['view', 'data', 'set', 'add', 'mul', 'steps', 'bots_only'];
  expect([...open].filter((name) => !anything.includes(name))).toEqual([]);
});
