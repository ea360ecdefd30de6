// The screen on which a level is played.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useKeys } from '../../kit/keys';
import { seatColor, seatName } from '../../kit/seats';
import { Ask, confirming, type Action, type Question } from '../dialog';
import { Glyph } from '../glyphs';
import type { PlaySession } from '../sessions/play-session';
import { Ending, Handover } from './curtains';
import { downloadOf, Speeds, Stage, useSession } from './stage';

interface Props {
  session: PlaySession;
  title: string;
  seed?: string;
  leave: Action;
  /** For the menu. */
  actions?: readonly Action[];
  /** Offered at the end, before leaving. */
  endings?: readonly Action[];
  /** Whether a victory opens something, so that leaving comes first. */
  leadsOn?: boolean;
  onSave?: () => void;
}

const KEYS = [
  ['Space', 'Pause'],
  ['.', 'One step, while paused'],
  ['H', 'Suggest a move'],
  ['B', 'Let a bot play your seat, or take it back'],
] as const;

/** In ms: the last blow is seen before the result covers it. */
const ENDING_DELAY = 700;

const sharesControls = ({ realTime, atOneScreen }: PlaySession): boolean => realTime && atOneScreen;

function SeatSwitch({ session }: { session: PlaySession }): JSX.Element {
  const { people, viewer } = session;
  useKeys(({ key }) => {
    if (key.toLowerCase() !== 's') return false;
    session.takeControls(people.find((seat) => seat > viewer) ?? 0);
    return true;
  });
  return (
    <span class="joined" role="group" aria-label="Seat">
      {people.map((seat) => (
        <button
          key={seat}
          class="seat"
          style={{ '--seat': seatColor(seat) }}
          aria-label={seatName(seat)}
          aria-pressed={seat === viewer}
          onClick={() => session.takeControls(seat)}
        >
          {`P${String(seat + 1)}`}
        </button>
      ))}
    </span>
  );
}

function Controls({ session }: { session: PlaySession }): JSX.Element {
  const { paused, delegated, viewer, awaited } = session;
  return (
    <>
      {sharesControls(session) && <SeatSwitch session={session} />}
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
        aria-pressed={awaited === undefined && delegated.has(viewer)}
        disabled={session.over || awaited !== undefined}
        onClick={() => session.toggleBot()}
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

/** What the menu offers that depends on where the game stands. */
function seatActions(session: PlaySession, ask: (question: Question) => void): Action[] {
  const { concession } = session.view;
  const actions = [...session.delegated]
    .filter((seat) => seat !== session.viewer && session.awaited === undefined)
    .map((seat): Action => [`${seatName(seat)} plays again`, () => session.toggleBot(seat)]);
  if (concession && session.canAct) {
    const concede: Action = ['Give up the game', () => session.send(concession)];
    actions.push(['Concede', () => ask(confirming('Concede?', 'It counts as a defeat.', concede))]);
  }
  return actions;
}

export function PlayScreen(props: Props): JSX.Element {
  const { session, title, seed, leave, actions = [], endings = [], leadsOn, onSave } = props;
  const [question, ask] = useState<Question>();
  useSession(session);
  const [ending, setEnding] = useState(false);
  const over = !session.failure && session.over;
  useEffect(() => {
    if (!over) return;
    const timer = setTimeout(() => setEnding(true), ENDING_DELAY);
    return () => clearTimeout(timer);
  }, [over]);
  useKeys(({ key }) => {
    if (over || session.awaited !== undefined) return false;
    if (key === ' ') session.set({ paused: !session.paused });
    else if (key === '.' && session.paused) session.step();
    else if (key.toLowerCase() === 'h') session.advise();
    else if (key.toLowerCase() === 'b') session.toggleBot();
    else return false;
    return true;
  });
  // The seed and the recording each give away every hand.
  const isGuarded = !over && session.atOneScreen && session.hasSecrets;
  const menu: Action[] = [
    ...(onSave && !over ? [['Save', onSave] as const] : []),
    ...(over && !ending ? [['Show the result', () => setEnding(true)] as const] : []),
    ...actions,
    ...(over ? [] : seatActions(session, ask)),
    ...(isGuarded ? [] : [downloadOf(session)]),
  ];
  const last: Action[] = [
    ...(leadsOn && over && session.state.outcome() === 'victory' ? [leave, ...endings] : [...endings, leave]),
    downloadOf(session),
    ['Look at the board', () => setEnding(false)],
  ];
  return (
    <Stage
      session={session}
      title={seed && !isGuarded ? `${title} · seed ${seed}` : title}
      leave={leave}
      controls={<Controls session={session} />}
      actions={menu}
      keys={sharesControls(session) ? [...KEYS, ['S', 'Take the next seat’s controls']] : KEYS}
      tab="Log"
      cover={session.awaited === undefined ? undefined : <Handover session={session} seat={session.awaited} />}
      footer={<Advice session={session} />}
    >
      {ending && <Ending session={session} actions={last} />}
      {question && <Ask {...question} onClose={() => ask(undefined)} />}
    </Stage>
  );
}
