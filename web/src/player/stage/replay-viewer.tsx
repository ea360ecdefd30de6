// Watching a recording: a timeline and single steps.
import type { JSX } from 'preact';
import { ALL_SEEING } from 'sandtable';
import { useKeys } from '../../kit/keys';
import { minutes } from '../../kit/words';
import type { Action } from '../dialog';
import { Glyph } from '../glyphs';
import type { ReplaySession } from '../sessions/replay-session';
import { headline } from './curtains';
import { downloadOf, Speeds, Stage, useSession } from './stage';

interface Props {
  session: ReplaySession;
  title: string;
  leave: Action;
  onTakeOver: () => void;
}

const KEYS = [
  ['Space', 'Play or pause'],
  [', .', 'One step back, one step on'],
] as const;

const GUARDED = 'Not until the game ends, as it would show what is still hidden';

function Timeline({ session }: { session: ReplaySession }): JSX.Element {
  const { position, length } = session.replay;
  const { tickRate } = session.game;
  const show = (at: number): string => (tickRate ? minutes(at / tickRate) : String(at));
  const isOver = !session.failure && session.state.outcome() !== 'playing';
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
          {isOver ? headline(session.state, true) : `${tickRate ? 'tick' : 'turn'} ${String(session.state.time)}`}
        </span>
      </output>
    </footer>
  );
}

export function ReplayViewer({ session, title, leave, onTakeOver }: Props): JSX.Element {
  useSession(session);
  useKeys(({ key }) => {
    if (key === ' ') session.togglePause();
    else if (key === '.') session.step();
    else if (key === ',') session.scrub(session.replay.position - 1);
    else return false;
    return true;
  });
  const isWhole = session.viewer === ALL_SEEING;
  const controls = (
    <>
      <Speeds session={session} speeds={[1, 3, 10]} />
      <button disabled={!session.mayTakeOver} title={isWhole ? undefined : GUARDED} onClick={onTakeOver}>
        Take over from here
      </button>
    </>
  );
  const footer = <Timeline session={session} />;
  const actions = isWhole ? [downloadOf(session)] : [];
  return <Stage {...{ session, title, leave, controls, footer, actions }} keys={KEYS} tab="Inspector" />;
}
