// The first screen: continue, the campaign, any level, or a recording.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Game } from 'sandtable';
import { Looks } from '../kit/looks';
import { count } from '../kit/words';
import { hasLevel, type Loaded, type Plan } from './battle';
import { CampaignPanel } from './campaign';
import { DEFAULT_BOT, PERSON } from './play-session';
import type { Saves } from './storage';
import { viewOf } from './views';
import './menu.css';

export type Settings = Pick<Plan, 'opponent' | 'variant' | 'seed'>;

interface Props {
  loaded: Loaded;
  saves: Saves;
  settings: Settings;
  onSettings: (settings: Settings) => void;
  onPlay: (plan: Plan, snapshot?: string) => void;
  onWatch: (recording: Uint8Array<ArrayBuffer>, title: string) => void;
  onError: (error: unknown) => void;
}

const BOTS = { random: 'Random bot', greedy: 'Greedy bot', search: 'Search bot' };

/** An empty seed is a fresh one for each game. */
export function planFor(level: string, settings: Settings): Plan {
  return { ...settings, level, seed: settings.seed || String(1 + Math.floor(Math.random() * 999_999)) };
}

/** Without whatever an edit has taken out of the game. */
export function settingsFor(game: Game, { opponent, variant, seed }: Settings): Settings {
  return {
    opponent: game.tickRate && opponent === PERSON ? DEFAULT_BOT : opponent,
    variant: game.info.variants.find(({ id }) => id === variant)?.id ?? '',
    seed,
  };
}

function hasCampaign(game: Game): boolean {
  const campaign = game.campaign();
  campaign?.free();
  return campaign !== undefined;
}

function SettingsRow({ loaded: { game, site }, settings, onSettings, looks }: Props & { looks: Looks }): JSX.Element {
  const opponents = Object.entries({
    ...(site.bot && { [site.bot]: site.bot }),
    ...BOTS,
    ...(!game.tickRate && { [PERSON]: 'A person, at this screen' }),
  });
  return (
    <div class="settings">
      <label>
        {game.tickRate ? 'Helper' : 'Opponent'}
        <select
          value={settings.opponent}
          onChange={({ currentTarget }) => onSettings({ ...settings, opponent: currentTarget.value })}
        >
          {opponents.map(([spec, name]) => (
            <option key={spec} value={spec}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {game.info.variants.length > 0 && (
        <label>
          Variant
          <select
            value={settings.variant ?? ''}
            onChange={({ currentTarget }) => onSettings({ ...settings, variant: currentTarget.value })}
          >
            <option value="">None</option>
            {game.info.variants.map(({ id }) => (
              <option key={id} value={id}>
                {looks.name(id, 'variants')}
              </option>
            ))}
          </select>
        </label>
      )}
      <label>
        Seed
        <input
          type="number"
          min={0}
          placeholder="Any"
          value={settings.seed}
          onInput={({ currentTarget }) => onSettings({ ...settings, seed: currentTarget.value.replace(/\D/g, '') })}
        />
      </label>
    </div>
  );
}

export function Menu(props: Props): JSX.Element {
  const { loaded, saves, settings, onPlay, onError } = props;
  const { game, site } = loaded;
  const looks = useMemo(() => new Looks(game.info), [game]);
  const campaign = useMemo(() => hasCampaign(game), [game]);
  const saved = useMemo(() => saves.read('game'), [saves]);
  const openFile = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    file?.arrayBuffer().then((bytes) => props.onWatch(new Uint8Array(bytes), file.name), onError);
    input.value = '';
  };
  return (
    <main class="menu">
      <header>
        <div>
          <p class="kind">
            {viewOf(game).genre} · {count(game.info.levels.length, 'level')}
          </p>
          <h1>{site.title}</h1>
        </div>
        {saved && hasLevel(game, saved.level) && (
          <button
            class="primary"
            title={`Saved ${new Date(saved.at).toLocaleString()}`}
            onClick={() => onPlay(saved, saved.snapshot)}
          >
            Continue {looks.name(saved.level, 'levels')}
          </button>
        )}
        <label class="button">
          Watch a recording
          <input type="file" onChange={({ currentTarget }) => openFile(currentTarget)} />
        </label>
      </header>
      {campaign && (
        <CampaignPanel
          {...{ game, saves, onError }}
          onPlay={(level, slot) => onPlay({ ...planFor(level, settings), campaign: slot })}
        />
      )}
      <section class="panel" aria-label="Levels">
        <div class="heading">
          <h2>{campaign ? 'Any level' : 'Levels'}</h2>
          <SettingsRow {...props} looks={looks} />
        </div>
        <ul class="tiles levels">
          {game.info.levels.map(({ id }, index) => (
            <li key={id}>
              <button onClick={() => onPlay(planFor(id, settings))}>
                <span class="marker" aria-hidden="true">
                  {index + 1}
                </span>
                <strong>{looks.name(id, 'levels')}</strong>
              </button>
            </li>
          ))}
        </ul>
      </section>
      <footer class="muted">
        {site.version ? 'Save one of the game’s files, and it reloads here.' : 'Made with Sandtable'}
      </footer>
    </main>
  );
}
