// The dialogs that make a definition, and that give one another id.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sentence } from '../../kit/words';
import { Dialog } from '../../player/dialog';
import { useStudio } from '../context';
import { blankOf } from '../model/blanks';
import type { Group, Project } from '../model/project';
import { isFields, memberOf, type Value } from '../model/values';

const idOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, '_')
    .replace(/^_|_$/g, '') || name.trim();

/** Terrain goes by the one character that stands for it in a grid. */
export const hasSymbols = (section: string): boolean => section === 'terrain';

function freeSymbol(project: Project, name: string): string {
  const letters = name.toLowerCase().match(/[a-z]/g) ?? [];
  const symbols = name.trim()
    ? [...letters, ...Array.from('abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ')]
    : [];
  return symbols.find((symbol) => !project.has('terrain', symbol)) ?? '';
}

function faultOf(project: Project, section: string, id: string): string | undefined {
  if (project.has(section, id)) return `There is a “${id}” already.`;
  return id && Number.isFinite(Number(id)) ? 'An id cannot be a number.' : undefined;
}

interface FormProps {
  title: string;
  action: string;
  fault: string | undefined;
  isReady: boolean;
  onSubmit: () => void;
  children: ComponentChildren;
}

function FormDialog({ title, action, fault, isReady, onSubmit, children }: FormProps): JSX.Element {
  const { show } = useStudio();
  const submit = (event: Event): void => {
    event.preventDefault();
    show();
    onSubmit();
  };
  return (
    <Dialog title={title} onClose={() => show()}>
      <form class="studio-form" onSubmit={submit}>
        {children}
        {fault && <p class="complaint error">{fault}</p>}
        <button class="primary" disabled={!isReady || Boolean(fault)}>
          {action}
        </button>
      </form>
    </Dialog>
  );
}

interface NewProps {
  group: Group;
  /** The definition to copy or inherit from. */
  source?: string;
  /** In place of going to the new definition. */
  onMade?: (id: string) => void;
}

export function NewDefinition({ group, source, onMade }: NewProps): JSX.Element {
  const { project, reveal } = useStudio();
  const { section, noun, kinds, ids } = group;
  const [name, setName] = useState('');
  const [chosen, setChosen] = useState(0);
  const id = hasSymbols(section) ? freeSymbol(project, name) : idOf(name);
  const { field, form } = project.definition(section, id);
  const has = (key: string): boolean => form.kind === 'struct' && form.fields.has(key);
  const starts: { title: string; make: (project: Project) => Value }[] = [];
  if (source === undefined) {
    starts.push(
      ...(kinds.length ? kinds : [{ title: 'Blank', make: () => blankOf(field, { project, path: [section] }) }]),
    );
  } else {
    const original = project.look(section, source).name;
    starts.push({ title: `A copy of ${original}`, make: () => memberOf(project.document, section, source) ?? {} });
    if (has('base'))
      starts.push({ title: `Based on ${original}, and following its changes`, make: () => ({ base: source }) });
  }
  const make = (): void => {
    let value = starts[chosen]?.make(project) ?? {};
    const title = name.trim();
    // The player makes a name out of the id, so one that says no more is left out.
    if (isFields(value) && has('name') && (source !== undefined || (title !== id && title !== sentence(id))))
      value = { ...{ name: title, ...value }, name: title === id ? sentence(id) : title };
    const all = memberOf(project.document, section);
    if (isFields(all))
      project.store.set([section, id], all[id] === null ? null : undefined, value, source ?? ids.at(-1));
    else project.store.set([section], all, { [id]: value });
    if (onMade) onMade(id);
    else reveal([section, id]);
  };
  return (
    <FormDialog
      title={`New ${noun}`}
      action="Create"
      fault={faultOf(project, section, id)}
      isReady={Boolean(id)}
      onSubmit={make}
    >
      <label>
        Name
        <input type="text" autofocus value={name} onInput={(event) => setName(event.currentTarget.value)} />
      </label>
      <small class="muted">{id ? `The files will call it ${id}.` : 'Its id follows from this.'}</small>
      {starts.length > 1 &&
        starts.map(({ title }, index) => (
          <label key={title} class="inline">
            <input type="radio" name="start" checked={index === chosen} onChange={() => setChosen(index)} /> {title}
          </label>
        ))}
    </FormDialog>
  );
}

export function Rename({ section, id }: { section: string; id: string }): JSX.Element {
  const { project, reveal } = useStudio();
  const [typed, setTyped] = useState(id);
  const next = typed.trim();
  const rename = (): void => {
    const { store } = project;
    store.send([{ path: [section, id], rename: next }]);
    void store.settled().then(() => memberOf(store.document, section, next) !== undefined && reveal([section, next]));
  };
  const fault = next === id ? undefined : faultOf(project, section, next);
  return (
    <FormDialog
      title={`Rename ${id}`}
      action="Rename"
      fault={fault}
      isReady={Boolean(next) && next !== id}
      onSubmit={rename}
    >
      <label>
        New id
        <input type="text" autofocus value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
      </label>
      <small class="muted">Whatever names it in the game’s files follows.</small>
    </FormDialog>
  );
}
