// The controls for single values.
import type { JSX } from 'preact';
import { Icon } from '../../kit/icon';
import { sentence } from '../../kit/words';
import { useStudio, type Studio } from '../context';
import type { Slot } from '../model/slot';
import { numberOrText, pairOf, textOf, type Value } from '../model/values';
import { NewDefinition } from '../screens/naming';
import { Sign, SignButton } from '../sign';
import { Tuning } from '../verdict/tuning';
import { Entry } from './entry';
import { Picker, type Option } from './picker';

export interface ControlProps {
  slot: Slot;
  label: string;
}

/** A number, or in an expression's place also the name of a stat. */
export function NumberControl({ slot, label }: ControlProps): JSX.Element {
  const { show } = useStudio();
  const { form, value, field, number } = slot;
  const isWhole = form.kind === 'number' && form.isWhole;
  const isTunable = number !== undefined && !slot.path.includes('view');
  return (
    <span class="number-box">
      <Entry
        label={label}
        text={textOf(value)}
        placeholder={textOf(field.initial)}
        step={isWhole || Math.abs(number ?? 0) >= 10 ? 1 : 0.1}
        onCommit={(text) => slot.set(text ? numberOrText(text) : undefined)}
      />
      {isTunable && (
        <SignButton sign="tune" label={`Sweep or tune ${label}`} onClick={() => show(<Tuning slot={slot} />)} />
      )}
    </span>
  );
}

/** Those of a kind with what the place already names come first, such as towers in a list of towers. */
export function referenceOptions(
  { project, show }: Studio,
  section: string,
  { path, list }: Slot,
  choose: (id: string) => void,
): Option[] {
  const kin = new Set(
    project.groups.find((group) => group.section === section && group.ids.includes(textOf(list[0])))?.ids,
  );
  const rank = (id: string): number => (kin.has(id) ? Number(list.includes(id)) : 2);
  const isOwn = project.sections.includes(section);
  const options = project
    .ids(section, path)
    .sort((a, b) => rank(a) - rank(b))
    .map((id): Option => {
      const look = project.look(section, id);
      const help = isOwn ? [project.groupOf(section, id)?.noun, id].filter(Boolean).join(' · ') : undefined;
      return {
        title: isOwn ? look.name : id,
        help,
        icon: isOwn ? <Icon look={look} /> : undefined,
        choose: () => choose(id),
      };
    });
  const fresh = project.groups
    .filter((group) => group.section === section)
    .map((group) => ({
      title: `New ${group.noun}…`,
      choose: () => show(<NewDefinition group={group} onMade={choose} />),
    }));
  return [...options, ...fresh];
}

export function ReferenceControl({ slot, label, section }: ControlProps & { section: string }): JSX.Element {
  const studio = useStudio();
  const id = slot.text;
  const isDefined = studio.project.has(section, id);
  const look = studio.project.look(section, id);
  return (
    <span class="reference">
      <Picker class="select" label={label} options={() => referenceOptions(studio, section, slot, slot.set)}>
        {isDefined && <Icon look={look} />}
        <span class={id ? undefined : 'muted'}>{isDefined ? look.name : id || 'Choose'}</span>
        <Sign name="down" />
      </Picker>
      {isDefined && (
        <SignButton sign="right" label={`Open ${look.name}`} onClick={() => studio.reveal([section, id])} />
      )}
    </span>
  );
}

export function TextControl({ slot, label, suggestions }: ControlProps & { suggestions: string[] }): JSX.Element {
  const commit = (text: string): void => slot.set(text || undefined);
  // The player makes a name out of the id.
  const [, id, key] = slot.path;
  const usual = key === 'name' ? sentence(String(id)) : textOf(slot.field.initial);
  const entry = (
    <Entry label={label} text={textOf(slot.value)} placeholder={usual} suggestions={suggestions} onCommit={commit} />
  );
  if (slot.path.at(-1) !== 'color') return entry;
  const swatch = /^#[\da-f]{6}$/i.test(slot.text) ? slot.text : '#888888';
  return (
    <span class="pair">
      <input
        type="color"
        aria-label="Pick a colour"
        value={swatch}
        onChange={(event) => commit(event.currentTarget.value)}
      />
      {entry}
    </span>
  );
}

export function ChoiceControl({ slot, label, options }: ControlProps & { options: Value[] }): JSX.Element {
  const shown = textOf(slot.value ?? slot.field.initial).toLowerCase();
  const index = options.findIndex((option) => textOf(option).toLowerCase() === shown);
  return (
    <select aria-label={label} value={index} onChange={(event) => slot.set(options[Number(event.currentTarget.value)])}>
      {index < 0 && <option value={-1}>{shown}</option>}
      {options.map((option, at) => (
        <option key={at} value={at}>
          {sentence(textOf(option))}
        </option>
      ))}
    </select>
  );
}

export function BoolControl({ slot, label }: ControlProps): JSX.Element {
  const usual = (slot.inherited ?? slot.field.initial) === true;
  return (
    <input
      type="checkbox"
      aria-label={label}
      checked={(slot.value ?? slot.field.initial) === true}
      onChange={({ currentTarget: { checked } }) => slot.set(checked === usual ? undefined : checked)}
    />
  );
}

export function PairControl({ slot, label }: ControlProps): JSX.Element {
  const pair = pairOf(slot.value);
  return (
    <span class="pair">
      {['x', 'y'].map((axis, index) => (
        <Entry
          key={axis}
          label={`${label} ${axis}`}
          text={slot.value === undefined ? '' : textOf(pair[index])}
          step={1}
          onCommit={(text) => slot.set(pair.map((part, at) => (at === index ? numberOrText(text || '0') : part)))}
        />
      ))}
    </span>
  );
}

function parsed(text: string): Value {
  try {
    return JSON.parse(text) as Value;
  } catch {
    return text;
  }
}

/** For whatever the schema leaves open: JSON, or else plain text. */
export function AnyControl({ slot, label }: ControlProps): JSX.Element {
  return (
    <Entry label={label} text={textOf(slot.value)} onCommit={(text) => slot.set(text ? parsed(text) : undefined)} />
  );
}
