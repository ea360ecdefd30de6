// Loads the engine and the baked game, and hands a new state to Phaser.
import Phaser from 'phaser';
import { loadEngine } from 'sandtable';
import { Board } from './board';
import { Hud, say } from './hud';

async function start(): Promise<void> {
  const [engine, response] = await Promise.all([loadEngine(), fetch('game.json')]);
  const game = engine.game<'defense'>(await response.text());
  const state = game.start({ seed: Math.floor(Math.random() * 2 ** 32), record: true });
  const clock = engine.clock(game.tickRate);
  const scene = new Board(state, clock, new Hud(state, clock));
  new Phaser.Game({ parent: 'board', width: 960, height: 480, backgroundColor: '#35553a', scene });
}

start().catch((error: unknown) => say(String(error)));
