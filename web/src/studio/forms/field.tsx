// One field of a form: its name and help, where its value comes from, its control, and what is wrong with it.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../kit/words';
import { useStudio } from '../context';
import { formFor, isScalar } from '../model/forms';
import type { Problem } from '../model/project';
import type { Slot } from '../model/slot';
import { isFields, printPath, startsWith, textOf } from '../model/values';
import { SignButton } from '../sign';
import { Control } from './control';
import { Message } from './message';

/** A list that is longer than this as JSON starts folded. */
const LONG = 1600;

export const isSmall = (slot: Slot): boolean =>
  isScalar(slot.form) && !(slot.form.kind === 'phrase' && isFields(slot.value));

/** Those about this place, and not about a part of it that shows its own. */
function ownProblems(under: Problem[], slot: Slot): Problem[] {
  const { form, path } = slot;
  const isWhole = isSmall(slot) || (form.kind === 'list' && isScalar(formFor(form.item.form, undefined)));
  const isShort = form.kind === 'struct' && slot.own !== undefined && !isFields(slot.own);
  const depth = path.length + (form.kind === 'phrase' ? 1 : 0);
  return isShort ? [] : under.filter(({ keys }) => isWhole || keys.length <= depth);
}

export function Complaints({ slot }: { slot: Slot }): JSX.Element {
  const problems = ownProblems(useStudio().project.problemsUnder(slot.path), slot);
  return (
    <>
      {problems.map(({ severity, message }) => (
        <p key={message} class={`complaint ${severity}`}>
          <Message text={message} />
        </p>
      ))}
    </>
  );
}

interface Props {
  slot: Slot;
  label: string;
  /** It has a card of its own. */
  isCard?: boolean;
}

export function FieldRow({ slot, label, isCard }: Props): JSX.Element {
  const { project, screen } = useStudio();
  const [isOpened, setOpened] = useState(false);
  const { form, field, own, inherited, value, path } = slot;
  const problems = project.problemsUnder(path);
  const isWanted = problems.length > 0 || ('focus' in screen && startsWith(screen.focus ?? [], path));
  const isFolded = form.kind === 'list' && !isOpened && !isWanted && textOf(value).length > LONG;
  const layout = isSmall(slot) ? 'small' : isCard ? 'card' : 'wide';
  const source = slot.isInherited ? 'inherited' : value === undefined ? 'unset' : 'own';
  const overrides = own !== undefined && inherited !== undefined;
  return (
    <div
      class={`field ${layout} ${source} is-${form.kind}${path.at(-1) === 'name' ? ' is-name' : ''}`}
      role="group"
      aria-label={label}
      data-path={printPath(path)}
      data-faulty={problems.some(({ severity }) => severity === 'error') || undefined}
    >
      <div class="field-head">
        <span class="field-name" title={field.help}>
          {label}
          {form.kind === 'number' && form.unit && ` (${form.unit})`}
        </span>
        {slot.isInherited && <span class="field-source">inherited</span>}
        {layout === 'card' && (
          <span class="field-about">
            <Message text={field.help} />
          </span>
        )}
        <span class="field-tools">
          {overrides && (
            <SignButton
              sign="undo"
              label={`Inherit ${label}${isSmall(slot) ? `: ${textOf(inherited)}` : ''}`}
              onClick={() => slot.set(undefined)}
            />
          )}
          {value !== undefined && !field.isRequired && (
            <SignButton sign="remove" label={`Remove ${label}`} onClick={() => slot.remove()} />
          )}
        </span>
      </div>
      <div class="field-body">
        {isFolded ? (
          <button type="button" class="add" onClick={() => setOpened(true)}>
            Show {count(slot.list.length, 'item')}
          </button>
        ) : (
          <Control slot={slot} label={label} />
        )}
        <Complaints slot={slot} />
      </div>
      {layout === 'small' && field.help && (
        <small class="field-help">
          <Message text={field.help} />
          {field.initial !== undefined && ` By default ${textOf(field.initial)}.`}
        </small>
      )}
    </div>
  );
}
