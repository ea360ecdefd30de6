// A replay over the page that offers it.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import type { AssetAddress } from '../kit/looks';
import { Dialog, useModal } from './dialog';
import { messageOf, pageEngine } from './engine';
import { ReplaySession } from './replay-session';
import { ReplayViewer } from './replay-viewer';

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

function Frame({
  session,
  title,
  onClose,
}: Pick<Props, 'title' | 'onClose'> & { session: ReplaySession }): JSX.Element {
  return (
    <dialog ref={useModal()} class="replay dark" aria-label={title} onCancel={onClose}>
      <div tabIndex={-1} autofocus>
        <ReplayViewer session={session} title={title} leave={['Close the replay', onClose]} />
      </div>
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
  return (
    <Dialog title="This recording cannot be shown" onClose={onClose}>
      <p>{failure}</p>
    </Dialog>
  );
}
