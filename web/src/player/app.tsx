// The player: which screen is up, and what happens between them.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { ALL_SEEING, type Engine } from 'sandtable';
import { carryOver, closeBattle, openBattle, savedFrom, withCampaign } from './battle';
import type { Battle, Loaded, Plan } from './battle';
import { Dialog } from './dialog';
import { messageOf } from './engine';
import { Menu, planFor, settingsFor, type Settings } from './menu';
import { PlayScreen } from './play-screen';
import { DEFAULT_BOT } from './play-session';
import { Problems } from './problems';
import { ReplayDialog } from './replay-dialog';
import { addressesOf, useLiveSite, type Site } from './site';
import type { Action } from './stage';
import { Saves, textOf } from './storage';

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

/** Gives a campaign's slot the stars of its battle. */
function finishBattle({ game }: Loaded, saves: Saves, { plan, session }: Battle): void {
  if (!plan.campaign) return;
  const key = `campaign ${String(plan.campaign.slot)}` as `campaign ${number}`;
  withCampaign(game, saves.read(key), (campaign) => {
    campaign.finish(session.state);
    saves.write(key, textOf(campaign.save()));
  });
}

export function App({ engine, first }: { engine: Engine; first: Site }): JSX.Element {
  const [site, serverGone] = useLiveSite(first);
  const loaded = useLoaded(engine, site);
  const saves = useMemo(() => new Saves(first.key ?? location.pathname.replace(/\/index\.html$/, '/')), []);
  const [chosen, setSettings] = useState<Settings>({ opponent: first.bot ?? DEFAULT_BOT, seed: first.seed ?? '' });
  const settings = settingsFor(loaded.game, chosen);
  const [battle, setBattle] = useState<Battle>();
  const [watched, setWatched] = useState<{ recording: Uint8Array<ArrayBuffer>; title: string; viewer?: number }>();
  const [failure, setFailure] = useState<string>();

  const fail = (error: unknown): void => setFailure(messageOf(error));
  const attempt = (action: () => void): void => {
    try {
      action();
    } catch (error) {
      fail(error);
    }
  };
  const play = (plan: Plan, snapshot?: string): void =>
    attempt(() => {
      const opened = openBattle(loaded, plan, snapshot);
      opened.session.paused = snapshot !== undefined && opened.session.realTime;
      if (opened.lost.length) opened.session.say(`The game has changed. ${opened.lost.slice(0, 2).join('. ')}`);
      if (battle) opened.session.cover();
      setBattle(opened);
    });

  useLayoutEffect(() => (battle ? () => closeBattle(battle) : undefined), [battle]);
  useLayoutEffect(() => {
    if (first.level) play(planFor(first.level, settings));
  }, []);
  useLayoutEffect(() => {
    if (loaded.site !== first) setFailure(undefined);
    try {
      if (battle) setBattle(carryOver(loaded, battle));
    } catch (error) {
      // The next edit may well put back what this one took away.
      setFailure(`${messageOf(error)}. Play goes on under the rules from before the edit.`);
    }
  }, [loaded]);

  const screenOf = (current: Battle): JSX.Element => {
    const { session, plan } = current;
    const leave: Action = [plan.campaign ? 'Back to the campaign' : 'Back to the levels', () => setBattle(undefined)];
    const again = (): void => play({ ...plan, seed: planFor(plan.level, settings).seed });
    const save = (): void => {
      saves.write('game', savedFrom(current));
      session.say('Saved. Continue from the first screen.');
    };
    const replay = (): void => {
      if (session.awaited !== undefined) {
        session.say('Take the screen first');
        return;
      }
      const viewer = !session.over && session.hasSecrets ? session.viewer : ALL_SEEING;
      setWatched({ recording: session.recording(), title: site.title, viewer });
    };
    const watch: Action = ['Watch the replay', () => attempt(replay)];
    return (
      <PlayScreen
        key={session.key}
        {...{ session, leave }}
        title={`${site.title} · seed ${plan.seed}`}
        actions={[['Save', () => attempt(save)], ['Restart', () => play(plan)], watch]}
        endings={[['Play again', again], watch]}
        leadsOn={plan.campaign !== undefined}
        onEnd={() => attempt(() => finishBattle(loaded, saves, current))}
      />
    );
  };

  const menu = (
    <Menu
      {...{ loaded, saves, settings }}
      onSettings={setSettings}
      onPlay={play}
      onWatch={(recording, title) => setWatched({ recording, title })}
      onError={fail}
    />
  );
  // A battle is taken off the screen for a replay, so that it neither runs nor takes keys.
  return (
    <div class="player dark">
      {battle ? !watched && screenOf(battle) : menu}
      {watched && <ReplayDialog {...watched} address={addressesOf(site)} onClose={() => setWatched(undefined)} />}
      {serverGone ? (
        <p class="problems panel">The server has stopped, so edits will not reload.</p>
      ) : (
        <Problems problems={site.problems ?? []} />
      )}
      {failure && (
        <Dialog title="That did not work" onClose={() => setFailure(undefined)}>
          <p>{failure}</p>
        </Dialog>
      )}
    </div>
  );
}
