// Every field of the state, or of any entity in it, as the engine describes them.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Icon } from '../../kit/icon';
import { FieldList, MOST_LISTED } from '../fields';
import type { Session } from '../sessions/session';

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
      <FieldList fields={entity ?? game} />
    </div>
  );
}
