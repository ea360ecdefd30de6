// The report of `playtest --campaign`.
import type { JSX } from 'preact';
import { count, number } from '../../kit/words';
import { BLUE, VERMILION } from '../colors';
import { runCommand } from '../command';
import type { Battle, Campaign } from '../data';
import { estimateOf, listed, show, sum } from '../format';
import { clipOf, levelName, nameOf } from '../page';
import { Amount, Figure, type Key } from '../parts/figure';
import { Findings, gather, sightingsOf } from '../parts/findings';
import { Badge, Code, Frame, seedRange } from '../parts/frame';
import { Rows } from '../parts/rows';
import { Watch } from '../parts/watch';
import { isPrinting } from '../printing';

const WON: Key = { label: 'Won at least once', color: BLUE, shape: 'dot' };
const LOST: Key = { label: 'Never won', color: VERMILION, shape: 'diamond' };

function purchases(ids: readonly string[]): string {
  const names = [...new Set(ids)].map((id) => {
    const ranks = ids.filter((other) => other === id).length;
    return nameOf(id, 'shop') + (ranks > 1 ? ` ×${number(ranks)}` : '');
  });
  return ids.length ? `Buys ${listed(names, Infinity)}` : '';
}

function Step({ battle, index }: { battle: Battle; index: number }): JSX.Element {
  const { level, won, endless, stars_won: stars } = battle;
  const topic = `${String(index)}/battle`;
  const seed = clipOf(level, topic)?.seed;
  const result = endless
    ? `Endless, scores ${show(estimateOf(battle.score), 'number')}`
    : won
      ? count(stars, 'star')
      : 'Lost';
  return (
    <li>
      <span class="what">
        <b>{levelName(level)}</b> <Badge tone={endless ? 'note' : won ? 'good' : 'bad'}>{result}</Badge>
        <small>{purchases(battle.bought)}</small>
        {seed && (
          <details open={isPrinting()}>
            <summary>Repeat this battle</summary>
            <Code lines={[runCommand(level, seed, battle.variants)]} />
          </details>
        )}
      </span>
      <Watch level={level} topic={topic} about={won ? 'the victory that counts' : 'the best try'} />
    </li>
  );
}

function verdictOf({ campaign: { completed, stuck_at: stuck, battles } }: Campaign): string {
  if (completed) return 'The bot wins the campaign';
  const where = stuck.map((id) => `${battles.some(({ level }) => level === id) ? 'at' : 'before'} ${levelName(id)}`);
  return stuck.length ? `The bot is stuck ${listed(where)}` : 'The campaign is not finished';
}

export function CampaignReport({ report }: { report: Campaign }): JSX.Element {
  const { battles, stuck_at: stuck, stars, bought } = report.campaign;
  const lastTries = stuck.map((id) => battles.map(({ level }) => level).lastIndexOf(id));
  const groups = gather(
    battles.flatMap(({ level, findings }, index) =>
      lastTries.includes(index) ? sightingsOf(level, findings, `${String(index)}/`) : [],
    ),
  );
  const rated = battles
    .map((battle, index) => ({ battle, name: `${number(index + 1)}. ${levelName(battle.level)}` }))
    .filter(({ battle }) => !battle.endless);
  const numbers = {
    heads: ['Battle', 'Games', 'Won'],
    rows: rated.map(({ battle, name }) => [
      name,
      number(battle.games),
      <Amount value={battle.win_rate} format="share" />,
    ]),
  };
  const rows = rated.map(({ battle, name }) => ({
    label: name,
    marks: [{ value: battle.win_rate, as: battle.won ? WON : LOST }],
  }));
  const games = battles.map((battle) => battle.games);
  const upgrades = count(bought.length + sum(battles.map((battle) => battle.bought.length)), 'upgrade');
  return (
    <Frame
      kind="Playtest of the campaign"
      verdict={verdictOf(report)}
      detail={`It fights ${count(battles.length, 'battle')}, earns ${count(stars, 'star')} and buys ${upgrades}.`}
      games={`${number(sum(games))} in ${count(battles.length, 'battle')}`}
      seeds={seedRange(Math.max(0, ...games))}
      repeating="Each battle has a command of its own, as the difficulty and the upgrades bought by then are variants."
      method={[
        [
          'The campaign',
          'The bot takes its first victory at each level, and then buys the cheapest upgrades that it can. When no open level can be won, it goes back for missing stars and tries again.',
        ],
      ]}
    >
      {groups.length > 0 && <Findings groups={groups} />}
      <section>
        <h2>The journey</h2>
        <div class="figures">
          <Figure title="Battles in order" note={purchases(bought) || undefined}>
            <ol class="journey">
              {battles.map((battle, index) => (
                <Step battle={battle} index={index} />
              ))}
            </ol>
          </Figure>
          <Figure
            title="Difficulty along the way"
            note="How often each battle is won, with the upgrades bought by then."
            legend={[WON, LOST]}
            numbers={numbers}
          >
            <Rows rows={rows} format="share" domain={[0, 1]} most={30} />
          </Figure>
        </div>
      </section>
    </Frame>
  );
}
