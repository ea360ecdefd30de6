// The player: which screen is up, and what happens between them.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { ALL_SEEING, type Engine } from 'sandtable';
import { Ask, confirming, type Action, type Question } from './dialog';
import { messageOf } from './engine';
import { describeSave } from './menu/continue';
import { Menu } from './menu/menu';
import { planFor, settingsFor, type Settings } from './menu/settings';
import { Problems } from './problems';
import { ReplayDialog } from './replay-dialog';
import { carryOver, hasLevel, openBattle, type Battle, type Loaded } from './saves/battle';
import { Keeper } from './saves/keeper';
import { battleKey, Saves, slotOf, type Plan, type SavedGame } from './saves/storage';
import { DEFAULT_BOT } from './sessions/seating';
import { addressesOf, useLiveSite, type Site } from './site';
import { PlayScreen } from './stage/play-screen';

type KeptBattle = Battle & { keeper: Keeper };

function useLoaded(engine: Engine, site: Site): Loaded {
  const loaded = useMemo(
    () => ({ engine, site, game: engine.game(site.pack) }),
    [site.pack, JSON.stringify(site.assets)],
  );
  useLayoutEffect(() => {
    document.title = loaded.site.title;
    return () => loaded.game.free();
  }, [loaded]);
  return loaded;
}

