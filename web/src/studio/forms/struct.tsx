// The fields of a struct, or the entries of a map.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sentence } from '../../kit/words';
import { useStudio } from '../context';
import { blankOf } from '../model/blanks';
import { isScalar, type StructForm } from '../model/forms';
import type { Slot } from '../model/slot';
import { Sign } from '../sign';
import { Entry } from './entry';
import { FieldRow, isSmall } from './field';
import { Picker } from './picker';
import { isAbility } from './words';

/** A struct with no more single values than this shows them all, with their defaults. */
const FEW = 7;
const LEADING = ['name', 'base'];
const ABILITY_CORE = ['trigger', 'target', 'do'];

interface Props {
  slot: Slot;
  form: StructForm;
  /** For a whole screen: the fields that it may show, with a card for each large one. */
  only?: readonly string[];
}

function alwaysShown({ slot, form, only }: Props): string[] {
  if (isAbility(form)) return ABILITY_CORE;
  if (only) return slot.path.length ? ['name'] : ['name', 'rules'];
  const scalars = [...form.fields].filter(([, { form: one }]) => isScalar(one) && one.kind !== 'any');
  const isPart = slot.path.length === 3 && typeof slot.path[2] === 'string' && form.name !== 'view';
  if (slot.path.length === 1 || (isPart && scalars.length <= FEW)) return scalars.map(([key]) => key);
  const stoodFor = form.fields.get(form.shorthand ?? '')?.shortFor ?? [];
  const main = form.shorthand && !stoodFor.some((key) => slot.keys.includes(key)) ? [form.shorthand] : [];
  if (!slot.field.isArgument) return slot.keys.length ? [] : main;
  // A field table starts with what matters most, such as how long a status lasts.
  const next = scalars.find(([key]) => key !== form.shorthand && !stoodFor.includes(key));
  return next ? [...main, next[0]] : main;
}

/** A definition's parts are in the order of its file, so that a new one comes last. */
function leadingKeys({ slot, form, only }: Props): string[] {
  if (only) return slot.path.length ? [...LEADING, ...slot.keys] : LEADING;
  return isAbility(form) ? [] : [form.shorthand ?? ''];
}

export function StructControl(props: Props): JSX.Element {
  const { slot, form, only } = props;
  const { project } = useStudio();
  const [revealed, setRevealed] = useState<string[]>([]);
  const [isNaming, setNaming] = useState(false);
  const given = slot.keys;
  const wanted = new Set([...given, ...revealed, ...alwaysShown(props)]);
  const declared = [...leadingKeys(props), ...form.fields.keys()].filter((key) => form.fields.has(key));
  const known = [...new Set(declared)]
    .filter((key) => !only || only.includes(key))
    .sort((a, b) => Number(a === 'view') - Number(b === 'view'));
  const isShown = (key: string): boolean =>
    wanted.has(key) || Boolean(form.fields.get(key)?.isRequired && !project.mapFile(slot));
  const unknown = slot.path.length ? given.filter((key) => !form.fields.has(key)) : [];
  const rows = [...known.filter(isShown), ...unknown].map((key) => ({ key, member: slot.member(key) }));
  const draw = ({ key, member }: (typeof rows)[number]): JSX.Element => (
    <FieldRow key={key} slot={member} label={form.fields.has(key) ? sentence(key) : key} isCard={Boolean(only)} />
  );
  const add = (key: string): void => {
    const member = slot.member(key);
    const isWritten = member.form.kind === 'bool' || (member.form.kind === 'struct' && member.form.fields.size > 0);
    if (isWritten || !form.fields.has(key)) member.set(blankOf(member.field, { project, path: member.path }));
    else setRevealed([...revealed, key]);
  };
  const options = known
    .filter((key) => !isShown(key))
    .map((key) => ({ title: sentence(key), help: form.fields.get(key)?.help, choose: () => add(key) }));
  if (form.others && form.fields.size)
    options.push({ title: 'Another name…', help: form.others.help, choose: () => setNaming(true) });
  const name = (key: string): void => {
    setNaming(false);
    if (key && !given.includes(key)) add(key);
  };
  const [small, large] = [rows.filter(({ member }) => isSmall(member)), rows.filter(({ member }) => !isSmall(member))];
  const adder = options.length > 0 && (
    <Picker
      label={`Add a field to ${sentence(form.name.replace('.definition', '')) || 'the game'}`}
      options={() => options}
    >
      <Sign name="add" />
      {(only ?? large.length > 0) && ' Add a field'}
    </Picker>
  );
  const naming = (isNaming || (form.others && !form.fields.size)) && (
    <span class="new-name">
      <Entry label="New name" text="" placeholder="Add a name" onCommit={name} />
    </span>
  );
  const isAdderLast = Boolean(only) || large.length > 0;
  return (
    <div class={only ? 'struct whole' : 'struct'}>
      {(small.length > 0 || !isAdderLast) && (
        <div class="smalls">
          {small.map(draw)}
          {!isAdderLast && naming}
          {!isAdderLast && adder}
        </div>
      )}
      {large.map(draw)}
      {isAdderLast && naming}
      {isAdderLast && adder}
    </div>
  );
}
