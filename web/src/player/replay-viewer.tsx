// Watching a recording: a timeline, single steps, and taking over.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useKeys } from '../kit/keys';
import { minutes, sentence } from '../kit/words';
import { Glyph } from './glyphs';
import { PlayScreen } from './play-screen';
import { DEFAULT_BOT, PlaySession } from './play-session';
import type { ReplaySession } from './replay-session';
import { Speeds, Stage, useSession, type Action } from './stage';

interface Props {
  session: ReplaySession;
  title: string;
  leave: Action;
}

const KEYS = [
  ['Space', 'Play or pause'],
  [', .', 'One step back, one step on'],
] as const;

function Timeline({ session }: { session: ReplaySession }): JSX.Element {
  const { position, length } = session.replay;
  const { tickRate } = session.game;
  const show = (at: number): string => (tickRate ? minutes(at / tickRate) : String(at));
  const outcome = session.failure ? 'playing' : session.state.outcome();
  return (
    <footer class="timeline">
      <span class="joined">
        <button aria-label="Step back" disabled={!position} onClick={() => session.scrub(position - 1)}>
          <Glyph name="previous" />
        </button>
        <button aria-label={session.paused ? 'Play' : 'Pause'} onClick={() => session.togglePause()}>
          <Glyph name={session.paused ? 'play' : 'pause'} />
        </button>
        <button aria-label="Step on" disabled={session.ended} onClick={() => session.step()}>
          <Glyph name="next" />
        </button>
      </span>
      <input
        type="range"
        aria-label="Timeline"
        max={length}
        value={position}
        onInput={({ currentTarget }) => session.scrub(currentTarget.valueAsNumber)}
      />
      <output>
        {`${tickRate ? '' : 'Move '}${show(position)} / ${show(length)}`}
        <span class="muted">
          {outcome === 'playing' ? `${tickRate ? 'tick' : 'turn'} ${String(session.state.time)}` : sentence(outcome)}
        </span>
      </output>
    </footer>
  );
}

function Watching({ session, title, leave, onTakeOver }: Props & { onTakeOver: () => void }): JSX.Element {
  useSession(session);
  useKeys(({ key }) => {
    if (key === ' ') session.togglePause();
    else if (key === '.') session.step();
    else if (key === ',') session.scrub(session.replay.position - 1);
    else return false;
    return true;
  });
  // Taking over gives the first seat, whose hand another must not see.
  const open = !session.failure && session.viewer <= 0 && session.state.outcome() === 'playing';
  const controls = (
    <>
      <Speeds session={session} speeds={[1, 3, 10]} />
      <button disabled={!open} onClick={onTakeOver}>
        Take over from here
      </button>
    </>
  );
  const footer = <Timeline session={session} />;
  return <Stage {...{ session, title, leave, controls, footer }} actions={[]} keys={KEYS} tab="Inspector" />;
}

/** Esc cancels a move, and once too often would close the dialog with the game in it. */
function Taken({ session, title, leave }: Omit<Props, 'session'> & { session: PlaySession }): JSX.Element {
  useKeys(({ key }) => key === 'Escape');
  return <PlayScreen {...{ session, title, leave }} />;
}

export function ReplayViewer(props: Props): JSX.Element {
  const { session, title } = props;
  const [taken, setTaken] = useState<PlaySession>();
  useLayoutEffect(() => () => taken?.free(), [taken]);
  const takeOver = (): void => {
    const seating = { opponent: DEFAULT_BOT, seed: 1n };
    const play = new PlaySession(session.engine, session.state.clone({ record: true }), seating, session.address);
    play.paused = play.realTime;
    play.say(play.realTime ? 'It is yours, and paused' : 'It is yours');
    session.paused = true;
    setTaken(play);
  };
  if (!taken) return <Watching {...props} onTakeOver={takeOver} />;
  return <Taken session={taken} title={title} leave={['Back to the replay', () => setTaken(undefined)]} />;
}