export function App({ engine, first }: { engine: Engine; first: Site }): JSX.Element {
  const [site, serverGone] = useLiveSite(first);
  const loaded = useLoaded(engine, site);
  // A battle, and a question about one, outlive an edit.
  const latest = useRef(loaded);
  latest.current = loaded;
  const saves = useMemo(() => new Saves(first.key ?? location.pathname.replace(/\/index\.html$/, '/')), []);
  const [chosen, setSettings] = useState<Settings>({ opponent: first.bot ?? DEFAULT_BOT, seed: first.seed ?? '' });
  const settings = useMemo(() => settingsFor(loaded.game, chosen), [loaded.game, chosen]);
  const [battle, setBattle] = useState<KeptBattle>();
  const [watched, setWatched] = useState<{ recording: Uint8Array<ArrayBuffer>; title: string; viewer?: number }>();
  const [question, ask] = useState<Question>();

  const fail = (error: unknown): void => ask({ title: 'That did not work', text: messageOf(error) });
  const attempt = (action: () => void): void => {
    try {
      action();
    } catch (error) {
      fail(error);
    }
  };

  /** `discard` drops the game that this one replaces, once this one is sure to start. */
  const start = (plan: Plan, discard?: () => void): void =>
    attempt(() => {
      const opened = openBattle(latest.current, plan);
      discard?.();
      if (battle) opened.session.cover();
      setBattle({ ...opened, keeper: new Keeper(saves, opened) });
    });
  const resume = (saved: SavedGame): void =>
    attempt(() => {
      const { snapshot, logs, at, ...plan } = saved;
      const opened = openBattle(latest.current, plan, { snapshot, logs });
      const { session, lost } = opened;
      session.paused = session.realTime;
      session.cover();
      if (lost.length) session.say(`The game has changed. ${lost.slice(0, 2).join('. ')}`);
      else if (session.paused) session.say('Paused where you left it');
      setBattle({ ...opened, keeper: new Keeper(saves, opened, at) });
    });
  const startAsking = (plan: Plan): void => {
    const key = battleKey(slotOf(plan));
    const saved = saves.read(key);
    if (!saved) {
      start(plan);
      return;
    }
    const { level, details } = describeSave(loaded.game, saved);
    const goOn: Action[] = hasLevel(loaded.game, saved.level) ? [[`Continue ${level}`, () => resume(saved)]] : [];
    ask({
      title: 'A game is in progress',
      text: `${[level, ...details].join(' · ')}\nIt will be lost if you start another in its place.`,
      choices: [...goOn, ['Discard it and start', () => start(plan, () => saves.remove(key))]],
    });
  };

  useLayoutEffect(() => {
    if (!battle) return undefined;
    const { keeper, session } = battle;
    const stop = keeper.watch(session, () => attempt(() => keeper.finish(latest.current.game, session)));
    return () => {
      stop();
      session.free();
    };
  }, [battle]);
  useLayoutEffect(() => {
    if (first.level) startAsking(planFor(first.level, settings));
  }, []);
  useLayoutEffect(() => {
    if (loaded.site !== first) ask(undefined);
    if (!battle) return;
    const { plan, session, keeper } = battle;
    if (!session.failure && session.over) {
      session.say('Reloaded, for the next game');
      return;
    }
    try {
      setBattle({ ...carryOver(loaded, battle), keeper });
    } catch (error) {
      // The next edit may well put back what this one took away.
      const anew: Action = ['Discard it and start again', () => start(plan, () => keeper.discard())];
      ask({
        title: 'This game does not fit the edit',
        text: `${messageOf(error)}. Play goes on under the rules from before the edit.`,
        choices: [['Play on', () => undefined], ...(hasLevel(loaded.game, plan.level) ? [anew] : [])],
      });
    }
  }, [loaded]);

  const screenOf = ({ session, plan, keeper }: KeptBattle): JSX.Element => {
    const inCampaign = Boolean(slotOf(plan));
    const leave = (): void => {
      const fault = keeper.keep(session);
      const go = (): void => setBattle(undefined);
      if (fault) ask(confirming('Leave this game?', `It cannot be saved: ${fault}.`, ['Discard it and leave', go]));
      else go();
    };
    const restart = (): void => {
      const go = (): void => start(plan, () => keeper.discard());
      if (session.isUnderWay || session.failure)
        ask(confirming('Restart?', 'The game so far will be lost.', ['Discard it and restart', go]));
      else go();
    };
    const save = (): void => {
      const fault = keeper.keep(session, true);
      session.say(fault ? `This game cannot be saved: ${fault}` : 'Saved. It is also saved by itself as you play.');
    };
    const replay = (): void => {
      if (session.awaited !== undefined) {
        session.say('Take the screen first');
        return;
      }
      // With no hidden cards, a person who could take over would still learn the dice to come.
      const isGuarded = !session.over && (session.hasSecrets || session.atOneScreen);
      setWatched({
        recording: session.recording(),
        title: site.title,
        viewer: isGuarded ? session.viewer : ALL_SEEING,
      });
    };
    const watch: Action = ['Watch the replay', () => attempt(replay)];
    const again: Action = ['Play again', () => start({ ...plan, seed: planFor(plan.level, settings).seed })];
    return (
      <PlayScreen
        key={session.key}
        session={session}
        title={site.title}
        seed={plan.seed}
        leave={[inCampaign ? 'Back to the campaign' : 'Back to the levels', leave]}
        actions={[['Restart', restart], watch]}
        onSave={save}
        endings={[again, watch]}
        leadsOn={inCampaign}
      />
    );
  };

  const menu = (
    <Menu
      {...{ loaded, saves, settings }}
      onSettings={setSettings}
      onPlay={startAsking}
      onResume={resume}
      onWatch={(recording, title) => setWatched({ recording, title })}
      onError={fail}
    />
  );
  // A battle is taken off the screen for a replay, so that it neither runs nor takes keys.
  return (
    <div class="player dark">
      <div class="screen">{battle ? !watched && screenOf(battle) : menu}</div>
      {serverGone ? (
        <p class="problems">The server has stopped, so edits will not reload.</p>
      ) : (
        <Problems problems={site.problems ?? []} />
      )}
      {watched && <ReplayDialog {...watched} address={addressesOf(site)} onClose={() => setWatched(undefined)} />}
      {question && <Ask key={question.title} {...question} onClose={() => ask(undefined)} />}
    </div>
  );
}
