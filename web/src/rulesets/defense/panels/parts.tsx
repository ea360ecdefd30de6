// The small pieces that the panels share.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../../../kit/icon';
import { isReady } from '../../../kit/looks';
import { number } from '../../../kit/words';
import { scaled, type Pen } from '../art/paint';
import { hasTurret, muzzleHeight, paintTower, paintTurret } from '../art/towers';
import { paintRune, paintUnit } from '../art/units';
import type { Sheet } from '../model/answers';
import type { Choice, Choices } from '../model/choices';
import type { Kind } from '../model/kinds';
import type { Orders } from '../model/orders';
import type { Scene } from '../model/scene';
import { attackNotes, statsOf, textOf } from '../words';

export interface Panel {
  scene: Scene;
  orders: Orders;
  choices: Choices;
}

const PORTRAIT_PIXELS = 96;
const SHORT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** In a square from -1 to 1. */
function paintPortrait(pen: Pen, kind: Kind): void {
  const { role, flying } = kind.sheet;
  const scale = flying ? 0.54 : role === 'enemy' ? 0.72 : 0.6;
  if (role === 'spell') scaled(pen, 0, 0, 0.76, () => paintRune(pen, kind));
  else if (role === 'tower') paintTowerPortrait(pen, kind);
  else scaled(pen, 0, flying ? 0.6 : 0.72, scale, () => paintUnit(pen, kind, 'standing'));
}

function paintTowerPortrait(pen: Pen, kind: Kind): void {
  const square = { ...kind, sheet: { ...kind.sheet, size: undefined, upgrades: undefined, paths: undefined } };
  const top = Math.max(muzzleHeight(kind) + (kind.form === 'house' ? 0.95 : 0.6), 1.3);
  const foot = kind.inMaze || kind.tier ? 1 : 0.7;
  const scale = 1.94 / (top + foot);
  scaled(pen, 0, 0.97 - foot * scale, scale, () => {
    paintTower(pen, square);
    pen.translate(0, -muzzleHeight(kind));
    if (hasTurret(kind)) paintTurret(pen, kind, 0.3, false);
  });
}

export function Portrait({ kind }: { kind: Kind }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const paint = (): void => {
      const pen = canvas.current?.getContext('2d');
      const half = PORTRAIT_PIXELS / 2;
      pen?.reset();
      pen?.setTransform(half, 0, 0, half, half, half);
      if (pen) paintPortrait(pen, kind);
    };
    paint();
    const { sprite } = kind.look;
    if (!isReady(sprite)) kind.look.sprite?.addEventListener('load', paint);
    return () => kind.look.sprite?.removeEventListener('load', paint);
  }, [kind]);
  return (
    <canvas class="td-portrait" ref={canvas} width={PORTRAIT_PIXELS} height={PORTRAIT_PIXELS} aria-hidden="true" />
  );
}

const SYMBOLS = {
  lives: 'M8 14.5C3 10.8 1 8.3 1 5.5a3.7 3.7 0 0 1 7-1.7a3.7 3.7 0 0 1 7 1.7c0 2.8-2 5.3-7 9Z',
  gold: 'M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1Zm0 3.2L10.8 8L8 11.8L5.2 8Z',
  wave: 'M2.5 1h1.7v1H14l-2.6 3.7L14 9.4H4.2V15H2.5Z',
  reroll: 'M8 2a6 6 0 1 0 5.8 7.5h-2.1A4 4 0 1 1 10.8 5.2L9 7h5V2l-1.8 1.8A6 6 0 0 0 8 2Z',
  power: 'M9.5 1L3 9h4l-.8 6L13 6.6H8.8Z',
};

