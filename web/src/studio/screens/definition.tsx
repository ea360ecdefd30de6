// One definition: its heading, what the engine makes of it, and its editors.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Icon } from '../../kit/icon';
import { number } from '../../kit/words';
import { useStudio } from '../context';
import { Control } from '../forms/control';
import { Complaints } from '../forms/field';
import { StructControl } from '../forms/struct';
import { namesInPlay } from '../model/reach';
import type { Slot } from '../model/slot';
import { memberOf, own, type Path } from '../model/values';
import { hasSymbols, NewDefinition, Rename } from './naming';

export function WholeForm({ slot, only }: { slot: Slot; only?: string[] }): JSX.Element {
  const { form } = slot;
  if (form.kind !== 'struct') return <Control slot={slot} label="Value" />;
  return <StructControl slot={slot} form={form} only={only ?? [...form.fields.keys()]} />;
}

function Derived({ section, id }: { section: string; id: string }): JSX.Element | null {
  const { loaded, ruleset } = useStudio().project;
  if (!loaded) return null;
  const whole = ruleset.describe?.(loaded, section, id).whole;
  const figures = Object.entries(ruleset.derive?.(loaded, section, id) ?? {});
  return (
    <>
      {whole && <p class="sentence">{whole}</p>}
      <dl class="figures-row">
        {figures.map(
          ([title, value]) =>
            typeof value === 'number' && (
              <div key={title}>
                <dd>{number(value)}</dd>
                <dt>{title}</dt>
              </div>
            ),
        )}
      </dl>
    </>
  );
}

/** A new tower or card does nothing for the verdict until a level or a deck lists it. */
function UnusedNote({ id, noun }: { id: string; noun: string }): JSX.Element | null {
  const pack = useStudio().project.loaded?.pack;
  const names = useMemo(() => pack && namesInPlay(pack), [pack]);
  if (!names || names.has(id) || memberOf(pack, 'templates', id) === undefined) return null;
  return <p class="muted">No level uses this {noun} yet, so the bots may never meet it.</p>;
}

export function DefinitionScreen({ section, id, focus }: { section: string; id: string; focus?: Path }): JSX.Element {
  const { project, show, go } = useStudio();
  const editors = own(project.ruleset.editors, section) ?? [];
  const [chosen, choose] = useState<{ tab: number; focus?: Path }>({ tab: 0 });
  const tab = focus && focus !== chosen.focus ? editors.length : chosen.tab;
  const group = project.groupOf(section, id);
  if (!group || !project.has(section, id)) return <p class="nothing">The game has no “{id}” now.</p>;
  const slot = project.definition(section, id);
  const look = project.look(section, id);
  const Editor = editors[tab]?.Editor;
  const remove = (): void => {
    slot.set(undefined);
    go({ kind: 'table', title: group.title });
  };
  return (
    <article class="screen-body">
      <header class="screen-head">
        {section !== 'levels' && <Icon look={look} />}
        <div>
          <h1>{look.name}</h1>
          <small class="muted">
            {group.noun} · <code>{id}</code>
          </small>
        </div>
        <button onClick={() => show(<NewDefinition group={group} source={id} />)}>Copy</button>
        {!hasSymbols(section) && <button onClick={() => show(<Rename section={section} id={id} />)}>Rename</button>}
        <button onClick={remove}>Delete</button>
      </header>
      <Derived section={section} id={id} />
      {section === 'templates' && <UnusedNote id={id} noun={group.noun} />}
      <Complaints slot={slot} />
      {editors.length > 0 && (
        <div class="studio-tabs" role="tablist">
          {[...editors.map(({ title }) => title), 'Fields'].map((title, index) => (
            <button key={title} role="tab" aria-selected={index === tab} onClick={() => choose({ tab: index, focus })}>
              {title}
            </button>
          ))}
        </div>
      )}
      {Editor ? <Editor id={id} /> : <WholeForm slot={slot} />}
    </article>
  );
}

export function SettingsScreen(): JSX.Element {
  const { project } = useStudio();
  return (
    <article class="screen-body">
      <header class="screen-head">
        <div>
          <h1>Rules and settings</h1>
          <small class="muted">What holds for the whole game</small>
        </div>
      </header>
      <WholeForm slot={project.root} only={project.settings} />
    </article>
  );
}
