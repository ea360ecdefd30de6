// The controls and figures above the board, as plain HTML.
import type { Clock, State } from 'sandtable';

function element<E extends HTMLElement>(id: string): E {
  return document.getElementById(id) as E;
}

export function say(message: string): void {
  element('message').textContent = message;
}

export class Hud {
  constructor(
    private readonly state: State<'defense'>,
    clock: Clock,
  ) {
    const { towers } = state.query('sheet') as { towers: string[] };
    for (const template of towers) {
      const { cost } = state.query('sheet', { template }) as { cost: number };
      element<HTMLSelectElement>('tower').add(new Option(`${template}, ${cost} gold`, template));
    }
    const speed = element<HTMLSelectElement>('speed');
    speed.onchange = () => (clock.speed = Number(speed.value));
    element('call').onclick = () => state.send({ do: 'call_wave' });
  }

  get chosenTower(): string {
    return element<HTMLSelectElement>('tower').value;
  }

  update(): void {
    const { state } = this;
    const figures = ['gold', 'lives', 'wave'].map((field) => `${field} ${state.get(field) ?? 0}`);
    element('status').textContent = figures.join(', ');
    element<HTMLButtonElement>('call').disabled = state.preview({ do: 'call_wave' }).reason !== undefined;
    const link = element<HTMLAnchorElement>('recording');
    if (state.outcome() === 'playing' || !link.hidden) return;
    say(`The game has ended in ${state.outcome()}, on the hash ${state.hash()}.`);
    link.href = URL.createObjectURL(new Blob([state.recording()]));
    link.hidden = false;
  }
}