export function Emblem({ name }: { name: keyof typeof SYMBOLS }): JSX.Element {
  return (
    <svg class={`td-emblem td-emblem-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={SYMBOLS[name]} fill-rule="evenodd" />
    </svg>
  );
}

export function ResourceIcon({ scene, resource }: { scene: Scene; resource: string }): JSX.Element {
  return resource === 'gold' ? <Emblem name="gold" /> : <Icon look={scene.table.looks.of(resource, 'resources')} />;
}

export function Price({ scene, choice }: { scene: Scene; choice: Choice }): JSX.Element | null {
  const { cost = {}, gain, isTooDear } = choice;
  const amounts = Object.entries(gain ?? cost);
  if (!amounts.length) return null;
  return (
    <span class="td-price">
      {amounts.map(([resource, amount]) => (
        <span
          key={resource}
          class={isTooDear && amount > scene.answers.get(resource) ? 'td-short' : ''}
          title={scene.table.looks.name(resource, 'resources')}
        >
          <ResourceIcon scene={scene} resource={resource} />
          {gain && '+'}
          {amount < 100_000 ? number(amount) : SHORT.format(amount)}
        </span>
      ))}
    </span>
  );
}

export function Meter({ share, kind }: { share: number; kind: string }): JSX.Element {
  return (
    <span class={`td-meter td-meter-${kind}`}>
      <span style={{ width: `${String(Math.min(Math.max(share, 0), 1) * 100)}%` }} />
    </span>
  );
}

/** A value that differs from the template's has that beside it. */
export function Stats({ scene, template, now }: { scene: Scene; template: string; now?: Sheet }): JSX.Element {
  const plain = statsOf(scene, scene.answers.template(template));
  const text = textOf(scene.table.looks.of(template).view);
  // A card puts these last, under what can be bought.
  const notes = !now && attackNotes(scene.answers.template(template));
  return (
    <>
      {text && <p class="td-text">{text}</p>}
      <dl class="td-stats">
        {[...(now ? statsOf(scene, now) : plain)].map(([label, value]) => {
          const before = plain.get(label);
          const was = before?.split(' ')[0];
          return (
            <div key={label}>
              <dt>{label}</dt>
              <dd class={before === value ? '' : 'td-changed'}>
                {was && was !== value.split(' ')[0] && <s>{was}</s>} {value}
              </dd>
            </div>
          );
        })}
      </dl>
      {notes && !text && <p class="td-text">{notes}</p>}
    </>
  );
}

interface ButtonProps extends Panel {
  choice: Choice;
  class: string;
  /** A finger cannot hover, so its first touch shows the result, and its second goes ahead. */
  confirms?: boolean;
  children: JSX.Element | (JSX.Element | string | false | undefined | null)[];
}

export function ChoiceButton({ choice, orders, choices, scene, confirms, ...rest }: ButtonProps): JSX.Element {
  const isTouch = useRef(false);
  const { id, order, template, why, label, key } = choice;
  const isRefused = Boolean(choice.reason ?? choice.isTooDear);
  const consider = (): void => orders.consider({ id, order, template });
  const forget = (): void => {
    if (orders.considered?.id === id) orders.consider(undefined);
  };
  const isAsking = isTouch.current && orders.considered?.id === id;
  const marks = [choices.isHinted(choice) && 'td-hinted', isAsking && confirms && !isRefused && 'td-asking'];
  return (
    <button
      type="button"
      class={[rest.class, orders.aim?.id === id && 'td-held', ...marks].filter(Boolean).join(' ')}
      data-choice={order.do}
      aria-label={label}
      aria-description={why}
      aria-keyshortcuts={key}
      aria-disabled={scene.table.canAct ? isRefused : scene.isPlayed ? !choice.hero : Boolean(choice.wait)}
      onPointerDown={({ pointerType }) => (isTouch.current = pointerType !== 'mouse')}
      onPointerEnter={({ pointerType }) => pointerType === 'mouse' && consider()}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && forget()}
      onFocus={consider}
      onBlur={forget}
      onClick={() => {
        const canRun = scene.table.canAct || choice.hero;
        if (why && scene.table.canAct) scene.table.say(why);
        else if (isTouch.current && !isAsking && (confirms ?? (isRefused || !canRun))) consider();
        else if (canRun) choice.run();
      }}
    >
      {rest.children}
    </button>
  );
}
