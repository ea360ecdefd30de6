// The page's one replay dialog, and the buttons that open it.
import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { ReplayDialog } from '../../player/replay-dialog';
import { addressOf, clipOf, recordingOf } from '../page';
import { isPrinting } from '../printing';

interface Showing {
  recording: string;
  title: string;
  position: number;
}

const Show = createContext<((showing: Showing) => void) | undefined>(undefined);

/** The dialog stands beside the report, out of the reach of its styles. */
export function Replays({ children }: { children: ComponentChildren }): JSX.Element {
  const [showing, setShowing] = useState<Showing>();
  const close = (): void => {
    setShowing(undefined);
  };
  return (
    <Show.Provider value={setShowing}>
      {children}
      {showing && <ReplayDialog {...showing} address={addressOf} onClose={close} />}
    </Show.Provider>
  );
}

interface WatchProps {
  level: string;
  topic: string;
  /** What the game shows, for the dialog's title. */
  about: string;
  label?: string;
}

export function Watch({ level, topic, about, label }: WatchProps): JSX.Element | null {
  const show = useContext(Show);
  const clip = clipOf(level, topic);
  if (!clip) return null;
  const { take, seed, position } = clip;
  if (take === undefined || isPrinting()) {
    return (
      <span
        class="unrecorded"
        title="The page holds no more recordings. Play this level alone, with --level, to watch it."
      >
        {label ? `${label}: seed` : 'Seed'} {seed}
      </span>
    );
  }
  const title = `Seed ${seed}: ${about}`;
  return (
    <button class="watch" title={title} onClick={() => show?.({ recording: recordingOf(take), title, position })}>
      {label ?? 'Watch'}
    </button>
  );
}
