// What a run asks between battles, and what it carries.
import type { JSX } from 'preact';
import { Icon } from '../../kit/icon';
import type { Look } from '../../kit/looks';
import type { Table } from '../../kit/table';
import { count, number, sentence } from '../../kit/words';
import { choicesOf, isHinted, runOf, type Member, type Offered, type Run } from './run';
import { amounts, rewardName } from './words';

function memberName(table: Table, { template, wounds, gains }: Member): string {
  const { looks } = table;
  const gained = Object.fromEntries(Object.entries(gains ?? {}).filter(([, gain]) => gain));
  const notes = [wounds ? count(wounds, 'wound') : '', amounts(table, gained)].filter(Boolean).join(', ');
  return notes ? `${looks.name(template)} (${notes})` : looks.name(template);
}

function lookOf({ looks }: Table, { template, relic }: Offered): Look | undefined {
  if (template) return looks.of(template);
  return relic ? looks.of(relic, 'statuses') : undefined;
}

function Picture({ look }: { look: Look | undefined }): JSX.Element | null {
  if (!look) return null;
  return (
    <span class="run-picture" style={{ '--tint': look.color }}>
      <Icon look={look} />
    </span>
  );
}

function Offer({ table }: { table: Table }): JSX.Element {
  const { offered, shop } = runOf(table);
  const choices = choicesOf(table);
  const skip = choices.find((command) => command.do === 'skip');
  return (
    <>
      <div class="run-choices" role="group" aria-label="On offer">
        {offered.map((one, index) => {
          const { reward, text, price, relic } = one;
          const take = choices.find((command) => command.do === 'take' && command.reward === reward);
          return (
            <button
              key={index}
              data-hint={isHinted(table, take)}
              disabled={!take}
              onClick={() => take && table.send(take)}
            >
              <Picture look={lookOf(table, one)} />
              <strong>{rewardName(table, reward)}</strong>
              {relic && <small>Relic</small>}
              <span class="run-text">{text}</span>
              <b>{amounts(table, price)}</b>
            </button>
          );
        })}
      </div>
      {skip && (
        <button data-hint={isHinted(table, skip)} onClick={() => table.send(skip)}>
          {shop ? 'Leave' : 'Skip'}
        </button>
      )}
    </>
  );
}

function Selection({ table }: { table: Table }): JSX.Element {
  const { members, removals } = runOf(table);
  return (
    <div class="run-choices" role="group" aria-label="Select">
      {choicesOf(table).map((command) => {
        const member = command.do === 'select' ? members[command.member ?? 0] : undefined;
        return (
          member && (
            <button
              key={JSON.stringify(command)}
              data-hint={isHinted(table, command)}
              onClick={() => table.send(command)}
            >
              <Picture look={table.looks.of(member.template)} />
              <strong>{memberName(table, member)}</strong>
              {!removals && <small>Becomes {table.looks.name(member.upgrade)}</small>}
              <span class="run-text">{removals ? member.text : member.upgrade_text}</span>
            </button>
          )
        );
      })}
    </div>
  );
}

function promptOf({ phase, removals, upgrades, shop, takes }: Run): string {
  if (phase === 'map') return 'Choose your next stop on the map.';
  if (phase === 'select') return `Select ${number(removals || upgrades)} to ${removals ? 'remove' : 'upgrade'}.`;
  if (shop) return 'Buy what you can afford.';
  return takes > 1 ? `Take up to ${number(takes)}.` : 'Take one.';
}

export function Choices({ table }: { table: Table }): JSX.Element {
  const run = runOf(table);
  return (
    <section class="run-stop panel" aria-label="Stop">
      <h2>{run.stop ? table.looks.name(run.stop, 'stops') : 'The run begins'}</h2>
      {run.battle && <p>The battle is won. {run.gives}</p>}
      {!run.battle && run.gives && <p>{run.gives}</p>}
      {run.text && <p class="run-story">{run.text}</p>}
      {table.state.outcome() === 'playing' && <p class="muted">{promptOf(run)}</p>}
      {run.phase === 'offer' && <Offer table={table} />}
      {run.phase === 'select' && <Selection table={table} />}
    </section>
  );
}

export function Loadout({ table }: { table: Table }): JSX.Element {
  const { members, members_name: title, relics } = runOf(table);
  const names = members.map((member) => memberName(table, member));
  return (
    <section class="run-loadout panel" aria-label="Carried">
      {relics.length > 0 && <h3>Relics</h3>}
      <ul>
        {relics.map(({ status, text }, index) => (
          <li key={index}>
            <Icon look={table.looks.of(status, 'statuses')} /> <b>{rewardName(table, status)}</b>{' '}
            <span class="muted">{text}</span>
          </li>
        ))}
      </ul>
      {members.length > 0 && <h3>{`${sentence(title)} of ${number(members.length)}`}</h3>}
      <ul>
        {[...new Set(names)].map((name) => (
          <li key={name}>
            <Icon look={table.looks.of(members[names.indexOf(name)]?.template ?? '')} />{' '}
            <b>{`${number(names.filter((other) => other === name).length)} × ${name}`}</b>{' '}
            <span class="muted">{members[names.indexOf(name)]?.text}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
