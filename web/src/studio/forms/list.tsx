// A list, whose items can be added, moved and removed.
import type { JSX } from 'preact';
import { Icon } from '../../kit/icon';
import { sentence } from '../../kit/words';
import { useStudio, type Studio } from '../context';
import { blankOf } from '../model/blanks';
import { formFor, isScalar, type ListForm } from '../model/forms';
import type { Slot } from '../model/slot';
import { printPath, textOf } from '../model/values';
import { Sign, SignButton } from '../sign';
import { Control } from './control';
import { Complaints } from './field';
import { Picker, type Option } from './picker';
import { referenceOptions, type ControlProps } from './scalars';
import { isAbility, newAbilityOptions, wordOptions } from './words';

/** Undefined where there is nothing to choose, and a blank item is simply added. */
export function itemOptions(studio: Studio, slot: Slot, list: ListForm): (() => Option[]) | undefined {
  const { project } = studio;
  const form = formFor(list.item.form, undefined);
  const add = (item: string): void => slot.add(item);
  if (form.kind === 'phrase' && !form.takesNumber)
    return () => wordOptions(project, slot, form, (phrase) => [...slot.list, phrase], [slot.list.length]);
  if (form.kind === 'text' && form.section) {
    const { section } = form;
    return () => referenceOptions(studio, section, slot, add);
  }
  if (form.kind === 'choice')
    return () => form.options.map((option) => ({ title: sentence(textOf(option)), choose: () => slot.add(option) }));
  if (form.kind !== 'struct' || !isAbility(form)) return undefined;
  const named = project
    .ids('abilities')
    .map((id) => ({ title: id, help: 'One of the game’s own.', choose: () => add(id) }));
  return () => [...newAbilityOptions(project, slot, form), ...named];
}

function Adder({ slot, label, form, isRow }: ControlProps & { form: ListForm; isRow: boolean }): JSX.Element {
  const studio = useStudio();
  const options = itemOptions(studio, slot, form);
  const name = `Add to ${label}`;
  if (options) {
    return (
      <Picker label={name} options={options}>
        <Sign name="add" />
        {!isRow && ' Add'}
      </Picker>
    );
  }
  const blank = (): void => slot.add(blankOf(form.item, { project: studio.project, path: slot.path }));
  return (
    <button type="button" class="add" aria-label={name} title={name} onClick={blank}>
      <Sign name="add" />
      {!isRow && ' Add'}
    </button>
  );
}

function Chip({ item, section }: { item: Slot; section: string }): JSX.Element {
  const { project, reveal } = useStudio();
  const look = project.look(section, item.text);
  const isDefined = project.has(section, item.text);
  return (
    <span class="chip">
      <button type="button" class="bare" disabled={!isDefined} onClick={() => reveal([section, item.text])}>
        {isDefined && <Icon look={look} />} {isDefined ? look.name : item.text}
      </button>
      <SignButton sign="remove" label={`Remove ${look.name}`} onClick={() => item.set(undefined)} />
    </span>
  );
}

/** The engine's sentences, for the list of a definition's own abilities. */
function useSentences({ path, list }: Slot): string[] {
  const { project } = useStudio();
  const [section, id, key] = path.map(String);
  if (!project.loaded || !section || !id || key !== 'abilities' || path.length !== 3) return [];
  const sentences = project.ruleset.describe?.(project.loaded, section, id).abilities ?? [];
  return sentences.length === list.length ? sentences : [];
}

export function ListControl({ slot, label, form }: ControlProps & { form: ListForm }): JSX.Element {
  const sentences = useSentences(slot);
  const { list, items } = slot;
  const kind = formFor(form.item.form, undefined);
  const isRow = isScalar(kind) && items.every((item) => isScalar(item.form) && item.form.kind !== 'any');
  const raise = (index: number): void =>
    slot.set(list.map((item, at) => list[at === index ? index - 1 : at === index - 1 ? index : at] ?? item));
  const draw = (item: Slot, index: number): JSX.Element => {
    const name = `${label} ${String(index + 1)}`;
    if (kind.kind === 'text' && kind.section) return <Chip key={index} item={item} section={kind.section} />;
    return (
      <div key={index} class={item.form.kind === 'struct' ? 'item boxed' : 'item'} data-path={printPath(item.path)}>
        <div class="item-body">
          {sentences[index] && <p class="sentence">{sentences[index]}</p>}
          <Control slot={item} label={name} />
          {!isRow && list === slot.value && <Complaints slot={item} />}
        </div>
        <span class="item-tools">
          {index > 0 && !isRow && <SignButton sign="up" label={`Move ${name} up`} onClick={() => raise(index)} />}
          {list.length > form.fewest && (
            <SignButton sign="remove" label={`Remove ${name}`} onClick={() => item.set(undefined)} />
          )}
        </span>
      </div>
    );
  };
  return (
    <div class={isRow ? 'items row' : 'items'}>
      {items.map(draw)}
      {(!form.fewest || list.length < form.fewest) && <Adder {...{ slot, label, form, isRow }} />}
    </div>
  );
}
