// Another of the program's pages over the studio: the player, or a report.
import type { JSX } from 'preact';
import { useModal } from '../../player/dialog';
import { useStudio } from '../context';

export function Framed({ title, address }: { title: string; address: string }): JSX.Element {
  const { show } = useStudio();
  const dialog = useModal();
  return (
    <dialog ref={dialog} class="studio-frame dark" aria-label={title} onCancel={() => show()}>
      <header>
        <h2>{title}</h2>
        <button onClick={() => show()}>Back to the studio</button>
      </header>
      <iframe title={title} src={address} onLoad={(event) => event.currentTarget.focus()} />
    </dialog>
  );
}

export function Playing({ level }: { level: string | undefined }): JSX.Element {
  const { project } = useStudio();
  const player = level !== undefined && project.loaded?.isBattle(level) ? 'battle/play' : 'play';
  const address = level === undefined ? player : `${player}?level=${encodeURIComponent(level)}`;
  return (
    <Framed title={`Playing ${level === undefined ? project.title : project.levelName(level)}`} address={address} />
  );
}
