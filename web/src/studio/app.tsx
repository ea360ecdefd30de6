// The studio: which screen is up, and the panes round it.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Engine } from 'sandtable';
import { StudioContext, useStudio, type Screen, type Studio } from './context';
import { ANY, readSchema, type Field, type Schema } from './model/forms';
import { Loaded } from './model/loaded';
import { Project, type Problem } from './model/project';
import { get } from './model/server';
import type { Store } from './model/store';
import { printPath, textOf, type Path } from './model/values';
import { useWatched } from './model/watched';
import { studioOf } from './ruleset';
import { Notice, ProblemBar, TopBar } from './screens/bars';
import { DefinitionScreen, SettingsScreen } from './screens/definition';
import { Playing } from './screens/framed';
import { Outline } from './screens/outline';
import { TableScreen } from './table/screen';
import { TextPane } from './text/pane';
import { Judge } from './verdict/judge';
import { VerdictPane } from './verdict/pane';

/** Undefined until the server has answered. */
function useSchema(ruleset: string): Field | undefined {
  const [schema, setSchema] = useState<Field>();
  useLayoutEffect(() => {
    const asked = ruleset
      ? get<Schema>(`schema?ruleset=${encodeURIComponent(ruleset)}`).then(readSchema)
      : Promise.resolve(ANY);
    asked.then(setSchema, () => setSchema(ANY));
  }, [ruleset]);
  return schema;
}

function useProject(engine: Engine, store: Store): Project | undefined {
  useWatched(store);
  const { pack, assets } = store.saved;
  const loaded = useMemo(() => (pack ? new Loaded(engine, pack, assets) : undefined), [pack, JSON.stringify(assets)]);
  useEffect(() => () => loaded?.free(), [loaded]);
  const ruleset = loaded?.game.info.ruleset ?? textOf(store.document.ruleset).toLowerCase();
  const schema = useSchema(ruleset);
  return useMemo(
    () => schema && new Project(store, schema, studioOf(ruleset), loaded),
    [store.document, store.shown, schema, loaded],
  );
}

function useShortcuts(store: Store): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      const isTyping = (event.target as Element).closest(
        '[data-typing], dialog, .cm-editor, .picker, .outline > input',
      );
      if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y') || isTyping) return;
      event.preventDefault();
      if (key === 'y' || event.shiftKey) store.redo();
      else store.undo();
    };
    const onLeave = (event: Event): void => {
      if (store.draft ?? store.isSending) event.preventDefault();
    };
    addEventListener('keydown', onKey);
    addEventListener('beforeunload', onLeave);
    return () => {
      removeEventListener('keydown', onKey);
      removeEventListener('beforeunload', onLeave);
    };
  }, [store]);
}

function focusOn(box: Element, path: Path): void {
  for (let length = path.length; length > 0; length--) {
    const field = box.querySelector(`[data-path="${CSS.escape(printPath(path.slice(0, length)))}"]`);
    if (!field) continue;
    field.scrollIntoView({ block: 'center' });
    field.querySelector<HTMLElement>('.field-body :is(input, select, button)')?.focus();
    return;
  }
}

function CurrentScreen(): JSX.Element {
  const { project, screen } = useStudio();
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (box.current && 'focus' in screen && screen.focus) focusOn(box.current, screen.focus);
  }, [screen]);
  const group = screen.kind === 'table' ? project.groups.find(({ title }) => title === screen.title) : undefined;
  const Page =
    screen.kind === 'page' ? project.ruleset.pages?.find(({ title }) => title === screen.title)?.Page : undefined;
  return (
    <main ref={box} class="workbench" key={JSON.stringify({ ...screen, focus: undefined })}>
      {screen.kind === 'definition' && <DefinitionScreen {...screen} />}
      {screen.kind === 'settings' && <SettingsScreen />}
      {group && <TableScreen group={group} />}
      {Page && <Page />}
    </main>
  );
}

function firstScreen({ groups }: Project): Screen {
  const id = groups.find(({ section }) => section === 'levels')?.ids[0];
  return id === undefined ? { kind: 'settings' } : { kind: 'definition', section: 'levels', id };
}

function Panes({ project }: { project: Project }): JSX.Element {
  const { store, loaded } = project;
  const [screen, setScreen] = useState(() => (history.state as Screen | null) ?? firstScreen(project));
  const [dialog, show] = useState<JSX.Element>();
  const [text, setText] = useState<{ at?: Problem } | undefined>(store.saved.document ? undefined : {});
  const judge = useMemo(() => new Judge(), []);
  useShortcuts(store);
  useLayoutEffect(() => {
    if (screen.kind === 'definition') judge.attendTo(screen.id);
    if (loaded) judge.take(loaded);
    document.title = `${project.title} · Sandtable studio`;
  }, [project, screen]);
  useEffect(() => {
    history.replaceState(screen, '');
    addEventListener('popstate', ({ state }) => setScreen((now) => (state as Screen | null) ?? now));
  }, []);
  const go = (next: Screen): void => {
    history.pushState(next, '');
    setScreen(next);
  };
  const reveal = (path: Path): void => {
    const [section, id] = path.map(String);
    if (!section || id === undefined || !project.sections.includes(section)) go({ kind: 'settings', focus: path });
    else go({ kind: 'definition', section, id, focus: path.length > 2 ? path : undefined });
  };
  const isOnLevel = screen.kind === 'definition' && screen.section === 'levels';
  const studio: Studio = { project, judge, screen, go, reveal, show };
  return (
    <StudioContext.Provider value={studio}>
      <div class="studio dark panes" data-text={Boolean(text)}>
        <TopBar
          showsText={Boolean(text)}
          onText={() => setText(text ? undefined : {})}
          onPlay={() => show(<Playing level={isOnLevel ? screen.id : judge.focus} />)}
        />
        <Outline />
        <div class="middle">
          <div class="editors">
            <CurrentScreen />
            {text && <TextPane at={text.at} />}
          </div>
          <ProblemBar onText={(at) => setText({ at })} />
        </div>
        <VerdictPane />
        <Notice />
      </div>
      {dialog}
    </StudioContext.Provider>
  );
}

export function App({ engine, store }: { engine: Engine; store: Store }): JSX.Element | null {
  const project = useProject(engine, store);
  return project ? <Panes project={project} /> : null;
}
