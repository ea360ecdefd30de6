// The bar along the top: lives, resources, the wave, what the order in hand waits for, and the next wave.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { seatColor, seatName } from '../../../kit/seats';
import { number } from '../../../kit/words';
import { summary } from '../words';
import { ChoiceButton, Emblem, Meter, Portrait, Price, ResourceIcon, Stats, type Panel } from './parts';

function Totals({ scene }: Panel): JSX.Element {
  const { answers, table } = scene;
  const { waves, endless, seats = 0 } = answers.level;
  const others = Array.from({ length: seats }, (_, seat) => seat).filter((seat) => seat !== answers.seat);
  const lives = answers.get('lives');
  return (
    <div class="td-totals td-glass">
      <span title="Lives" key={lives} class={lives < answers.level.lives ? 'td-jolt' : ''}>
        <Emblem name="lives" />
        <b data-total="lives">{number(lives)}</b>
      </span>
      {answers.resources.map((resource) => (
        <span key={resource} title={table.looks.name(resource, 'resources')}>
          <ResourceIcon scene={scene} resource={resource} />
          <b data-total={resource}>{number(answers.get(resource))}</b>
          {resource !== 'gold' && <small>{table.looks.name(resource, 'resources')}</small>}
        </span>
      ))}
      <span title="Wave">
        <Emblem name="wave" />
        <b data-total="wave">{answers.get('wave')}</b>
        <small>/ {endless ? '∞' : waves}</small>
      </span>
      {others.map((seat) => (
        <span key={seat} title={`${seatName(seat)}’s gold`}>
          <small class="td-seat" style={{ '--seat': seatColor(seat) }}>
            {`P${String(seat + 1)}`}
          </small>
          <b data-total={`gold of ${String(seat)}`}>{number(answers.get('gold', seat))}</b>
        </span>
      ))}
    </div>
  );
}

function Prompt({ scene, orders }: Panel): JSX.Element | null {
  const { aim } = orders;
  if (!aim) return null;
  return (
    <div class={`td-prompt td-glass ${aim.yields ? 'td-beside-card' : ''}`} role="status">
      <span>
        <b>{aim.prompt}</b>
        {aim.tower && <small>{summary(scene, aim.tower)}</small>}
      </span>
      <button type="button" onClick={() => orders.cancel()}>
        <kbd>Esc</kbd> Cancel
      </button>
    </div>
  );
}

function NextWave(panel: Panel): JSX.Element | null {
  const { scene, choices } = panel;
  const { answers, kinds, table } = scene;
  const [shown, show] = useState<string>();
  const { waves, endless } = answers.level;
  if ((!endless && answers.get('wave') >= waves) || table.state.outcome() !== 'playing') return null;
  const counts = new Map<string, number>();
  for (const { template, count } of answers.nextWave().spawns)
    if (count) counts.set(template, (counts.get(template) ?? 0) + count);
  const [left, whole] = [answers.get('next_wave_remaining'), answers.get('next_wave_wait')];
  const call = choices.callWave();
  const { waits_for = [] } = answers.nextWave();
  const isHeld = waits_for.includes('clear') && answers.get('cleared') < answers.get('wave');
  const waiting = isHeld ? 'once clear' : waits_for.includes('call') && answers.get('can_call_wave') ? 'waits' : '';
  return (
    <div class="td-next td-glass">
      <span class="td-next-title">
        Next
        {(left > 0 || waiting) && <b data-total="countdown">{left > 0 ? `${String(Math.ceil(left))} s` : waiting}</b>}
      </span>
      <span class="td-spawns">
        {[...counts].map(([template, count]) => (
          <button
            type="button"
            key={template}
            class="td-spawn"
            aria-label={`${number(count)} × ${table.looks.name(template)}`}
            onPointerEnter={({ pointerType }) => pointerType === 'mouse' && show(template)}
            onPointerLeave={({ pointerType }) => pointerType === 'mouse' && show(undefined)}
            onPointerUp={({ pointerType }) =>
              pointerType !== 'mouse' && show(shown === template ? undefined : template)
            }
            onFocus={() => show(template)}
            onBlur={() => show(undefined)}
          >
            <Portrait kind={kinds.of(template)} />
            {number(count)}
          </button>
        ))}
      </span>
      {table.canAct && (
        <ChoiceButton {...panel} choice={call} class="td-call primary">
          <kbd>{call.key}</kbd>
          <span>
            {call.label}
            {call.note && <small>{call.note}</small>}
          </span>
          <Price scene={scene} choice={call} />
        </ChoiceButton>
      )}
      {left > 0 && <Meter share={left / whole} kind="wave" />}
      {shown && counts.has(shown) && (
        <div class="td-tip td-glass" role="tooltip" onClick={() => show(undefined)}>
          <h3>{table.looks.name(shown)}</h3>
          <Stats scene={scene} template={shown} />
        </div>
      )}
    </div>
  );
}

export function Hud(panel: Panel): JSX.Element {
  return (
    <>
      <Totals {...panel} />
      <Prompt {...panel} />
      <NextWave {...panel} />
    </>
  );
}
