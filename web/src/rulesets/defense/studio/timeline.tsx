// A level's waves on a timeline, under the health that they bring and the gold that they pay.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { number } from '../../../kit/words';
import { Curve } from '../../../studio/boards/curve';
import { useStudio } from '../../../studio/context';
import { Control } from '../../../studio/forms/control';
import { Complaints } from '../../../studio/forms/field';
import type { Project } from '../../../studio/model/project';
import type { Slot } from '../../../studio/model/slot';
import { rounded, textOf, type Fields } from '../../../studio/model/values';
import { Sign, SignButton } from '../../../studio/sign';
import { figuresOf, idsOf } from './answers';

/** A count that is a formula is drawn as so many. */
const SOME = 8;
const DELAY_STEP = 0.5;

export const blankGroup = (project: Project): Fields => ({
  spawns: [{ template: idsOf(project, 'enemy')[0] ?? '', count: 6, interval: 1.5 }],
});

const gapOf = (spawn: Slot): number => spawn.member('gap').number ?? 0;
const secondsOf = (spawn: Slot): number =>
  gapOf(spawn) + (spawn.member('count').number ?? SOME) * (spawn.member('interval').number ?? 1);
const lengthOf = (group: Slot): number =>
  group.member('spawns').items.reduce((total, spawn) => total + secondsOf(spawn), 0);
const endOf = (group: Slot): number => (group.member('delay').number ?? 0) + lengthOf(group);

function GroupBar({ group, span, label }: { group: Slot; span: number; label: string }): JSX.Element {
  const { project } = useStudio();
  const [drag, setDrag] = useState<{ from: number; delay: number }>();
  const written = group.member('delay');
  const delay = written.number ?? 0;
  const percent = (seconds: number): string => `${String((100 * seconds) / span)}%`;
  const onMove = ({ clientX, currentTarget }: PointerEvent & { currentTarget: HTMLElement }): void => {
    if (!drag) return;
    const seconds = ((clientX - drag.from) / (currentTarget.parentElement?.clientWidth ?? 1)) * span;
    setDrag({ ...drag, delay: Math.max(rounded(delay + Math.round(seconds / DELAY_STEP) * DELAY_STEP), 0) });
  };
  return (
    <div class="wave-track">
      <div
        class="wave-group"
        aria-label={label}
        title={`Starts after ${number(drag?.delay ?? delay)} s. Drag to change that.`}
        style={{ left: percent(drag?.delay ?? delay), width: percent(lengthOf(group)) }}
        onPointerDown={({ clientX, pointerId, currentTarget }) => {
          currentTarget.setPointerCapture(pointerId);
          setDrag({ from: clientX, delay });
        }}
        onPointerMove={onMove}
        onLostPointerCapture={() => {
          if (drag && drag.delay !== delay) written.set(drag.delay || undefined);
          setDrag(undefined);
        }}
      >
        {group.member('spawns').items.map((spawn, index) => {
          const ids = [...spawn.member('templates').list.map(textOf), spawn.member('template').text].filter(Boolean);
          const looks = ids.map((one) => project.look('templates', one));
          const text = `${String(spawn.member('count').number ?? 'ƒ')} × ${looks.map(({ name }) => name).join(', ')}`;
          const color = looks[0]?.color;
          return (
            <span key={index} style={{ flexGrow: secondsOf(spawn) || 1, '--tint': color }}>
              {text}
            </span>
          );
        })}
      </div>
    </div>
  );
}

export function Timeline({ id }: { id: string }): JSX.Element {
  const { project } = useStudio();
  const [opened, setOpened] = useState<number>();
  const level = project.definition('levels', id);
  const waves = level.member('waves');
  const totals = figuresOf(project.loaded, id)?.waves ?? [];
  const longest = Math.max(...waves.items.flatMap((wave) => wave.member('groups').items.map(endOf)), 10);
  const tick = 5 * Math.ceil(longest / 40);
  const span = Math.ceil((longest * 1.05) / tick) * tick;
  let purse = level.member('gold').number ?? 0;
  const gold = totals.map((total, index) => {
    const before = purse;
    purse += total.total_gold;
    return { x: index + 1, y: before };
  });
  const add = (): void => {
    waves.add(waves.list.at(-1) ?? { groups: [blankGroup(project)] });
    setOpened(waves.list.length);
  };
  return (
    <div class="waves">
      <div class="curves">
        <Curve
          title="Enemy health in each wave"
          axis="Wave"
          color="var(--bad)"
          points={totals.map((total, index) => ({ x: index + 1, y: total.total_health }))}
        />
        <Curve title="Gold so far, if nothing leaks" axis="Wave" color="var(--accent)" points={gold} />
      </div>
      <div class="wave-row wave-ruler" aria-hidden="true">
        <span />
        <div>
          {Array.from({ length: span / tick }, (_, index) => (
            <span key={index}>{index * tick} s</span>
          ))}
        </div>
      </div>
      {waves.items.map((wave, index) => {
        const name = `Wave ${String(index + 1)}`;
        const isOpen = opened === index;
        return (
          <section
            key={index}
            class="wave"
            aria-label={name}
            data-faulty={project.problemsUnder(wave.path).length > 0 || undefined}
          >
            <div class="wave-row">
              <button class="bare" aria-expanded={isOpen} onClick={() => setOpened(isOpen ? undefined : index)}>
                <Sign name={isOpen ? 'down' : 'right'} /> {name}
              </button>
              <div style={{ backgroundSize: `${String((100 * tick) / span)}% 100%` }}>
                {wave.member('groups').items.map((group, at) => (
                  <GroupBar key={at} group={group} span={span} label={`${name}, group ${String(at + 1)}`} />
                ))}
              </div>
              <SignButton sign="remove" label={`Remove ${name}`} onClick={() => wave.set(undefined)} />
            </div>
            {isOpen && (
              <div class="wave-form">
                <Control slot={wave} label={name} />
                <Complaints slot={wave} />
              </div>
            )}
          </section>
        );
      })}
      <button class="add" onClick={add}>
        <Sign name="add" /> Add a wave
      </button>
    </div>
  );
}
