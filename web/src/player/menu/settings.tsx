// What the first screen lets a person choose for the next game: who plays, a variant and a seed.
import type { JSX, Ref } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Game } from 'sandtable';
import type { Looks } from '../../kit/looks';
import { seatName } from '../../kit/seats';
import { withCampaign, type Loaded } from '../saves/battle';
import type { Plan } from '../saves/storage';
import { DEFAULT_BOT, PERSON, playedSeats, playerOf } from '../sessions/seating';

export type Settings = Pick<Plan, 'opponent' | 'others' | 'variant' | 'seed'>;

interface Props {
  loaded: Loaded;
  looks: Looks;
  settings: Settings;
  onSettings: (settings: Settings) => void;
  seedBox: Ref<HTMLInputElement>;
}

const BOTS = { random: 'Random bot', greedy: 'Greedy bot', planner: 'Planner bot', search: 'Search bot' };
const LARGEST_SEED = 2n ** 64n - 1n;

/** What is wrong with a seed as it was typed. An empty one is fine. */
export function seedFault(seed: string): string | undefined {
  if (!/^\s*\d*\s*$/.test(seed)) return 'A seed is a whole number in digits alone, such as 15.';
  return BigInt(seed) > LARGEST_SEED ? `A seed is at most ${String(LARGEST_SEED)}.` : undefined;
}

/** An empty seed is a fresh one for each game. */
export function planFor(level: string, settings: Settings): Plan {
  const seed = seedFault(settings.seed) ? '' : settings.seed.trim();
  return { ...settings, level, seed: seed || String(1 + Math.floor(Math.random() * 999_999)) };
}

/** Without whatever an edit has taken out of the game. */
export function settingsFor(game: Game, settings: Settings): Settings {
  const { opponent, variant } = settings;
  return {
    ...settings,
    opponent: opponent === PERSON && !seatsToFill(game).length ? DEFAULT_BOT : opponent,
    variant: game.info.variants.find(({ id }) => id === variant)?.id ?? '',
  };
}

export function hasCampaign(game: Game): boolean {
  const campaign = game.campaign();
  campaign?.free();
  return campaign !== undefined;
}

/** The shop's upgrades are variants too, but they are for stars to buy. */
function variantsOnOffer(game: Game): string[] {
  const all = game.info.variants.map(({ id }) => id);
  if (!hasCampaign(game)) return all;
  const { shop, difficulties } = withCampaign(game, undefined, (slot) => slot.progress());
  const sold = new Set(shop.flatMap(({ variants }) => variants));
  return all.filter((id) => !sold.has(id) || difficulties.some((difficulty) => difficulty.id === id));
}

/** The seats after the first that some level leaves to a player. Only the first plays a run. */
function seatsToFill(game: Game): number[] {
  const open = new Set<number>();
  for (const { id } of game.info.battles ? [] : game.info.levels) {
    const state = game.start({ level: id, events: false });
    for (const seat of playedSeats(state)) if (seat) open.add(seat);
    state.free();
  }
  return [...open].sort();
}

function Choice(props: {
  label: string;
  value: string;
  options: [value: string, name: string][];
  onChange: (value: string) => void;
}): JSX.Element {
  return (
    <label>
      {props.label}
      <select value={props.value} onChange={({ currentTarget }) => props.onChange(currentTarget.value)}>
        {props.options.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function SettingsRow({ loaded: { game, site }, looks, settings, onSettings, seedBox }: Props): JSX.Element {
  const seats = useMemo(() => seatsToFill(game), [game]);
  const variants = useMemo(() => variantsOnOffer(game), [game]);
  const players = Object.entries({
    ...(site.bot && { [site.bot]: site.bot }),
    ...BOTS,
    ...(seats.length > 0 && { [PERSON]: 'A person, at this screen' }),
  });
  const seat = (chosen: number, player: string): void => {
    const [opponent = player, ...others] = Array.from({ length: seats.at(-1) ?? 1 }, (_, index) => index + 1).map(
      (each) => (each === chosen ? player : playerOf(settings, each)),
    );
    onSettings({ ...settings, opponent, others });
  };
  const onlyLabel = !seats.length ? 'Helper' : game.tickRate ? seatName(1) : 'Opponent';
  return (
    <div class="settings">
      {(seats.length ? seats : [1]).map((each) => (
        <Choice
          key={each}
          label={seats.length > 1 ? seatName(each) : onlyLabel}
          value={playerOf(settings, each)}
          options={players}
          onChange={(player) => seat(each, player)}
        />
      ))}
      {variants.length > 0 && (
        <Choice
          label="Variant"
          value={settings.variant ?? ''}
          options={[['', 'None'], ...variants.map((id): [string, string] => [id, looks.name(id, 'variants')])]}
          onChange={(variant) => onSettings({ ...settings, variant })}
        />
      )}
      <label>
        Seed
        <input
          ref={seedBox}
          type="text"
          inputMode="numeric"
          autocomplete="off"
          placeholder="Any"
          aria-invalid={seedFault(settings.seed) !== undefined}
          value={settings.seed}
          onInput={({ currentTarget }) => onSettings({ ...settings, seed: currentTarget.value })}
        />
      </label>
    </div>
  );
}
