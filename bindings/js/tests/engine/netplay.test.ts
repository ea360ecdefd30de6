// examples/netplay over real sockets on loopback. Time is simulated, so a game of minutes takes a second.
import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Command, Desync, GameEvent, State } from 'sandtable';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { Client, type ClientOptions } from '../../../../examples/netplay/client.js';
import { LiveTable } from '../../../../examples/netplay/live-table.js';
import type { ServerMessage } from '../../../../examples/netplay/protocol.js';
import { Server } from '../../../../examples/netplay/server.js';
import { TurnTable } from '../../../../examples/netplay/turn-table.js';
import { baked, BUILD, CALL, engine, meadow } from './support.js';

const FRAME = 16;

function randomFrom(seed: number): () => number {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

const live = ({ table }: Client): LiveTable => (table instanceof LiveTable ? table : expect.unreachable());
const turns = ({ table }: Client): TurnTable => (table instanceof TurnTable ? table : expect.unreachable());

class Session {
  readonly clients: Client[] = [];
  constructor(readonly server: Server) {}

  static async open(start: State): Promise<Session> {
    const session = new Session(await Server.listen(engine, start));
    onTestFinished(() => session.server.close());
    return session;
  }

  async until(done: () => boolean, eachFrame?: () => void): Promise<void> {
    for (let frames = 0; !done(); frames++) {
      if (frames > 100_000) throw new Error(`it never came to pass that ${String(done)}`);
      this.server.update(FRAME);
      for (const client of this.clients) client.update(FRAME);
      eachFrame?.();
      await nextTurn();
    }
  }

  async join(options: ClientOptions = {}): Promise<Client> {
    const client = new Client(engine, this.server.url, options);
    this.clients.push(client);
    await this.until(() => client.table !== undefined || client.dismissal !== undefined);
    return client;
  }

  async finish(eachFrame?: () => void): Promise<void> {
    await this.until(() => this.clients.every(({ outcome }) => outcome !== 'playing'), eachFrame);
  }

  async raw(...texts: string[]): Promise<WebSocket> {
    const socket = new WebSocket(this.server.url);
    await once(socket, 'open');
    for (const text of texts) socket.send(text);
    return socket;
  }
}

test.each([1, 2, 3])(
  "with 300 ms of delay and reordering, each client ends on the server's hash (%i)",
  async (seed) => {
    const random = randomFrom(seed);
    const session = await Session.open(engine.game(baked('lanes')).start({ seed }));
    const ticks: number[] = [];
    const desyncs: Desync[] = [];
    const options = { delay: () => random() * 300, onDesync: (desync: Desync) => desyncs.push(desync) };
    const onMessage = (message: ServerMessage): unknown => message.type === 'frame' && ticks.push(message.tick);
    const clients = [await session.join({ ...options, onMessage }), await session.join(options)];
    await session.finish(() => {
      for (const client of clients) {
        const legal = random() < 0.03 ? live(client).match.present.legal(client.seat) : [];
        const command = legal[Math.floor(random() * legal.length)];
        if (command) client.send(command);
      }
    });
    expect(ticks.filter((tick, index) => tick < (ticks[index - 1] ?? 0)).length).toBeGreaterThan(100);
    expect(desyncs).toEqual([]);
    for (const { match } of clients.map(live)) {
      expect(match.confirmed.hash()).toBe(session.server.state.hash());
      expect(match.status().rewinds).toBeGreaterThan(5);
    }
    const replay = engine.replay(session.server.state.recording());
    replay.seek(Infinity);
    for (const { match } of clients.map(live)) {
      const confirmed = match.events().filter((event) => event.confirmed && event.event !== 'rejected');
      expect(confirmed).toMatchObject(replay.state.events().filter(({ event }) => event !== 'rejected'));
    }
  },
);

test('a command shows at once, and stays in sight until the server confirms it', async () => {
  const session = await Session.open(engine.game(meadow).start());
  const [builder] = [await session.join({ delay: () => 300 }), await session.join()];
  const { match } = live(builder);
  await session.until(() => match.confirmed.time > 30);
  builder.send(BUILD);
  const gold: unknown[] = [];
  await session.until(
    () => match.confirmed.get('gold') === 80,
    () => gold.push(match.present.get('gold')),
  );
  expect(gold.length).toBeGreaterThan(600 / FRAME);
  expect(new Set(gold.slice(5))).toEqual(new Set([80]));
});

test('a planted desync is located, and the client recovers', async () => {
  const random = randomFrom(4);
  const session = await Session.open(engine.game(meadow).start());
  const desyncs: Desync[] = [];
  const planted = { do: 'build', slot: 1, template: 'archer', seat: 1 } as const;
  const victim = await session.join({
    delay: () => random() * 300,
    onDesync: (desync) => desyncs.push(desync),
    onMessage(message) {
      if (message.type === 'frame' && message.tick === 43)
        message.orders[1]?.push({ id: 9, tick: 43, command: planted });
    },
  });
  (await session.join()).send(CALL);
  await session.finish();
  expect(desyncs).toEqual([{ tick: 44, stage: 'input', field: expect.stringContaining('queued') as string }]);
  expect(live(victim).match.confirmed.hash()).toBe(session.server.state.hash());
});

test('an order given across a break in the connection applies once', async () => {
  const random = randomFrom(5);
  const session = await Session.open(engine.game(meadow).start());
  const [flaky, steady] = [await session.join({ delay: () => random() * 300 }), await session.join()];
  flaky.send(BUILD);
  await session.until(() => session.server.state.get('gold') === 80);
  flaky.send({ ...BUILD, slot: 1 });
  flaky.disconnect();
  flaky.send(CALL);
  await session.finish();
  expect([flaky.seat, flaky.waiting]).toEqual([0, false]);
  expect(live(flaky).match.confirmed.hash()).toBe(session.server.state.hash());
  expect(session.server.state.get('gold')).toBe(150 - 2 * 70 + 5 * 5);
  expect(
    live(steady)
      .match.events()
      .filter(({ event }) => event === 'rejected'),
  ).toEqual([]);
});

test('at cards, a seat is sent its own view alone, and a player who comes back resumes', async () => {
  const random = randomFrom(6);
  const game = engine.game(baked('cards'));
  const start = { level: 'lamps_and_mire', seed: 987654321 };
  const session = await Session.open(game.start({ ...start, record: true }));
  const heard: ServerMessage[][] = [[], []];
  const optionsFor = (seat: number): ClientOptions => ({
    delay: () => random() * 300,
    onMessage: (message) => heard[seat]?.push(structuredClone(message)),
  });
  const { token } = await session.join(optionsFor(0));
  await session.join(optionsFor(1));
  const playAtRandom = (): void => {
    for (const client of session.clients) {
      const legal = client.table && !client.waiting ? turns(client).legal : [];
      const command = legal[Math.floor(random() * legal.length)];
      if (command) client.send(command);
    }
  };
  await session.until(() => session.server.state.time > 4, playAtRandom);
  session.clients.shift()?.disconnect();
  expect((await session.join({ ...optionsFor(0), token })).seat).toBe(0);
  await session.finish(playAtRandom);

  const replay = engine.replay(session.server.state.recording());
  const seen: GameEvent[][] = [[], []];
  for (let position = 0; position <= replay.length; position++) {
    replay.seek(position);
    seen.forEach((events, seat) => events.push(...replay.state.events(seat)));
    replay.state.clearEvents();
  }
  for (const client of session.clients) {
    expect(turns(client).view).toEqual(replay.state.describe(client.seat));
    expect(turns(client).events).toEqual(seen[client.seat ?? -1]);
  }
  for (const [seat, messages] of heard.entries()) {
    expect(JSON.stringify(messages)).not.toMatch(/987654321|"hash"|"pack"/);
    const cards = messages.flatMap((message) => (message.type === 'update' ? message.view.entities : []));
    const hidden = cards.filter(({ zone }) => zone === 'hand' || zone === 'deck');
    expect(new Set(hidden.map((card) => `${String(card.seat)} ${String(card.zone)}`))).toEqual(
      new Set([`${String(seat)} hand`]),
    );
  }
});

test("a command for another's seat, or out of turn, is refused", async () => {
  const session = await Session.open(engine.game(baked('cards')).start({ level: 'mirror', seed: 1 }));
  const reasons: string[] = [];
  await session.join();
  const second = await session.join({ onRefused: (_, reason) => reasons.push(reason) });
  const before = session.server.state.hash();
  for (const command of [{ do: 'concede', seat: 0 }, { do: 'end_turn' }, { do: 'win' }, null])
    second.send(command as Command);
  await session.until(() => !second.waiting);
  expect(reasons).toEqual(['not_allowed', 'not_your_turn', 'unknown_command', 'missing_field']);
  expect(session.server.state.hash()).toBe(before);
});

test("in real time, another seat's command and the host's are refused", async () => {
  const session = await Session.open(engine.game(meadow).start());
  const commands = [
    { ...BUILD, seat: 1 },
    { do: 'trigger', ability: 'archer' },
  ];
  const orders = commands.map((command, id) => JSON.stringify({ type: 'order', id, tick: 0, command }));
  const socket = await session.raw('{"type": "join", "token": "a"}', ...orders);
  const answers: ServerMessage[] = [];
  socket.on('message', (data: Buffer) => answers.push(JSON.parse(data.toString()) as ServerMessage));
  await session.until(() => answers.length === 3);
  expect(answers.slice(1)).toEqual([0, 1].map((id) => ({ type: 'refused', id, reason: 'not_allowed' })));
});

test('the server keeps to loopback, and turns away a third player, a foreign page and nonsense', async () => {
  const session = await Session.open(engine.game(meadow).start());
  expect(session.server.url).toMatch(/^ws:\/\/127\.0\.0\.1:/);
  const first = await session.join();
  await session.join();
  expect((await session.join()).dismissal).toBe('every seat is taken');
  session.clients.pop();
  for (const text of ['', 'null', '{"type": "order", "id": 0, "tick": 0}', '{"type": "trace", "tick": -1}'])
    expect((await once(await session.raw(text), 'close'))[0]).toBe(1008);
  expect((await once(await session.raw('x'.repeat(5000)), 'close'))[0]).toBeGreaterThan(1000);
  await expect(once(new WebSocket(session.server.url, { origin: 'https://elsewhere.test' }), 'open')).rejects.toThrow(
    '401',
  );
  first.send(CALL);
  await session.finish();
  expect(first.outcome).toBe('victory');
});
