// The ability in hand and the hex pointed at, and what the engine says would come of them.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Reason } from 'sandtable';
import { battleOf, commanding, isActor, reachOf, unitPart, unitsAt } from './battle';
import type { Ability, Battle, TacticsCommand, TacticsTable, Unit } from './battle';
import { forecastOf, threatsOf } from './foresight';
import type { Forecast, Threat } from './foresight';
import { isSameHex } from './grid';
import type { Hex } from './grid';

/** What a move would do to its unit, from the kindest rolls to the worst. */
export interface Harm {
  min: number;
  max: number;
  causes: string[];
  statuses: string[];
  death?: 'possible' | 'certain';
  stops_at?: Hex;
}

/** A command that has not been sent, with its preview. */
export interface Proposal {
  command: TacticsCommand;
  reason?: Reason<'tactics'>;
  cause?: string;
  why?: string;
  cost?: number;
  harm?: Harm;
  path?: { at: Hex; cost: number; terrain: string; grounds: string[]; loot?: number }[];
  area?: { at: Hex; entity?: number; immune?: string[] }[];
}

interface Cursor {
  hex: Hex;
  /** A mouse commits where it hovers. A finger or the keys point first, and then confirm. */
  by: 'mouse' | 'touch' | 'keys';
}

interface Previews {
  proposal: Proposal | undefined;
  /** Of the proposal, if it is a use that would be allowed. */
  forecast: Forecast | undefined;
  /** Where the active unit can go, unless it is aiming. */
  reach: { at: Hex; cost: number }[];
  /** Where the actor that is pointed at could go in a go of its own. */
  scouted: { unit: Unit; reach: Hex[] } | undefined;
}

export interface Controls extends Previews {
  table: TacticsTable;
  battle: Battle;
  armed: Ability | undefined;
  cursor: Cursor | undefined;
  point: (cursor: Cursor | undefined) => void;
  press: (cursor: Cursor) => void;
  /** Takes an ability in hand. A second time, it puts it back, or uses it if it needs no aim. */
  arm: (ability: Ability) => void;
  send: (command: TacticsCommand) => void;
  cancel: () => void;
  /** With turns by side, makes a ready unit the one that is commanded. */
  choose: (unit: Unit) => void;
  /** Empty unless they are shown, and a person may act. */
  threats: Threat[];
  showsThreats: boolean;
  toggleThreats: () => void;
}

export function propose(table: TacticsTable, command: TacticsCommand): Proposal {
  return { command, ...table.state.preview(command, table.viewer) };
}

export function canUse({ legal }: Battle, { id }: Ability): boolean {
  return legal.some((command) => command.do === 'use' && command.ability === id);
}

function proposalAt(
  table: TacticsTable,
  battle: Battle,
  armed: Ability | undefined,
  hex: Hex | undefined,
): Proposal | undefined {
  if (!table.canAct) return undefined;
  const unit = unitPart(battle);
  if (armed?.aim === 'nothing') return propose(table, { do: 'use', ability: armed.id, ...unit });
  if (!hex) return undefined;
  if (armed) return propose(table, { do: 'use', ability: armed.id, at: hex, ...unit });
  const move = propose(table, { do: 'move', to: hex, ...unit });
  // Pointing at a unit is how one looks at it.
  return unitsAt(battle, hex).some(({ loot }) => !loot) ? undefined : move;
}

function usePreviews(table: TacticsTable, battle: Battle, armed: Ability | undefined, hex: Hex | undefined): Previews {
  const { active } = battle;
  const reach = useMemo(() => (table.canAct && active && !armed ? reachOf(table, active) : []), [battle, armed]);
  return useMemo(() => {
    const unit = hex && !armed ? unitsAt(battle, hex).find(isActor) : undefined;
    const isScouted = unit && (unit !== active || !table.canAct);
    const scouted = isScouted ? { unit, reach: reachOf(table, unit).map(({ at }) => at) } : undefined;
    const proposal = proposalAt(table, battle, armed, hex);
    const forecast = proposal && !proposal.reason ? forecastOf(table, proposal.command) : undefined;
    return { proposal, forecast, reach, scouted };
  }, [battle, armed, hex]);
}

export function useControls(table: TacticsTable): Controls {
  const whole = battleOf(table);
  const [commanded, setCommanded] = useState<{ id: number; turn: number }>();
  const commandedId = table.canAct && commanded?.turn === whole.turn ? commanded.id : undefined;
  const battle = useMemo(() => commanding(table, whole, commandedId), [whole, commandedId]);
  const [showsThreats, setShowsThreats] = useState(true);
  const [held, hold] = useState<{ battle: Battle; id: string }>();
  const [cursor, setCursor] = useState<Cursor>();
  const ability = battle.abilities.find(({ id }) => id === held?.id);
  // After a use it stays in hand for as long as it can be aimed again in the same go.
  const isSameGo = held?.battle.active?.id === battle.active?.id && held?.battle.turn === battle.turn;
  const isKept =
    held?.battle === battle || (isSameGo && ability && ability.aim !== 'nothing' && canUse(battle, ability));
  const armed = isKept ? ability : undefined;
  const previews = usePreviews(table, battle, armed, cursor?.hex);

  function cancel(): void {
    hold(undefined);
    if (cursor?.by !== 'mouse') setCursor(undefined);
  }

  useLayoutEffect(() => table.onJump(() => hold(undefined)), [table]);
  useLayoutEffect(() => {
    if (held && !armed) hold(undefined);
  }, [held, armed]);
  // The keys' cursor starts each go from its unit.
  useLayoutEffect(() => setCursor((now) => (now?.by === 'keys' ? undefined : now)), [battle.active?.id, battle.turn]);

  function point(next: Cursor | undefined): void {
    setCursor((now) => (now?.by === next?.by && isSameHex(now?.hex, next?.hex) ? now : next));
  }

  function send(command: TacticsCommand): void {
    table.send(command);
    if (cursor?.by === 'touch') setCursor(undefined);
  }

  function choose({ id }: Unit): void {
    if (battle.ready?.includes(id)) setCommanded({ id, turn: battle.turn });
  }

  function press(pressed: Cursor): void {
    const { hex, by } = pressed;
    const [there] = unitsAt(battle, hex);
    table.select(there?.id ?? 0);
    point(pressed);
    if (there && !armed) choose(there);
    if (by === 'touch' && !isSameHex(hex, cursor?.hex)) return;
    const proposal = proposalAt(table, battle, armed, hex);
    const isAimed = armed?.aim !== 'nothing' || isSameHex(hex, battle.active?.at);
    if (proposal && !proposal.reason && isAimed) send(proposal.command);
    else if (proposal?.why) table.say(proposal.why);
    else if (by === 'mouse') hold(undefined);
  }

  function arm(chosen: Ability): void {
    if (cursor?.by === 'touch') setCursor(undefined);
    if (chosen !== armed) hold({ battle, id: chosen.id });
    else if (chosen.aim === 'nothing' && canUse(battle, chosen))
      send({ do: 'use', ability: chosen.id, ...unitPart(battle) });
    else hold(undefined);
  }

  const threats = showsThreats && table.canAct ? threatsOf(table) : [];
  const toggleThreats = (): void => setShowsThreats(!showsThreats);
  const actions = { point, press, arm, send, cancel, choose, toggleThreats };
  return { ...previews, ...actions, table, battle, armed, cursor, threats, showsThreats };
}
