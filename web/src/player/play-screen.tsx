// The screen on which a level is played.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useKeys } from '../kit/keys';
import { seatName } from '../kit/seats';
import { minutes, number, sentence } from '../kit/words';
import { Glyph, Stars } from './glyphs';
import type { PlaySession } from './play-session';
import { download, Speeds, Stage, useSession, type Action } from './stage';

interface Props {
  session: PlaySession;
  title: string;
  leave: Action;
  /** For the menu. */
  actions?: readonly Action[];
  /** Offered at the end, before leaving. */
  endings?: readonly Action[];
  /** Whether a victory opens something, so that leaving comes first. */
  leadsOn?: boolean;
  onEnd?: () => void;
}

const KEYS = [
  ['Space', 'Pause'],
  ['.', 'One step, while paused'],
  ['H', 'Suggest a move'],
  ['B', 'Let a bot play, or take over again'],
] as const;

/** In ms: the last blow is seen before the result covers it. */
const ENDING_DELAY = 700;

function useFocus(): { current: HTMLButtonElement | null } {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return button;
}

function Handover({ session, seat }: { session: PlaySession; seat: number }): JSX.Element {
  return (
    <div class="curtain solid">
      <section class="panel">
        <h2>{seatName(seat)}’s turn</h2>
        <p class="muted">Pass the screen over.</p>
        <button ref={useFocus()} class="primary" onClick={() => session.reveal()}>
          I am {seatName(seat)}
        </button>
      </section>
    </div>
  );
}

function headline(session: PlaySession): string {
  const outcome = session.state.outcome();
  if (outcome === 'timeout') return 'Out of time';
  if (!session.atOneScreen || outcome === 'draw') return sentence(outcome);
  return `${seatName(outcome === 'victory' ? 0 : 1)} wins`;
}

function Ending({ session, actions }: { session: PlaySession; actions: readonly Action[] }): JSX.Element {
  const { state, game } = session;
  const first = useFocus();
  const [stars, score] = [state.get('stars'), state.get('score')];
  const length = game.tickRate ? minutes(state.time / game.tickRate) : `Turn ${String(state.time)}`;
  return (
    <div class="curtain">
      <section class={`panel ending ${state.outcome()}`} aria-label="Result">
        <h2>{headline(session)}</h2>
        {stars !== undefined && state.outcome() === 'victory' && <Stars earned={stars} />}
        <p class="muted">{score === undefined ? length : `${length} · Score ${number(score)}`}</p>
        <div class="choices">
          {actions.map(([label, act], index) => (
            <button key={label} ref={index ? null : first} class={index ? '' : 'primary'} onClick={act}>
              {label}
            </button>
          ))}
        </div>
      </section>
    </div>
  );
}

function Controls({ session }: { session: PlaySession }): JSX.Element {
  const { paused, automatic } = session;
  return (
    <>
      <button
        aria-label={paused ? 'Resume' : 'Pause'}
        aria-pressed={paused}
        onClick={() => session.set({ paused: !paused })}
      >
        <Glyph name={paused ? 'play' : 'pause'} />
      </button>
      <Speeds session={session} speeds={[1, 2, 3]} />
      <button disabled={!session.canAct} aria-busy={session.advising} onClick={() => session.advise()}>
        Suggest
      </button>
      <button
        aria-pressed={automatic}
        disabled={session.over || session.awaited !== undefined}
        onClick={() => session.setAutomatic(!automatic)}
      >
        Bot plays
      </button>
    </>
  );
}

function Advice({ session }: { session: PlaySession }): JSX.Element | null {
  const { hint } = session;
  if (!hint || !session.canAct) return null;
  return (
    <div class="advice" role="status">
      <span>
        <span class="muted">The bot suggests: </span>
        {session.view.describeCommand(session, hint)}
      </span>
      <button class="primary" onClick={() => session.send(hint)}>
        Do it
      </button>
      <button class="quiet" aria-label="Dismiss" onClick={() => session.set({ hint: undefined })}>
        <Glyph name="close" />
      </button>
    </div>
  );
}

export function PlayScreen({ session, title, leave, actions = [], endings = [], leadsOn, onEnd }: Props): JSX.Element {
  useSession(session);
  const [ending, setEnding] = useState(false);
  const over = !session.failure && session.over;
  useEffect(() => {
    if (!over) return;
    onEnd?.();
    const timer = setTimeout(() => setEnding(true), ENDING_DELAY);
    return () => clearTimeout(timer);
  }, [over]);
  useKeys(({ key }) => {
    if (over || session.awaited !== undefined) return false;
    if (key === ' ') session.set({ paused: !session.paused });
    else if (key === '.' && session.paused) session.step();
    else if (key.toLowerCase() === 'h') session.advise();
    else if (key.toLowerCase() === 'b') session.setAutomatic(!session.automatic);
    else return false;
    return true;
  });
  const concession = session.canAct ? session.view.concession : undefined;
  const last: Action[] = [
    ...(leadsOn && over && session.state.outcome() === 'victory' ? [leave, ...endings] : [...endings, leave]),
    ['Download the recording', () => download(session)],
    ['Look at the board', () => setEnding(false)],
  ];
  return (
    <Stage
      session={session}
      title={title}
      leave={leave}
      controls={<Controls session={session} />}
      actions={concession ? [...actions, ['Concede', () => session.send(concession)]] : actions}
      keys={KEYS}
      tab="Log"
      cover={session.awaited === undefined ? undefined : <Handover session={session} seat={session.awaited} />}
      footer={<Advice session={session} />}
    >
      {ending && <Ending session={session} actions={last} />}
    </Stage>
  );
}
