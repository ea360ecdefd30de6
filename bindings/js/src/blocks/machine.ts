// The state machine and its AI form.
import { Builder, refusal, type Named } from './builder.js';

/** What one user of a machine stores. */
export interface MachineState<State> {
  current: State;
  time: number;
}

export interface StateHandlers<State, Context> {
  readonly enter?: (context: Context) => void;
  /** Returns the next state; its own stays. */
  readonly run?: (context: Context, dt: number) => State;
  readonly exit?: (context: Context) => void;
}

interface Phase<State, Context> extends Named {
  readonly state: State;
  readonly handlers: StateHandlers<State, Context>;
}

export class StateMachineBuilder<State extends string | number, Context> extends Builder<Phase<State, Context>> {
  state(state: State, handlers: StateHandlers<State, Context> = {}): this {
    return this.insert({ name: String(state), state, handlers: { ...handlers } });
  }

  build(): StateMachine<State, Context> {
    return new StateMachine(this.entries());
  }
}

/** A transition runs exit, switches and zeroes the time, then enter. Methods return the current state. */
export class StateMachine<State extends string | number, Context> {
  static create<State extends string | number, Context>(): StateMachineBuilder<State, Context> {
    return new StateMachineBuilder();
  }

  readonly #handlers: ReadonlyMap<State, StateHandlers<State, Context>>;
  // The users whose exit is on the call stack. Empty between calls.
  readonly #exiting: MachineState<State>[] = [];

  constructor(phases: readonly Phase<State, Context>[]) {
    this.#handlers = new Map(phases.map((phase) => [phase.state, phase.handlers]));
  }

  /** Enters without an exit. */
  start(state: MachineState<State>, context: Context, first: State): State {
    const { enter } = this.#find(first);
    state.current = first;
    state.time = 0;
    enter?.(context);
    return state.current;
  }

  /** To the current state, it exits and enters again. */
  transition(state: MachineState<State>, context: Context, next: State): State {
    const { exit } = this.#find(state.current);
    this.#find(next);
    if (this.#exiting.includes(state)) throw refusal(state.current, 'cannot make a transition from inside its exit');
    this.#exiting.push(state);
    try {
      exit?.(context);
    } finally {
      this.#exiting.pop();
    }
    return this.start(state, context, next);
  }

  advance(state: MachineState<State>, dt: number): void {
    state.time = Math.fround(Math.fround(state.time) + Math.fround(dt));
  }

  /** Calls one handler. */
  run(state: MachineState<State>, context: Context, dt: number): State {
    const own = state.current;
    const { run } = this.#find(own);
    const next = run ? run(context, Math.fround(dt)) : own;
    // The two differ if the handler made a transition of its own, which neither answer undoes or repeats.
    if (next === own || next === state.current) return state.current;
    if (!this.#handlers.has(next)) throw refusal(own, `returned "${String(next)}", which is not a state`);
    return this.transition(state, context, next);
  }

  /** Advances, then runs. */
  update(state: MachineState<State>, context: Context, dt: number): State {
    this.#find(state.current);
    this.advance(state, dt);
    return this.run(state, context, dt);
  }

  #find(state: State): StateHandlers<State, Context> {
    const handlers = this.#handlers.get(state);
    if (!handlers) throw refusal(state, 'is not a state');
    return handlers;
  }
}

/** An agent's struct: the context of the callbacks, which carries its own state. */
export interface Agent<State> {
  readonly state: MachineState<State>;
}

/** The AI form: many agents share one machine. */
export class AIStateMachine<State extends string | number, Context extends Agent<State>> {
  constructor(readonly machine: StateMachine<State, Context>) {}

  start(agent: Context, first: State): State {
    return this.machine.start(agent.state, agent, first);
  }

  update(agent: Context, dt: number): State {
    return this.machine.update(agent.state, agent, dt);
  }

  transition(agent: Context, next: State): State {
    return this.machine.transition(agent.state, agent, next);
  }
}
