// The file behind what is on the screen, as text that can be edited too.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useStudio } from '../context';
import type { Problem } from '../model/project';
import type { GameFile } from '../model/server';
import { own } from '../model/values';
import { complete } from './completion';
import { FileEditor } from './editor';

/** Typing is sent once it has paused for this many milliseconds. */
const PAUSE = 500;

function FileText({ file, line, visit }: { file: GameFile; line: number | undefined; visit: unknown }): JSX.Element {
  const { project } = useStudio();
  const { store } = project;
  const box = useRef<HTMLDivElement>(null);
  const latest = useRef(project);
  latest.current = project;
  // `known` is the text that the editor last had in common with the server.
  const open = useRef<{ editor: FileEditor; known: string; timer?: number } | undefined>(undefined);
  useLayoutEffect(() => {
    if (!box.current) return undefined;
    const send = (): void => {
      clearTimeout(state.timer);
      state.timer = undefined;
      const { text } = state.editor;
      if (text !== state.known) store.send([{ file: file.name, was: state.known, text }]);
      state.known = text;
    };
    const onTyped = (): void => {
      clearTimeout(state.timer);
      state.timer = window.setTimeout(send, PAUSE);
    };
    const editor = new FileEditor(box.current, file.text, (context) => complete(latest.current, context), onTyped);
    const state: NonNullable<typeof open.current> = (open.current = { editor, known: file.text });
    box.current.addEventListener('focusout', send);
    return () => {
      send();
      editor.close();
    };
  }, []);
  useLayoutEffect(() => {
    const state = open.current;
    if (!state || state.timer !== undefined || store.isSending) return;
    state.editor.follow((state.known = file.text));
    state.editor.mark(project.problems.filter((problem) => problem.file === file.path));
  }, [project, store.isSending]);
  useLayoutEffect(() => {
    if (line) open.current?.editor.goTo(line);
  }, [visit, line === undefined]);
  return <div ref={box} class="text-box" />;
}

export function TextPane({ at }: { at: Problem | undefined }): JSX.Element {
  const { project, screen } = useStudio();
  const { shown, saved } = project.store;
  const [chosen, choose] = useState<{ path?: string; line?: number; screen: unknown }>();
  useLayoutEffect(() => {
    const problem = at ?? (saved.document ? undefined : saved.problems[0]);
    if (problem) choose({ path: problem.file, line: problem.line, screen });
  }, [at]);
  const group = screen.kind === 'table' ? project.groups.find(({ title }) => title === screen.title) : undefined;
  const [section = '', id = ''] =
    screen.kind === 'definition' ? [screen.section, screen.id] : [group?.section, group?.ids[0]];
  const place = own(own(shown.places ?? saved.places, section), id);
  const [path, line] = chosen?.screen === screen ? [chosen.path, chosen.line] : (place ?? []);
  const files = shown.files ?? [];
  const file = files.find((one) => one.path === path) ?? files[0];
  return (
    <section class="text-pane" aria-label="Text">
      <select
        aria-label="File"
        value={file?.path}
        onChange={(event) => choose({ path: event.currentTarget.value, screen })}
      >
        {files.map((one) => (
          <option key={one.path} value={one.path}>
            {one.name}
          </option>
        ))}
      </select>
      {file && <FileText key={file.path} file={file} line={line} visit={chosen?.screen === screen ? chosen : screen} />}
    </section>
  );
}
