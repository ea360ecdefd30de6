// A replay over the page that offers it, and the game that a person takes over from it.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { useKeys } from '../kit/keys';
import type { AssetAddress } from '../kit/looks';
import { Ask, confirming, useModal, type Question } from './dialog';
import { messageOf, pageEngine } from './engine';
import type { PlaySession } from './sessions/play-session';
import { ReplaySession } from './sessions/replay-session';
import { PlayScreen } from './stage/play-screen';
import { ReplayViewer } from './stage/replay-viewer';

interface Props {
  recording: string | Uint8Array<ArrayBuffer>;
  title: string;
  /** Where to start: a tick, or a count of commands. */
  position?: number;
  address?: AssetAddress;
  /** A seat, to show only what it may know. */
  viewer?: number;
  onClose: () => void;
}

/** Such a game has no slot to be saved in, so the browser asks before it leaves the page. */
function TakenOver(props: { session: PlaySession; title: string; onLeave: () => void }): JSX.Element {
  const { session, title, onLeave } = props;
  // Esc cancels a move, and once too often would close the dialog with the game in it.
  useKeys(({ key }) => key === 'Escape');
  useLayoutEffect(() => {
    const warn = (event: Event): void => {
      if (session.isUnderWay) event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [session]);
  return <PlayScreen {...{ session, title }} leave={['Back to the replay', onLeave]} />;
}

function Frame(props: Pick<Props, 'title' | 'onClose'> & { session: ReplaySession }): JSX.Element {
  const { session, title, onClose } = props;
  const dialog = useModal();
  const [taken, setTaken] = useState<PlaySession>();
  const [question, ask] = useState<Question>();
  useLayoutEffect(() => () => taken?.free(), [taken]);
  const takeOver = (): void => {
    session.set({ paused: true });
    try {
      const play = session.takeOver();
      play.lineage = session.lineage;
      play.paused = play.realTime;
      play.say(play.realTime ? 'It is yours, and paused' : 'It is yours');
      setTaken(play);
    } catch (error) {
      ask({ title: 'This game cannot be taken over', text: messageOf(error) });
    }
  };
  const giveBack = (): void => {
    const go = (): void => setTaken(undefined);
    const text = 'A game that was taken over is not saved. The menu can download its recording.';
    if (taken?.isUnderWay) ask(confirming('Leave this game?', text, ['Discard it and leave', go]));
    else go();
  };
  // A phone's Back closes a dialog, and a browser does not always let a page prevent that.
  const onClosed = (): void => {
    if (!dialog.current?.isConnected) return;
    if (taken) {
      dialog.current.showModal();
      giveBack();
    } else onClose();
  };
  return (
    <dialog ref={dialog} class="replay dark" aria-label={title} onClose={onClosed}>
      <div tabIndex={-1} autofocus>
        {taken ? (
          <TakenOver session={taken} title={title} onLeave={giveBack} />
        ) : (
          <ReplayViewer {...{ session, title }} leave={['Close the replay', onClose]} onTakeOver={takeOver} />
        )}
      </div>
      {question && <Ask {...question} onClose={() => ask(undefined)} />}
    </dialog>
  );
}

export function ReplayDialog({ recording, title, position, address, viewer, onClose }: Props): JSX.Element | null {
  const [session, setSession] = useState<ReplaySession>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    const opening = pageEngine().then((engine) => {
      const bytes = typeof recording === 'string' ? new TextEncoder().encode(recording) : recording;
      const opened = new ReplaySession(engine, bytes, address, viewer);
      if (position) opened.seek(position);
      return opened;
    });
    opening.then(setSession, (error: unknown) => setFailure(messageOf(error)));
    return () => {
      opening.then((opened) => opened.free()).catch(() => undefined);
    };
  }, [recording]);
  if (session) return <Frame key={session.key} {...{ session, title, onClose }} />;
  if (!failure) return null;
  return <Ask title="This recording cannot be shown" text={failure} onClose={onClose} />;
}
