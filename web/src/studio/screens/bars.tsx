// The bar across the top, and the lines under it that say what is not saved.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { count } from '../../kit/words';
import { useStudio } from '../context';
import { Message } from '../forms/message';
import type { Problem } from '../model/project';
import { Sign, SignButton } from '../sign';

const NOTICE_MILLISECONDS = 9000;

export function TopBar(props: { showsText: boolean; onText: () => void; onPlay: () => void }): JSX.Element {
  const { project } = useStudio();
  const { store, title, loaded } = project;
  const isUnsaved = Boolean(store.draft) || (store.isGone && store.isSending);
  const status = isUnsaved ? 'Not saved' : store.isSending ? 'Saving…' : 'Saved';
  return (
    <header class="top-bar">
      <span class="brand">Sandtable</span>
      <h2>{title}</h2>
      <span class={isUnsaved ? 'saving unsaved' : 'saving'} role="status" aria-label="Saving">
        {status}
      </span>
      <SignButton sign="undo" label="Undo" disabled={!store.canUndo} onClick={() => store.undo()} />
      <SignButton sign="redo" label="Redo" disabled={!store.canRedo} onClick={() => store.redo()} />
      <button aria-pressed={props.showsText} onClick={props.onText}>
        <Sign name="text" /> YAML
      </button>
      <button class="primary" disabled={!loaded} onClick={props.onPlay}>
        <Sign name="play" /> Play
      </button>
    </header>
  );
}

export function ProblemBar({ onText }: { onText: (problem: Problem) => void }): JSX.Element | null {
  const { project, reveal } = useStudio();
  const { store, problems, loaded } = project;
  if (store.isGone)
    return <p class="problem-bar error">The studio’s server has stopped, so nothing more can be saved.</p>;
  if (store.isOvertaken) {
    return (
      <p class="problem-bar error">
        <button onClick={() => store.discard()}>Discard the edit</button>A file was changed elsewhere, and your unsaved
        edit no longer fits it. Copy what you need, and discard the edit to see the file as it is.
      </p>
    );
  }
  const errors = problems.filter(({ severity }) => severity === 'error');
  const listed = errors.length ? errors : problems;
  if (!listed.length) return null;
  const errorsText = `${count(errors.length, 'error')}. ${store.draft ? 'Your edit is kept here until it checks.' : 'They are in the saved files.'}`;
  return (
    <details class={errors.length ? 'problem-bar error' : 'problem-bar'} open={errors.length > 0}>
      <summary>
        {errors.length
          ? `${errorsText}${loaded ? ' The last good game goes on.' : ''}`
          : count(listed.length, 'warning')}
        {store.draft && <button onClick={() => store.discard()}>Discard the edit</button>}
      </summary>
      <ul>
        {listed.map((problem, index) => (
          <li key={index}>
            <button class="link" onClick={() => (problem.keys.length ? reveal(problem.keys) : onText(problem))}>
              {problem.keys.length
                ? problem.path
                : [problem.file?.split('/').at(-1), problem.line].filter(Boolean).join(':')}
            </button>{' '}
            <Message text={problem.message} />
          </li>
        ))}
      </ul>
    </details>
  );
}

export function Notice(): JSX.Element | null {
  const { store } = useStudio().project;
  const { notice } = store;
  useEffect(() => {
    const timer = setTimeout(() => notice && store.say(undefined), NOTICE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [notice]);
  if (!notice) return null;
  return (
    <p class={notice.isRefusal ? 'toast refusal' : 'toast'} role="alert">
      <span>
        {notice.isRefusal && <b>Not done: </b>}
        {notice.isRefusal ? notice.text : <Message text={notice.text} />}.
      </span>
      <SignButton sign="remove" label="Dismiss" onClick={() => store.say(undefined)} />
    </p>
  );
}
