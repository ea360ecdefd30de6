// Games, states, campaigns and the clock, against values worked out from the rules.
import { expect, test } from 'vitest';
import { BUILD, CALL, engine, failure, meadow } from './support.js';

const game = engine.game(meadow);

test('a pack loads alike from an object, text and bytes', () => {
  const text = JSON.stringify(meadow);
  const bytes = new TextEncoder().encode(text);
  for (const pack of [text, `\uFEFF${text}`, bytes, bytes.buffer, Buffer.from(`..${text}`).subarray(2)])
    expect(engine.game(pack).info.fingerprint).toBe(game.info.fingerprint);
  expect(game.info.templates).toEqual([{ id: 'grunt', name: 'Grüñt 👹' }, { id: 'archer' }]);
  expect(game.tickRate).toBe(30);
});

test('edits apply after variants', () => {
  const changed = engine.game(meadow, { variants: ['rich'], edits: ['levels.meadow.gold*=2'] });
  expect(changed.start().get('gold')).toBe(500);
  expect(changed.start({ level: 'ford' }).get('gold')).toBe(250);
});

test('a level is played to victory', () => {
  const state = game.start();
  expect(state.preview(BUILD)).toMatchObject({ cost: 70 });
  expect(state.legal()).toContainEqual(expect.objectContaining(BUILD));
  state.send(BUILD);
  state.send(CALL);
  expect(state.step(Infinity)).toBe(state.time);
  expect(state.outcome()).toBe('victory');
  expect(state.get('gold')).toBe(150 - 70 + 5 * 5);
  expect(state.get('no such field')).toBeUndefined();
  expect(state.events().filter(({ event }) => event === 'damaged')).toHaveLength(5 * 3);
  expect(state.preview(BUILD).reason).toBe('game_ended');
  expect(state.send(BUILD)).toBe('game_ended');
  state.clearEvents();
  expect(state.events()).toEqual([]);
});

test('entities are read into the objects of the last frame', () => {
  const state = game.start();
  state.send(BUILD);
  state.step();
  const frame = state.entities();
  const [tower] = frame;
  expect(frame).toMatchObject([{ id: 1, template: 'archer', x: 3, y: 1, previousX: 3, previousY: 1 }]);
  state.send(CALL);
  while (state.entities(0, frame).length < 2) state.step();
  expect(frame[0]).toBe(tower);
  expect(frame[1]).toMatchObject({ template: 'grunt', y: 0, maxHealth: 30 });
  state.step(Infinity);
  expect(state.entities(0, frame).map(({ template }) => template)).not.toContain('grunt');
});

test('numbers keep their sign and their high bits', () => {
  const edits = ['levels.meadow.gold=999999999', 'levels.meadow.slots=[[-0.0001, -99999.5]]'];
  const state = engine.game(meadow, { edits }).start({ seed: 2n ** 64n - 1n });
  state.send(BUILD);
  state.step();
  expect(state.get('gold')).toBe(999_999_929);
  expect(state.entities()).toMatchObject([{ x: -0.0001, y: -99999.5 }]);
});

test('a snapshot, a clone and a copy all go on as the original does', () => {
  const state = game.start();
  state.send(BUILD);
  state.send(CALL);
  state.step(100);
  const [loaded, copied] = [game.start({ level: 'ford' }), game.start()];
  loaded.load(state.save());
  copied.copyFrom(state);
  const all = [state, loaded, copied, state.clone()];
  for (const each of all) each.step(100);
  expect(new Set(all.map((each) => each.hash())).size).toBe(1);
  expect(loaded.time).toBe(200);

  const edited = engine.game(meadow, { edits: ['templates.archer.tower.cost=10'] }).start();
  expect(failure(() => edited.load(state.save())).code).toBe('wrong_game');
  expect(edited.migrate(state.save())).toEqual([]);
  expect(edited.time).toBe(200);
});

test('a replay goes back and forth, and can be taken over', () => {
  const state = game.start({ record: true });
  state.send(CALL);
  state.step(60);
  const midway = state.hash();
  state.step(Infinity);
  const replay = engine.replay(state.recording());
  expect(replay.seek(Infinity)).toBe(state.time);
  expect(replay.state.hash()).toBe(state.hash());
  expect(replay.state.get('lives')).toBe(10 - 5);
  replay.seek(10);
  expect([replay.jump(60), replay.state.events()]).toEqual([60, []]);
  expect([replay.position, replay.state.hash()]).toEqual([60, midway]);
  const rescue = replay.state.clone();
  rescue.send(BUILD);
  rescue.step(Infinity);
  expect(rescue.get('lives')).toBe(10);
});

test('a campaign opens levels, sells upgrades and is saved', () => {
  const campaign = game.campaign() ?? expect.unreachable();
  expect(failure(() => campaign.battle('ford')).code).toBe('locked');
  expect(campaign.buy('purse')).toBe('too_few_stars');
  const battle = campaign.battle('meadow').start();
  battle.send(BUILD);
  battle.send(CALL);
  battle.step(Infinity);
  expect(campaign.finish(battle)).toBe(3);
  expect([campaign.buy('purse'), campaign.buy('purse')]).toEqual([undefined, 'sold_out']);
  campaign.setDifficulty('rich');

  const resumed = game.campaign() ?? expect.unreachable();
  expect(resumed.load(campaign.save())).toEqual([]);
  expect(resumed.progress()).toMatchObject({ stars: 3, unspent: 1, difficulty: 'rich' });
  expect(resumed.battle('ford').start({ level: 'ford' }).get('gold')).toBe(150 + 100 + 100);
  resumed.refund();
  expect(resumed.progress().unspent).toBe(3);
  expect(engine.game({ ...meadow, campaign: undefined }).campaign()).toBeUndefined();
});

test('the clock does not drift', () => {
  const clock = engine.clock(30);
  let ticks = 0;
  for (let frame = 0; frame < 144 * 600; frame++) ticks += clock.advance(1000 / 144);
  expect(ticks + clock.fraction).toBeCloseTo(30 * 600, 3);

  const fast = Object.assign(engine.clock(30), { speed: 2.5 });
  expect([fast.advance(100), fast.fraction]).toEqual([7, 0.5]);
  expect(fast.advance(60_000)).toBe(Math.floor(0.5 + 0.25 * 30 * 2.5));
  fast.paused = true;
  expect(fast.advance(100)).toBe(0);
});

test('a match rewinds for late input, and tells what it had predicted', () => {
  const match = game.match(game.start());
  match.input(0, 0, [BUILD], 10);
  expect(match.step(10)).toBe(10);
  expect(match.status()).toEqual({ tick: 10, confirmedTick: 0, readyTick: 0, desyncTick: undefined, rewinds: 0 });
  match.input(1, 0, [{ ...BUILD, slot: 1 }]);
  match.leave(1, 1);
  match.step(0);
  expect(match.status()).toMatchObject({ confirmedTick: 10, rewinds: 1 });
  expect(match.confirmed.get('gold')).toBe(150 - 2 * 70);
  const built = match.events().filter(({ event }) => event === 'tower_built');
  expect(built).toMatchObject([
    { slot: 0, predicted: true },
    { slot: 0, confirmed: true, repeated: true },
    { slot: 1, confirmed: true },
  ]);
  expect([match.hash(10), match.hash(11)]).toEqual([match.confirmed.hash(), undefined]);
  expect(match.locate(match.trace(5))).toBeUndefined();
  expect(failure(() => match.input(0, 10, [{ ...CALL, seat: 1 }])).problems[0]?.code).toBe('not_allowed');
  expect(failure(() => match.compare(10, '0123456789abcdef')).code).toBe('desync');
});
