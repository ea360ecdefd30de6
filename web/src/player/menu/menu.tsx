// The first screen: continue, the campaign, any level, or a recording.
import type { JSX } from 'preact';
import { useEffect, useMemo, useReducer, useRef } from 'preact/hooks';
import { Looks } from '../../kit/looks';
import { count } from '../../kit/words';
import type { Loaded } from '../saves/battle';
import { slotOf, type Plan, type SavedGame, type Saves } from '../saves/storage';
import { viewOf } from '../views';
import { CampaignPanel } from './campaign';
import { ContinuePanel } from './continue';
import { hasCampaign, planFor, seedFault, SettingsRow, type Settings } from './settings';
import './menu.css';

interface Props {
  loaded: Loaded;
  saves: Saves;
  settings: Settings;
  onSettings: (settings: Settings) => void;
  onPlay: (plan: Plan) => void;
  onResume: (saved: SavedGame) => void;
  onWatch: (recording: Uint8Array<ArrayBuffer>, title: string) => void;
  onError: (error: unknown) => void;
}

export function Menu(props: Props): JSX.Element {
  const { loaded, saves, settings, onSettings, onPlay, onResume, onError } = props;
  const { game, site } = loaded;
  const looks = useMemo(() => new Looks(game.info), [game]);
  const campaign = useMemo(() => hasCampaign(game), [game]);
  const seedBox = useRef<HTMLInputElement>(null);
  const [, reread] = useReducer<number, unknown>((reads) => reads + 1, 0);
  // Another tab may play too, and a purchase here must not write over its stars.
  useEffect(() => {
    addEventListener('storage', reread);
    return () => removeEventListener('storage', reread);
  }, []);
  const fault = seedFault(settings.seed);
  const play = (level: string, slot?: Plan['campaign']): void => {
    if (fault) seedBox.current?.focus();
    else onPlay({ ...planFor(level, settings), campaign: slot });
  };
  const resume = (saved: SavedGame): void => {
    onResume(saved);
    try {
      if (slotOf(saved)) saves.write('slot', slotOf(saved));
    } catch {
      // Then the first screen will only open on another slot.
    }
  };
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
            {viewOf(game).genre} · {count(game.info.levels.length, game.info.battles ? 'run' : 'level')}
          </p>
          <h1>{site.title}</h1>
        </div>
        <label class="button">
          Watch a recording
          <input type="file" onChange={({ currentTarget }) => openFile(currentTarget)} />
        </label>
      </header>
      <ContinuePanel {...{ game, saves }} onResume={resume} />
      {campaign && <CampaignPanel {...{ game, saves, onError }} onPlay={play} onStored={() => reread(undefined)} />}
      <section class="panel" aria-label="Levels">
        <div class="heading">
          <h2>{campaign ? 'Any level' : game.info.battles ? 'Runs' : 'Levels'}</h2>
          <SettingsRow {...{ loaded, looks, settings, onSettings, seedBox }} />
          {fault && <p role="alert">{fault}</p>}
        </div>
        <ul class="tiles levels">
          {game.info.levels.map(({ id }, index) => (
            <li key={id}>
              <button onClick={() => play(id)}>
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
