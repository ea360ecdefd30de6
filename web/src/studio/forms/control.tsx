// Chooses the control for a place by its form. No field or word is known here by name.
import type { JSX } from 'preact';
import { useStudio } from '../context';
import { blankOfForm } from '../model/blanks';
import type { Form } from '../model/forms';
import { Sign } from '../sign';
import { ListControl } from './list';
import { PhraseControl } from './phrase';
import { Picker } from './picker';
import { AnyControl, BoolControl, ChoiceControl, NumberControl, PairControl } from './scalars';
import { ReferenceControl, TextControl, type ControlProps } from './scalars';
import { StructControl } from './struct';
import { isAbility } from './words';

function titleOf(form: Form): string {
  if (form.kind === 'choice') return form.options.map((option) => JSON.stringify(option)).join(', ');
  if (form.kind === 'struct') return form.fields.size ? 'Written out here' : 'An amount for each name';
  return { list: 'A list', text: 'By its name', bool: 'Yes or no' }[form.kind as string] ?? 'One number';
}

function PlainControl(props: ControlProps): JSX.Element {
  const { slot } = props;
  const { form } = slot;
  switch (form.kind) {
    case 'number':
      return <NumberControl {...props} />;
    case 'bool':
      return <BoolControl {...props} />;
    case 'pair':
      return <PairControl {...props} />;
    case 'choice':
      return <ChoiceControl {...props} options={form.options} />;
    case 'text': {
      const section = slot.path.length === 3 && slot.path[2] === 'base' ? String(slot.path[0]) : form.section;
      return section ? (
        <ReferenceControl {...props} section={section} />
      ) : (
        <TextControl {...props} suggestions={form.suggestions} />
      );
    }
    case 'list':
      return <ListControl {...props} form={form} />;
    case 'struct':
      return <StructControl slot={slot} form={form} />;
    case 'phrase':
      return <PhraseControl {...props} form={form} />;
    default:
      return <AnyControl {...props} />;
  }
}

export function Control(props: ControlProps): JSX.Element {
  const { project } = useStudio();
  const { slot, label } = props;
  const { form } = slot.field;
  if (form.kind !== 'either') return <PlainControl {...props} />;
  if (form.options.some((option) => option.kind === 'struct' && isAbility(option)))
    return typeof slot.value === 'string' ? (
      <ReferenceControl {...props} section="abilities" />
    ) : (
      <PlainControl {...props} />
    );
  const choose = (option: Form) => () => slot.set(blankOfForm(option, { project, path: slot.path }));
  return (
    <span class="either">
      <PlainControl {...props} />
      <Picker
        class="sign-button"
        label={`Another form of ${label}`}
        options={() =>
          form.options.filter((one) => one !== slot.form).map((one) => ({ title: titleOf(one), choose: choose(one) }))
        }
      >
        <Sign name="down" />
      </Picker>
    </span>
  );
}
