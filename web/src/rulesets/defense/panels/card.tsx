// The card beside an empty site or the selected entity: what it is, and what can be done with it.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Camera } from '../../../kit/camera';
import { Icon } from '../../../kit/icon';
import { seatColor, seatName } from '../../../kit/seats';
import { count, number, sentence } from '../../../kit/words';
import { attackNotes, pathName } from '../words';
import { rangedAttacks } from '../model/answers';
import type { Choice } from '../model/choices';
import type { Figure } from '../model/crowd';
import { ChoiceButton, Emblem, Meter, Portrait, Price, Stats, type Panel } from './parts';

const GAP = 10;

function Offer({ choice, ...panel }: Panel & { choice: Choice }): JSX.Element {
  const { template, label, note, key, ranks, path, isTooDear, why } = choice;
  // Its price shows what is lacking. A line that came and went with each coin would move the rows under the pointer.
  const obstacle = isTooDear ? undefined : why;
  return (
    <ChoiceButton {...panel} choice={choice} class="td-offer" confirms={template ? true : undefined}>
      {template ? <Portrait kind={panel.scene.kinds.of(template)} /> : <Emblem name="power" />}
      <span class="td-offer-text">
        {path && <small class="td-path">{path}</small>}
        <span class="td-offer-title">
          <b>
            {label}{' '}
            {ranks && (
              <span class="td-ranks" title={`Rank ${String(ranks[0])} of ${String(ranks[1])}`}>
                {ranks[1] > 5 ? ranks.join(' / ') : '◆'.repeat(ranks[0]) + '◇'.repeat(ranks[1] - ranks[0])}
              </span>
            )}
          </b>
          {choice.order.do === 'spend_point' && !choice.reason && <span class="td-price">1 point</span>}
          <Price scene={panel.scene} choice={choice} />
          {key ? <kbd>{key}</kbd> : null}
        </span>
        {note && <small>{note}</small>}
        {obstacle && <small class="td-why">{obstacle}</small>}
        <small class="td-again">Tap again to confirm</small>
      </span>
    </ChoiceButton>
  );
}

