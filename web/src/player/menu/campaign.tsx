// The campaign's map, shop and save slots.
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Campaign, Definition, Game, Progress } from 'sandtable';
import { markActed } from '../../kit/gesture';
import { count, listed, sentence } from '../../kit/words';
import { withCampaign } from '../saves/battle';
import { Ask, confirming } from '../dialog';
import { messageOf } from '../engine';
import { Glyph, Stars } from '../glyphs';
import { battleKey, progressKey, SLOTS, textOf, type Saves } from '../saves/storage';

interface Props {
  game: Game;
  saves: Saves;
  onPlay: (level: string, campaign: { slot: number; save: string }) => void;
  onStored: () => void;
  onError: (error: unknown) => void;
}

type Change = (change: (slot: Campaign) => unknown) => void;

const nameOf = ({ id, name }: { id: string; name?: string }): string => name ?? sentence(id);

function blurbOf({ view }: Definition): string {
  const text = (view as { text?: unknown } | null | undefined)?.text;
  return typeof text === 'string' ? text : '';
}

function Trail({ progress, onPlay }: { progress: Progress; onPlay: (level: string) => void }): JSX.Element {
  const trail = useRef<HTMLOListElement>(null);
  // On a narrow screen, the next level may be far along the trail.
  useEffect(() => {
    trail.current?.querySelector('.open')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, []);
  return (
    <ol ref={trail} class="trail">
      {progress.levels.map((level, index) => (
        <li key={level.id} class={level.won ? 'won' : level.open ? 'open' : 'locked'}>
          {index + 1 < progress.levels.length && (
            <svg class="road" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
              <path d={index % 2 ? 'M0 0C.5 0 .5 1 1 1' : 'M0 1C.5 1 .5 0 1 0'} vector-effect="non-scaling-stroke" />
            </svg>
          )}
          <button disabled={!level.open} onClick={() => onPlay(level.id)}>
            <span class="marker">{level.open ? index + 1 : <Glyph name="lock" />}</span>
            <strong>{nameOf(level)}</strong>
            {level.won && <Stars earned={level.stars} />}
            {!level.won && (
              <span class="muted">
                {level.open
                  ? 'Play'
                  : level.stars_needed > progress.stars
                    ? count(level.stars_needed, 'star')
                    : 'Locked'}
              </span>
            )}
          </button>
        </li>
      ))}
    </ol>
  );
}

function Shop({ progress, change }: { progress: Progress; change: Change }): JSX.Element {
  const namesOf = (ids: string[]): string =>
    listed(progress.shop.filter(({ id, rank }) => !rank && ids.includes(id)).map(nameOf));
  return (
    <>
      <div class="heading">
        <h3>Shop</h3>
        <span class="muted">{count(progress.unspent, 'star')} to spend</span>
        <button disabled={progress.unspent === progress.stars} onClick={() => change((slot) => slot.refund())}>
          Refund all
        </button>
      </div>
      <ul class="tiles">
        {progress.shop.map((upgrade) => (
          <li key={upgrade.id}>
            <button
              aria-disabled={Boolean(upgrade.reason)}
              onClick={() => upgrade.reason ?? change((slot) => slot.buy(upgrade.id))}
            >
              <strong>{nameOf(upgrade)}</strong>
              <small>{blurbOf(upgrade)}</small>
              <span class="muted">
                {`Rank ${String(upgrade.rank)} of ${String(upgrade.ranks)}`}
                {upgrade.reason === 'locked' && ` · needs ${namesOf(upgrade.after)}`}
                {upgrade.reason !== 'locked' && upgrade.cost !== undefined && ` · ${count(upgrade.cost, 'star')}`}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

export function CampaignPanel({ game, saves, onPlay, onStored, onError }: Props): JSX.Element {
  const [slot, setSlot] = useState(saves.read('slot') ?? 1);
  const [erasing, setErasing] = useState(false);
  const key = progressKey(slot);
  const hasBattle = saves.read(battleKey(slot)) !== undefined;
  const save = saves.read(key) ?? '';
  const progress = useMemo(() => {
    try {
      return withCampaign(game, save, (campaign, lost) => ({ ...campaign.progress(), lost }));
    } catch (error) {
      return messageOf(error);
    }
  }, [game, save]);
  const store = (write: () => void): void => {
    try {
      write();
    } catch (error) {
      onError(error);
    }
    onStored();
  };
  const change: Change = (apply) =>
    store(() =>
      withCampaign(game, save, (campaign) => {
        markActed();
        apply(campaign);
        saves.write(key, textOf(campaign.save()));
      }),
    );
  const choose = (chosen: number): void => {
    setSlot(chosen);
    store(() => saves.write('slot', chosen));
  };
  const erase = (): void =>
    store(() => {
      saves.remove(battleKey(slot));
      saves.remove(key);
    });
  const loss = `Its stars${hasBattle ? ', its purchases and its battle in progress' : ' and purchases'} will be lost.`;
  return (
    <section class="panel" aria-label="Campaign">
      <div class="heading">
        <h2>Campaign</h2>
        {typeof progress !== 'string' && <span class="muted">{count(progress.stars, 'star')} earned</span>}
        <div class="slot">
          {typeof progress !== 'string' && progress.difficulties.length > 0 && (
            <select
              aria-label="Difficulty"
              value={progress.difficulty ?? ''}
              onChange={({ currentTarget: { value } }) => change((campaign) => campaign.setDifficulty(value))}
            >
              {progress.difficulties.map((difficulty) => (
                <option key={difficulty.id} value={difficulty.id}>
                  {nameOf(difficulty)}
                </option>
              ))}
            </select>
          )}
          <select
            aria-label="Save slot"
            value={slot}
            onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
          >
            {SLOTS.map((number) => (
              <option key={number} value={number}>{`Save ${String(number)}`}</option>
            ))}
          </select>
          <button disabled={!save && !hasBattle} onClick={() => setErasing(true)}>
            Erase
          </button>
        </div>
      </div>
      {typeof progress === 'string' ? (
        <p role="alert">This save cannot be opened: {progress}</p>
      ) : (
        <>
          {progress.lost.length > 0 && (
            <p class="muted">The game has changed since this was saved: {progress.lost.join('; ')}.</p>
          )}
          <Trail progress={progress} onPlay={(level) => onPlay(level, { slot, save })} />
          {progress.shop.length > 0 && <Shop progress={progress} change={change} />}
        </>
      )}
      {erasing && (
        <Ask
          {...confirming(`Erase save ${String(slot)}?`, loss, ['Erase it', erase])}
          onClose={() => setErasing(false)}
        />
      )}
    </section>
  );
}
