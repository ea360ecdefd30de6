// A word of the ability language, and its argument.
import type { JSX } from 'preact';
import { sentence } from '../../kit/words';
import { useStudio } from '../context';
import type { PhraseForm } from '../model/forms';
import { Slot } from '../model/slot';
import { fieldsOf, isFields, memberOf, textOf, withMember } from '../model/values';
import { Sign } from '../sign';
import { Control } from './control';
import { Picker, type Option } from './picker';
import { NumberControl, type ControlProps } from './scalars';
import { MARK, wordOptions } from './words';

function argumentOf(slot: Slot, form: PhraseForm, word: string): Slot | undefined {
  const { argument, isBare } = form.words.get(word) ?? {};
  if (!argument) return undefined;
  return new Slot(argument, [...slot.path, word], memberOf(slot.value, word), undefined, (value) => {
    const isEmpty = value === undefined || (isFields(value) && !Object.keys(value).length);
    slot.set(isEmpty && isBare ? word : withMember(slot.value, word, value ?? null));
  });
}

export function PhraseControl({ slot, label, form }: ControlProps & { form: PhraseForm }): JSX.Element {
  const { project } = useStudio();
  const { value } = slot;
  const plain: Option[] =
    form.takesNumber && isFields(value) ? [{ title: 'A plain number', choose: () => slot.set(1) }] : [];
  const options = (): Option[] => [...plain, ...wordOptions(project, slot, form)];
  if (Array.isArray(value)) {
    const field = { ...slot.field, form: { kind: 'list', item: slot.field, fewest: 0 } as const };
    return <Control slot={slot.as({ field })} label={label} />;
  }
  if (form.branch && memberOf(value, 'if') !== undefined)
    return <Control slot={slot.as({ field: { ...slot.field, form: form.branch } })} label={label} />;
  if (form.takesNumber && !isFields(value)) {
    return (
      <span class="either">
        <NumberControl slot={slot} label={label} />
        <Picker class="sign-button" label={`A formula for ${label}`} options={options}>
          <Sign name="formula" />
        </Picker>
      </span>
    );
  }
  const keys = Object.keys(fieldsOf(value));
  const word = keys.find((key) => key !== MARK) ?? keys[0] ?? textOf(value);
  const argument = argumentOf(slot, form, word);
  return (
    <div class="phrase">
      <Picker class={`word ${form.name}`} label={label} options={options}>
        <span class={word ? undefined : 'muted'}>{sentence(word) || 'Choose'}</span>
        <Sign name="down" />
      </Picker>
      {argument && <Control slot={argument} label={sentence(word)} />}
    </div>
  );
}
