// A player at a terminal. Each line is a command as JSON, or `view` or `legal`. With --auto it plays by itself.
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { loadEngine, type Command } from 'sandtable';
import { Client } from './client.js';
import { LiveTable } from './live-table.js';
import { everyFrame, report, run } from './program.js';

const USAGE = 'usage: join URL [--auto] [--delay MILLISECONDS] [--token TOKEN]';
const AUTO_PAUSE_MILLISECONDS = 1000;
/** The real-time events that are worth a line. */
const NEWS = /^(tower_|wave_|leaked|rejected)/;

// As JSON, the server's text cannot pass for a terminal's escapes.
const print = (value: unknown): void => console.log(JSON.stringify(value));

function legal({ table, seat }: Client): Command[] {
  return (table instanceof LiveTable ? table.match.present.legal(seat) : table?.legal) ?? [];
}

function obey(client: Client, line: string): void {
  const { table, seat } = client;
  try {
    if (line === 'view') print(table instanceof LiveTable ? table.match.present.describe(seat) : table?.view);
    else if (line === 'legal') legal(client).forEach(print);
    else if (line) client.send(JSON.parse(line) as Command);
  } catch (error) {
    report(error);
  }
}

function autoPlayer(client: Client): (milliseconds: number) => void {
  let pause = 0;
  return (milliseconds) => {
    pause -= milliseconds;
    if (client.waiting || pause > 0) return;
    const choices = legal(client).filter((command) => command.do !== 'sell');
    const choice = choices[Math.floor(Math.random() * choices.length)];
    if (choice) client.send(choice);
    if (client.table instanceof LiveTable) pause = AUTO_PAUSE_MILLISECONDS;
  };
}

function eventPrinter(client: Client): () => void {
  let printed = 0;
  return () => {
    const { table, seat } = client;
    if (table instanceof LiveTable) {
      for (const event of table.match.events(seat)) if (event.confirmed && NEWS.test(event.event)) print(event);
      table.match.clearEvents();
    } else if (table) {
      table.events.slice(printed).forEach(print);
      printed = table.events.length;
    }
  };
}

run(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { auto: { type: 'boolean' }, delay: { type: 'string' }, token: { type: 'string' } },
  });
  const [url] = positionals;
  const longestDelay = Number(values.delay ?? 0);
  if (url === undefined || !(longestDelay >= 0)) throw new Error(USAGE);
  const client: Client = new Client(await loadEngine(), url, {
    token: values.token,
    delay: () => Math.random() * longestDelay,
    onMessage: (message) => {
      if (message.type === 'welcome') console.error(`Seat ${String(message.seat)}. To resume: --token ${client.token}`);
    },
    onRefused: (command, reason) => print({ refused: command, reason }),
    onDesync: (desync) => print({ desync }),
  });
  console.error(`Waiting for ${url}`);
  const lines = values.auto ? undefined : createInterface(process.stdin);
  lines?.on('line', (line) => obey(client, line.trim()));
  const play = values.auto ? autoPlayer(client) : undefined;
  const printEvents = eventPrinter(client);
  await everyFrame((milliseconds) => {
    client.update(milliseconds);
    if (client.dismissal !== undefined) throw new Error(`Turned away: ${JSON.stringify(client.dismissal)}`);
    printEvents();
    play?.(milliseconds);
    return client.outcome === 'playing';
  });
  const { table, outcome } = client;
  console.log(table instanceof LiveTable ? `${outcome} ${table.match.confirmed.hash()}` : outcome);
  client.disconnect();
  lines?.close();
});
