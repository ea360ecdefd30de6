// The log and the inspector, beside the board.
import type { JSX } from 'preact';
import { minutes } from '../kit/words';
import { Inspector } from './inspector';
import type { Session, Tab } from './session';

const TABS: Tab[] = ['Log', 'Inspector'];

function Log({ session }: { session: Session }): JSX.Element {
  const { log, game } = session;
  if (!log.length) return <p class="muted empty">What happens will be listed here.</p>;
  return (
    <ol class="log" aria-label="Log, newest first">
      {[...log].reverse().map(({ key, time, text }) => (
        <li key={key}>
          <span class="muted">{game.tickRate ? minutes(time / game.tickRate) : `T${String(time)}`}</span>
          <span>{text}</span>
        </li>
      ))}
    </ol>
  );
}

export function SidePanel({ session, tab }: { session: Session; tab: Tab }): JSX.Element {
  return (
    <aside class="side">
      <div class="tabs" role="tablist">
        {TABS.map((name) => (
          <button
            key={name}
            role="tab"
            aria-selected={name === tab}
            onClick={() => session.set({ side: { open: true, tab: name } })}
          >
            {name}
          </button>
        ))}
      </div>
      <div class="side-body" role="tabpanel" tabIndex={0}>
        {tab === 'Log' ? <Log session={session} /> : <Inspector session={session} />}
      </div>
    </aside>
  );
}
