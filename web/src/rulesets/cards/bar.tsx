// The line across the table: what is asked of the player, and the commands that no card or slot stands for.
import type { JSX } from 'preact';
import { Glyph } from '../../kit/glyph';
import { number, sentence } from '../../kit/words';
import type { Controls } from './controls';
import { explain, rulebookOf } from './duel';
import { beginUse, entityOf, isAttack, placeOfUse, usesOf } from './plan';
import type { Use } from './plan';
import { whyNotUse } from './refusal';
import { Counters } from './side';
import { describeCommand, nameOf, nameOfSeat } from './words';

export function question({ table, duel: { cards }, offers: { choice } }: Controls): string {
  if (!choice) return '';
  const more = choice.may_stop ? `up to ${number(choice.left)} more` : `${number(choice.left)} more to choose`;
  const left = choice.left > 1 ? ` (${more})` : '';
  return `${cards.has(choice.entity ?? 0) ? `${nameOf(table, choice.entity)}: ` : ''}${choice.text}${left}`;
}

function prompt(controls: Controls): string {
  const { table, duel, plan, offers } = controls;
  if (duel.outcome !== 'playing') return 'The game is over';
  const isChoosing = duel.pending || duel.phase === 'mulligan' || offers.choice !== undefined;
  if (!table.canAct) return `${nameOfSeat(table, duel.seat)} ${isChoosing ? 'is choosing' : 'is playing'}`;
  if (isChoosing) return question(controls) || 'Settle your opening hand';
  if (!plan) return duel.legal.length > 1 ? 'Your move' : 'Nothing left to do';
  const name = nameOf(table, plan.entity);
  if (isAttack(duel, plan))
    return `${name}: ${[offers.targets.size && 'attack', offers.slots.length && 'move'].filter(Boolean).join(' or ')}`;
  if (offers.targets.size) return `${name}: choose a target`;
  return offers.slots.length ? `${name}: choose a slot` : name;
}

function UseButton({ controls, use }: { controls: Controls; use: Use }): JSX.Element {
  const { table, plan } = controls;
  const { hint } = table;
  const isHeld = plan?.entity === use.entity && plan.use === use.place;
  const isHinted =
    hint && entityOf(hint) === use.entity && placeOfUse(hint, explain(table, use.entity)?.uses ?? []) === use.place;
  const press = (): void => {
    controls.show(use.entity);
    if (isHeld) controls.cancel();
    else if (use.commands.length) controls.take(beginUse(use));
    else if (table.canAct) table.say(whyNotUse(table, use) ?? use.text);
  };
  return (
    <button
      class="cards-use"
      title={use.text}
      aria-disabled={!use.commands.length}
      aria-pressed={isHeld}
      data-offer={use.commands.length ? 'source' : undefined}
      data-hint={isHinted || undefined}
      onPointerMove={() => controls.show(use.entity)}
      onFocus={() => controls.show(use.entity)}
      onClick={press}
    >
      <Glyph name="bolt" />
      <span>{use.label}</span>
    </button>
  );
}

function Phases({ controls: { table, duel } }: { controls: Controls }): JSX.Element | null {
  const { phases } = rulebookOf(table);
  if (phases.length < 2 || !phases.includes(duel.phase)) return null;
  return (
    <span class="cards-phases" role="group" aria-label="Phases">
      {phases.map((phase) => (
        <span key={phase} aria-current={phase === duel.phase ? 'step' : undefined}>
          {sentence(phase)}
        </span>
      ))}
    </span>
  );
}

export function Bar({ controls }: { controls: Controls }): JSX.Element {
  const { table, duel, plan, offers } = controls;
  const endTurn = duel.legal.find((command) => command.do === 'end_turn');
  const shortcuts = duel.legal.filter(
    (command) =>
      command.do === 'play_all' || (command.do === 'choose' && !command.target && command.option === undefined),
  );
  // With a card in hand, the bar is about that card alone.
  const showsUses = (table.canAct || table.viewer >= 0) && !offers.actions.length;
  return (
    <div class="cards-bar">
      <p class="cards-prompt" role="status">
        <span class="muted">Turn {table.time}</span> <Counters stats={duel.stats} /> <Phases controls={controls} />{' '}
        <b>{prompt(controls)}</b>
      </p>
      <div class="cards-uses">
        {offers.actions.map(({ label, step }, index) => (
          <button
            key={index}
            class="cards-use primary"
            data-offer={offers.slots.length ? undefined : 'target'}
            onClick={() => controls.take(step)}
          >
            <span>{label}</span>
          </button>
        ))}
        {plan && <button onClick={controls.cancel}>Cancel</button>}
        {showsUses &&
          shortcuts.map((command) => (
            <button
              key={command.do}
              class="cards-use"
              data-offer="source"
              data-hint={JSON.stringify(table.hint) === JSON.stringify(command) || undefined}
              onClick={() => controls.take([command])}
            >
              <span>{describeCommand(table, command)}</span>
            </button>
          ))}
        {showsUses &&
          usesOf(table).map((use) => <UseButton key={[use.entity, use.place].join()} controls={controls} use={use} />)}
      </div>
      {table.viewer >= 0 && (
        <button
          class={duel.legal.length === 1 && endTurn ? 'cards-end primary' : 'cards-end'}
          disabled={!endTurn}
          data-offer={endTurn && 'source'}
          data-hint={table.hint?.do === 'end_turn' || undefined}
          onClick={() => endTurn && controls.take([endTurn])}
        >
          End turn
        </button>
      )}
    </div>
  );
}
