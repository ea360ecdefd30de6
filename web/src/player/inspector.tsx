// Every field of the state, or of any entity in it, as the engine describes them.
import { Fragment, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Icon } from '../kit/icon';
import { sentence } from '../kit/words';
import type { Session } from './session';

/** A longer list would only slow the page: the board picks any entity. */
const MOST_LISTED = 300;

const isEmpty = (value: unknown): boolean => value === '' || (Array.isArray(value) && !value.length);

function textOf(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return value.map(textOf).join(typeof value[0] === 'object' ? '\n' : ', ');
  const members = Object.entries(value).filter(([, member]) => !isEmpty(member));
  return members.map(([key, member]) => (key === 'id' ? textOf(member) : `${key} ${textOf(member)}`)).join(', ');
}

export function Inspector({ session }: { session: Session }): JSX.Element {
  const { looks, selected, viewer } = session;
  const { entities, ...game } = useMemo(() => session.state.describe(viewer), [session, session.version, viewer]);
  const entity = entities.find(({ id }) => id === selected);
  const listed = entities.filter(({ id }, index) => index < MOST_LISTED || id === selected);
  return (
    <div class="inspector">
      <select
        aria-label="Entity"
        value={entity?.id ?? 0}
        onChange={({ currentTarget }) => session.select(Number(currentTarget.value))}
      >
        <option value={0}>The game</option>
        {listed.map(({ id, template }) => (
          <option key={id} value={id}>{`${template ? looks.name(template) : 'Hidden'} #${String(id)}`}</option>
        ))}
      </select>
      {entity?.template && (
        <h3>
          <Icon look={looks.of(entity.template)} /> {looks.name(entity.template)}
        </h3>
      )}
      <dl>
        {Object.entries(entity ?? game)
          .filter(([, value]) => !isEmpty(value))
          .map(([field, value]) => (
            <Fragment key={field}>
              <dt>{sentence(field)}</dt>
              <dd>{textOf(value)}</dd>
            </Fragment>
          ))}
      </dl>
    </div>
  );
}
