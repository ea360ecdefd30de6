// The frame around a board: the bar above it, the side panel, notices and the menu.
import { Fragment, type ComponentChildren, type JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useMemo, useReducer, useState } from 'preact/hooks';
import { keepFocus } from '../../kit/focus';
import { guardGestures } from '../../kit/gesture';
import { useKeys } from '../../kit/keys';
import { Ask, Dialog, type Action } from '../dialog';
import { messageOf } from '../engine';
import { Glyph } from '../glyphs';
import type { Session, Tab } from '../sessions/session';
import { SidePanel } from './side-panel';
import '../../kit/theme.css';
import './stage.css';

guardGestures();
keepFocus();

type Keys = readonly (readonly [string, string])[];

interface Props {
  session: Session;
  title: string;
  leave: Action;
  /** In the bar. */
  controls: ComponentChildren;
  /** In the menu. */
  actions: readonly Action[];
  keys: Keys;
  tab: Tab;
  /** Shown in place of the board and the panel. */
  cover?: ComponentChildren;
  footer?: ComponentChildren;
  /** Over the board. */
  children?: ComponentChildren;
}

/** Renders the caller whenever the session changes, and runs its frames. */
export function useSession(session: Session): void {
  const [, render] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    const stops = [session.onChange(() => render(undefined)), session.run()];
    return () => stops.forEach((stop) => stop());
  }, [session]);
}

export function downloadOf(session: Session): Action {
  return ['Download the recording', () => download(session)];
}

function download(session: Session): void {
  const href = URL.createObjectURL(new Blob([session.recording()], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: `${session.state.describe().level}.replay` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function Speeds({ session, speeds }: { session: Session; speeds: readonly number[] }): JSX.Element {
  const shift = (by: number): void =>
    session.set({ speed: speeds[speeds.indexOf(session.speed) + by] ?? session.speed });
  useKeys(({ key }) => {
    if (key === '[' || key === ']') shift(key === '[' ? -1 : 1);
    return key === '[' || key === ']';
  });
  return (
    <span class="joined" role="group" aria-label="Speed">
      {speeds.map((speed) => (
        <button key={speed} aria-pressed={speed === session.speed} onClick={() => session.set({ speed })}>
          {`${String(speed)}×`}
        </button>
      ))}
    </span>
  );
}

function KeyList({ keys }: { keys: Keys }): JSX.Element {
  return (
    <dl class="keys">
      {keys.map(([key, meaning]) => (
        <Fragment key={key + meaning}>
          <dt>
            <kbd>{key}</kbd>
          </dt>
          <dd>{meaning}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function Stage(props: Props): JSX.Element {
  const { session, title, leave, cover } = props;
  const { Board } = session.view;
  const [error] = useErrorBoundary() as [unknown, unknown];
  const [roomy] = useState(innerWidth >= 1100);
  const isLogSpare = session.realTime || session.view.showsLog;
  const side = session.side ?? { open: roomy && !(isLogSpare && props.tab === 'Log'), tab: props.tab };
  const [open, setOpen] = useState<'Menu' | 'Keys'>();
  const levelName = useMemo(() => session.looks.name(session.state.describe().level, 'levels'), [session]);
  useKeys(({ key }) => {
    if (key === '?') setOpen('Keys');
    return key === '?';
  });
  const failure = error ? messageOf(error) : session.failure;
  const actions: Action[] = [
    ...props.actions,
    [session.muted ? 'Turn sound on' : 'Turn sound off', () => session.set({ muted: !session.muted })],
    ['Keys', () => setOpen('Keys')],
  ];
  return (
    <div class="stage dark">
      <header class="bar">
        <button class="quiet" aria-label={leave[0]} title={leave[0]} onClick={leave[1]}>
          <Glyph name="back" />
        </button>
        <h1>
          {levelName} <span class="muted">{title}</span>
        </h1>
        <div class="controls">{props.controls}</div>
        <button
          class="quiet"
          aria-label="Log and inspector"
          aria-expanded={side.open}
          onClick={() => session.set({ side: { ...side, open: !side.open } })}
        >
          <Glyph name="panel" />
        </button>
        <button class="quiet" aria-label="Menu" onClick={() => setOpen('Menu')}>
          <Glyph name="more" />
        </button>
      </header>
      <main>
        <div class="board" data-game={session.lineage}>
          {cover ?? (!error && <Board table={session} />)}
          {props.children}
          <div class="notices" role="status">
            {failure && <p class="notice failed">{failure}</p>}
            {session.notice && <p class="notice">{session.notice}</p>}
          </div>
        </div>
        {side.open && !cover && !error && <SidePanel session={session} tab={side.tab} />}
      </main>
      {props.footer}
      {open === 'Keys' && (
        <Dialog title="Keys" onClose={() => setOpen(undefined)}>
          <KeyList keys={[...session.view.keys, ...props.keys, ['[ ]', 'Slower, faster'], ['?', 'This list']]} />
        </Dialog>
      )}
      {open === 'Menu' && <Ask title="Menu" choices={actions} onClose={() => setOpen(undefined)} />}
    </div>
  );
}
