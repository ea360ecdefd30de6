// The contact router: sends a physics engine's contacts to callbacks by the types of their tags.
import { Builder, refusal, type Named } from './builder.js';
import { matchTags, withContact, type Contact, type Physics, type RawContact, type TagGuard } from './contacts.js';

export interface RouteCallbacks<A, B, Context, Engine extends Physics> {
  /** False disables the contact for this step. */
  readonly filter?: (contact: Contact<A, B, Engine>, context: Context) => boolean;
  readonly preSolve?: (contact: Contact<A, B, Engine>, context: Context) => void;
  readonly begin?: (contact: Contact<A, B, Engine>, context: Context) => void;
  readonly end?: (contact: Contact<A, B, Engine>, context: Context) => void;
  readonly postSolve?: (contact: Contact<A, B, Engine>, context: Context) => void;
}

const CALLBACKS = ['filter', 'preSolve', 'begin', 'end', 'postSolve'] as const;
type Callback = (typeof CALLBACKS)[number];

// Gives its callback's answer, or true if the contact is not its own.
type Listener<Context, Engine extends Physics> = (context: Context, raw: RawContact<Engine>) => unknown;

interface Route<Context, Engine extends Physics> extends Named {
  readonly listeners: Partial<Record<Callback, Listener<Context, Engine>>>;
}

export class ContactRouterBuilder<Context, Engine extends Physics> extends Builder<Route<Context, Engine>> {
  route<A, B>(name: string, a: TagGuard<A>, b: TagGuard<B>, callbacks: RouteCallbacks<A, B, Context, Engine>): this {
    const listeners: Route<Context, Engine>['listeners'] = {};
    for (const kind of CALLBACKS) {
      const callback: ((contact: Contact<A, B, Engine>, context: Context) => unknown) | undefined = callbacks[kind];
      if (!callback) continue;
      listeners[kind] = (context, raw) => {
        const orientation = matchTags(raw, a, b);
        return orientation ? withContact(raw, orientation, callback, context) : true;
      };
    }
    if (Object.keys(listeners).length === 0) throw refusal(name, 'needs a callback');
    return this.insert({ name, listeners });
  }

  build(): ContactRouter<Context, Engine> {
    return new ContactRouter(this.entries());
  }
}

/** Its methods are for adapters, such as attachToPlanck. */
export class ContactRouter<Context = undefined, Engine extends Physics = Physics> {
  static create<Context = undefined, Engine extends Physics = Physics>(): ContactRouterBuilder<Context, Engine> {
    return new ContactRouterBuilder();
  }

  readonly #listeners: Record<Callback, readonly Listener<Context, Engine>[]>;

  constructor(routes: readonly Route<Context, Engine>[]) {
    const all = (kind: Callback): Listener<Context, Engine>[] => routes.flatMap((route) => route.listeners[kind] ?? []);
    this.#listeners = {
      filter: all('filter'),
      preSolve: all('preSolve'),
      begin: all('begin'),
      end: all('end'),
      postSolve: all('postSolve'),
    };
  }

  /** Runs the filters, then the handlers if there are points. False means disable the contact. */
  preSolve(context: Context, raw: RawContact<Engine>): boolean {
    for (const filter of this.#listeners.filter) {
      if (!filter(context, raw)) return false;
    }
    if (raw.pointCount > 0) this.#call('preSolve', context, raw);
    return true;
  }

  begin(context: Context, raw: RawContact<Engine>): void {
    this.#call('begin', context, raw);
  }

  end(context: Context, raw: RawContact<Engine>): void {
    this.#call('end', context, raw);
  }

  postSolve(context: Context, raw: RawContact<Engine>): void {
    this.#call('postSolve', context, raw);
  }

  #call(kind: Callback, context: Context, raw: RawContact<Engine>): void {
    for (const listener of this.#listeners[kind]) listener(context, raw);
  }
}
