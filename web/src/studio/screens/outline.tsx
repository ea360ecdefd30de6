// The list of everything in the game, down the side.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../../kit/icon';
import { number } from '../../kit/words';
import { useStudio } from '../context';
import { Picker } from '../forms/picker';
import type { Group } from '../model/project';
import { Sign, SignButton } from '../sign';
import { NewDefinition } from './naming';

/** Of one group. The rest are in its table, or found by searching. */
const MOST_LISTED = 60;
/** A game with no more definitions than this starts with every group open. */
const SMALL_GAME = 24;

function GroupList({ group, search }: { group: Group; search: string }): JSX.Element | null {
  const { project, screen, go, show } = useStudio();
  const { section, title, noun, ids } = group;
  const [wasOpened, setOpened] = useState<boolean>();
  const current =
    screen.kind === 'definition' && screen.section === section && ids.includes(screen.id) ? screen.id : undefined;
  const isSmall = project.groups.reduce((total, one) => total + one.ids.length, 0) <= SMALL_GAME;
  const isOpen = Boolean(search) || (wasOpened ?? (isSmall || current !== undefined || section === 'levels'));
  const matches = (id: string): boolean => `${id} ${project.look(section, id).name}`.toLowerCase().includes(search);
  const found = search ? ids.filter(matches) : ids;
  if (search && !found.length) return null;
  const listed = isOpen ? found.filter((id, index) => index < MOST_LISTED || id === current) : [];
  const mark = (id: string): string | undefined =>
    project
      .problemsUnder([section, id])
      .map((one) => one.severity)
      .sort()[0];
  return (
    <section>
      <div class="outline-group" aria-current={screen.kind === 'table' && screen.title === title}>
        <SignButton
          sign={isOpen ? 'down' : 'right'}
          label={`${isOpen ? 'Fold' : 'Unfold'} ${title}`}
          onClick={() => setOpened(!isOpen)}
        />
        <button
          class="bare"
          aria-label={title}
          title={`${title}, as a table`}
          onClick={() => go({ kind: 'table', title })}
        >
          {title} <small>{number(ids.length)}</small>
        </button>
        <SignButton sign="add" label={`New ${noun}`} onClick={() => show(<NewDefinition group={group} />)} />
      </div>
      {listed.map((id) => (
        <button
          key={id}
          class="outline-item"
          aria-current={id === current}
          data-problem={mark(id)}
          onClick={() => go({ kind: 'definition', section, id })}
        >
          {section !== 'levels' && <Icon look={project.look(section, id)} />}
          <span>{project.look(section, id).name}</span>
        </button>
      ))}
      {isOpen && listed.length < found.length && (
        <button class="outline-item muted" onClick={() => go({ kind: 'table', title })}>
          {number(found.length - listed.length)} more…
        </button>
      )}
    </section>
  );
}

export function Outline(): JSX.Element {
  const { project, screen, go, show } = useStudio();
  const [search, setSearch] = useState('');
  const others = project.groups.filter((group) => !project.isListed(group));
  return (
    <nav class="outline" aria-label="Definitions">
      <input
        type="text"
        aria-label="Find"
        placeholder="Find"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      {project.groups.map(
        (group) =>
          project.isListed(group) && <GroupList key={group.title} group={group} search={search.toLowerCase()} />,
      )}
      <section class="outline-pages">
        {project.ruleset.pages?.map(({ title }) => (
          <button
            key={title}
            class="outline-item"
            aria-current={screen.kind === 'page' && screen.title === title}
            onClick={() => go({ kind: 'page', title })}
          >
            {title}
          </button>
        ))}
        <button class="outline-item" aria-current={screen.kind === 'settings'} onClick={() => go({ kind: 'settings' })}>
          Rules and settings
        </button>
        <Picker
          class="outline-item muted"
          label="Add something else"
          options={() =>
            others.map((group) => ({
              title: group.title,
              help: group.help,
              choose: () => show(<NewDefinition group={group} />),
            }))
          }
        >
          <Sign name="add" /> More
        </Picker>
      </section>
    </nav>
  );
}