function Condition({ scene, figure }: Panel & { figure: Figure }): JSX.Element {
  const { answers, table } = scene;
  const { id, kind, health, maxHealth } = figure;
  const { statuses = [], level, xp = 0, points, returns_in, sold_in, paths = [] } = answers.details(id);
  const isOffered = table.canAct && scene.isOwn(figure);
  const sheet = answers.sheet(id);
  const [reached = 0, next] = [sheet.growth?.[(level ?? 0) - 2], sheet.growth?.[(level ?? 0) - 1]];
  return (
    <>
      {figure.seat !== undefined && (
        <p class="td-text td-owner" style={{ '--seat': seatColor(figure.seat) }}>
          {seatName(figure.seat)}’s
        </p>
      )}
      {figure.action === 'arming' && <p class="td-text">Ready in {Math.ceil(returns_in ?? 0)} s</p>}
      {!isOffered && paths.length > 0 && (
        <p class="td-text">{paths.map((path) => `${pathName(path)} ${String(path.tier ?? 0)}`).join(' · ')}</p>
      )}
      {maxHealth > 0 && figure.action !== 'arming' && (
        <div class="td-gauge">
          <span>
            {returns_in
              ? `Back in ${String(Math.ceil(returns_in))} s`
              : `${number(Math.ceil(health))} / ${number(maxHealth)}`}
          </span>
          <Meter share={returns_in ? 0 : health / maxHealth} kind={sheet.role === 'enemy' ? 'enemy' : 'friend'} />
        </div>
      )}
      {level !== undefined && (
        <div class="td-gauge">
          <span>
            Level {level}
            {points ? `, ${count(points, 'point')}` : ''}
          </span>
          <Meter share={next === undefined ? 1 : (xp - reached) / (next - reached)} kind="wave" />
        </div>
      )}
      {sold_in !== undefined && <p class="td-text">Sold in {Math.ceil(sold_in)} s</p>}
      <Stats scene={scene} template={kind.template} now={{ ...sheet, max_health: undefined }} />
      {statuses.length > 0 && (
        <ul class="td-statuses">
          {statuses.map(({ id: status, duration, shield }, index) => (
            <li key={index}>
              <Icon look={table.looks.of(status, 'statuses')} /> {table.looks.name(status, 'statuses')}
              {shield ? ` ${number(shield)}` : ''}
              {duration >= 1 && <small> {Math.ceil(duration)} s</small>}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

/** The generated text of its attacks, and the stats of its own that such text names. */
function SmallPrint({ scene: { answers }, figure }: Panel & { figure: Figure }): JSX.Element | null {
  const stats = Object.entries(answers.details(figure.id).stats ?? {});
  const values = stats.map(([name, value]) => `${sentence(name)} ${number(value)}`).join(', ');
  const text = [attackNotes(answers.sheet(figure.id)), values].filter(Boolean).join(' ');
  return text ? <p class="td-text">{text}</p> : null;
}

/** Beside what stands still and clear of its range, towards the edge if it fits there; in a corner for what moves. */
function place(card: HTMLElement, { scene, orders }: Panel, camera: Camera): void {
  const { selected, layout, answers } = scene;
  const towers = scene.shopTowers.map(({ template }) => template);
  const isStill = !selected || selected.kind.sheet.role === 'tower';
  const at = orders.site ? layout.centre(orders.site) : selected;
  const { x, y } = camera.toScreen(at ?? { x: 0, y: 0 });
  const templates = selected ? [selected.kind.template, ...(selected.kind.sheet.upgrades ?? [])] : towers;
  const ranges = templates.map((id) => {
    const sheet = selected?.kind.template === id ? answers.sheet(selected.id) : answers.template(id);
    return rangedAttacks(sheet)[0]?.range ?? sheet.rally_range ?? 0;
  });
  const clear = Math.min(Math.max(1, Math.max(...ranges) / layout.unit) * camera.scale, 220) + GAP;
  const { offsetWidth: width, offsetHeight: height, parentElement: room } = card;
  const [right, bottom] = [camera.width - width - GAP, (room?.clientHeight ?? 0) - height];
  // One that moves keeps the corner that it was first given.
  card.dataset.side ??= x < camera.width / 2 ? 'right' : 'left';
  const corner = card.dataset.side === 'right' ? right : GAP;
  const sides = x < camera.width / 2 ? [x - clear - width, x + clear] : [x + clear, x - clear - width];
  const left = isStill ? (sides.find((side) => side >= 0 && side <= right + GAP) ?? sides[1] ?? 0) : corner;
  const top = isStill ? y - (room?.offsetTop ?? 0) - height / 2 : 0;
  card.style.setProperty('--x', `${String(Math.round(Math.max(Math.min(left, right), GAP)))}px`);
  card.style.setProperty('--y', `${String(Math.round(Math.max(Math.min(top, bottom), 0)))}px`);
}

/** On a narrow board the card lies along the bottom, so the map slides up if it would hide what the card is about. */
function uncover(card: HTMLElement, { scene, orders }: Panel, camera: Camera): void {
  const at = orders.site ? scene.layout.centre(orders.site) : scene.selected;
  if (!at) return;
  const { x, y } = camera.toScreen(at);
  const top = (card.parentElement?.offsetTop ?? 0) + card.offsetTop - Math.min(camera.scale, 60) - GAP;
  const isAcross = card.offsetWidth > camera.width - 3 * GAP;
  if (isAcross && x > 0 && x < camera.width && y > top) camera.pan(0, top - y);
}

export function Card({ camera, ...panel }: Panel & { camera: Camera }): JSX.Element | null {
  const { scene, orders, choices } = panel;
  const { selected } = scene;
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (card.current) place(card.current, panel, camera);
  });
  useLayoutEffect(() => {
    if (card.current) uncover(card.current, panel, camera);
  }, [selected, orders.site]);
  if ((!selected && !orders.site) || (orders.aim && !orders.aim.yields)) return null;
  const title = selected && !orders.site ? selected.kind.look.name : 'Build';
  const commands = choices.commands();
  return (
    <section class="td-card td-glass" ref={card} key={selected?.id} aria-label={title}>
      <header>
        {selected && <Portrait kind={selected.kind} />}
        <h3>{title}</h3>
        <button type="button" class="td-close" aria-label="Close" onClick={() => orders.select(undefined)}>
          ×
        </button>
      </header>
      {selected && <Condition {...panel} figure={selected} />}
      {choices.offers().map((choice) => (
        <Offer {...panel} key={choice.id} choice={choice} />
      ))}
      {commands.length > 0 && (
        <footer>
          {commands.map((choice) => (
            <ChoiceButton {...panel} key={choice.id} choice={choice} class="td-command">
              <kbd>{choice.key}</kbd>
              <span>
                {choice.label}
                {choice.note && <small>{choice.note}</small>}
              </span>
              <Price scene={panel.scene} choice={choice} />
            </ChoiceButton>
          ))}
        </footer>
      )}
      {selected && <SmallPrint {...panel} figure={selected} />}
    </section>
  );
}
