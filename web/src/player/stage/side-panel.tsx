// The log and the inspector, beside the board.
import type { JSX } from 'preact';
import { Log } from '../log';
import { Inspector } from './inspector';
import type { Session, Tab } from '../sessions/session';

const TABS: Tab[] = ['Log', 'Inspector'];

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
        {tab === 'Log' ? <Log table={session} /> : <Inspector session={session} />}
      </div>
    </aside>
  );
}
