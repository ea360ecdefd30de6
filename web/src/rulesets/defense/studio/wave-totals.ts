// What each wave brings, found by letting the engine send them all past a player who builds nothing.
import type { Loaded } from '../../../studio/model/loaded';
import { memberOf, withValue } from '../../../studio/model/values';
import type { Sheet } from '../model/answers';
import { levelOf } from './answers';

export interface WaveTotal {
  wave: number;
  health: number;
  gold: number;
}

const PLENTY = 1_000_000_000;
/** A level that sends more than this, or takes longer, is charted as far as it has come. */
const [MOST_ENEMIES, MOST_SECONDS] = [20_000, 7200];

function sendWaves(loaded: Loaded, level: string): WaveTotal[] {
  const waves = levelOf(loaded, level)?.waves ?? 0;
  let pack = withValue(loaded.pack, ['levels', level, 'lives'], PLENTY);
  if (memberOf(pack, 'levels', level, 'heroes') !== undefined) pack = withValue(pack, ['levels', level, 'heroes'], []);
  const game = loaded.engine.game<'defense'>(JSON.stringify(pack));
  const totals: WaveTotal[] = [];
  try {
    const state = game.start({ level });
    const stride = Math.ceil(game.tickRate / 4);
    for (
      let enemies = 0;
      state.outcome() === 'playing' && enemies < MOST_ENEMIES && state.time < MOST_SECONDS * game.tickRate;
    ) {
      state.send({ do: 'call_wave' });
      state.step(stride);
      for (const { event, entity } of state.events()) {
        if (event === 'wave_started' && totals.length === waves) return totals;
        if (event === 'wave_started') totals.push({ wave: totals.length + 1, health: 0, gold: 0 });
        const total = totals.at(-1);
        if (event !== 'spawned' || !total || !entity || state.get('health', entity) === undefined) continue;
        const { role, max_health: health = 0, bounty = 0 } = state.query('sheet', { entity }) as Sheet;
        if (role !== 'enemy') continue;
        enemies++;
        total.health += health;
        total.gold += bounty;
      }
      state.clearEvents();
    }
    return totals;
  } finally {
    game.free();
  }
}

export const waveTotals = (loaded: Loaded | undefined, level: string): WaveTotal[] =>
  loaded?.once(`waves ${level}`, () => sendWaves(loaded, level)) ?? [];
