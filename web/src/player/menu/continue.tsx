// The games in progress, on the first screen.
import type { JSX } from 'preact';
import type { Game } from 'sandtable';
import { Looks } from '../../kit/looks';
import { count } from '../../kit/words';
import { Glyph } from '../glyphs';
import { hasLevel, withCampaign } from '../saves/battle';
import { battleKey, FREE_PLAY, slotOf, SLOTS, type SavedGame, type Saves } from '../saves/storage';

interface Props {
  game: Game;
  saves: Saves;
  onResume: (saved: SavedGame) => void;
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The battle's own, whatever its slot has been set to since. */
function variantOf(game: Game, { campaign, variant }: SavedGame): string | null | undefined {
  if (!campaign) return variant;
  try {
    return withCampaign(game, campaign.save, (slot) => slot.progress().difficulty);
  } catch {
    // Continuing it will say what is wrong.
    return undefined;
  }
}

export function describeSave(game: Game, saved: SavedGame): { level: string; details: string[] } {
  const looks = new Looks(game.info);
  const [slot, variant] = [slotOf(saved), variantOf(game, saved)];
  const people = Object.keys(saved.logs ?? {}).length;
  const details = [
    slot === FREE_PLAY ? 'Free play' : `Save ${String(slot)}`,
    ...(variant ? [looks.name(variant, 'variants')] : []),
    ...(people > 1 ? [count(people, 'person', 'people')] : []),
  ];
  return { level: looks.name(saved.level, 'levels'), details };
}

export function ContinuePanel({ game, saves, onResume }: Props): JSX.Element | null {
  const games = [...SLOTS, FREE_PLAY]
    .flatMap((slot) => saves.read(battleKey(slot)) ?? [])
    .filter(({ level }) => hasLevel(game, level))
    .sort((a, b) => b.at - a.at);
  if (!games.length) return null;
  return (
    <section aria-label="Games in progress">
      <ul class="tiles resumable">
        {games.map((saved, index) => {
          const { level, details } = describeSave(game, saved);
          return (
            <li key={slotOf(saved)}>
              <button
                class={index ? '' : 'primary'}
                aria-label={[`Continue ${level}`, ...(saved.campaign ? details : [])].join(', ')}
                onClick={() => onResume(saved)}
              >
                <Glyph name="play" />
                <span>
                  <strong>Continue {level}</strong>
                  <small>{details.join(' · ')}</small>
                  <small>{WHEN.format(saved.at)}</small>
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
