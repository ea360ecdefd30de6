// The tick pipeline: named steps, stops and per-entity blocks.
import { Builder, NO_INDEX, type Named } from './builder.js';
import type { Gate } from './operand.js';

interface EntityStep<Context, Entity> extends Named {
  readonly run: (context: Context, entity: Entity) => unknown;
  readonly skips: boolean;
}

/** What happens to one entity in a tick. */
export class EntitySteps<Context, Entity> extends Builder<EntityStep<Context, Entity>> {
  step(name: string, run: (context: Context, entity: Entity) => void): this {
    return this.insert({ name, run, skips: false });
  }

  /** True drops this entity's remaining steps. */
  skipWhen(name: string, gate: (context: Context, entity: Entity) => boolean): this {
    return this.insert({ name, run: gate, skips: true });
  }

  /** The steps as they are now, as one function. */
  build(): (context: Context, entity: Entity) => void {
    const steps = this.entries();
    return (context, entity) => {
      for (const step of steps) {
        if (step.run(context, entity) && step.skips) return;
      }
    };
  }
}

interface Step<Context> extends Named {
  readonly run: (context: Context) => unknown;
  readonly stops: boolean;
}

// An entity block reads its steps only when the pipeline is built.
interface StepPlan<Context> extends Named {
  readonly build: () => Step<Context>['run'];
  readonly stops: boolean;
}

/** Called after each step that ran, a stop included: the place to read a clock or hash the state. */
export type StepObserver = (index: number, name: string) => void;

export class TickPipelineBuilder<Context> extends Builder<StepPlan<Context>> {
  step(name: string, run: (context: Context) => void): this {
    return this.insert({ name, build: () => run, stops: false });
  }

  /** True ends the tick. */
  stopWhen(name: string, gate: Gate<Context>): this {
    return this.insert({ name, build: () => gate, stops: true });
  }

  /** Runs all of `steps` for one entity before the next. */
  forEach<Entity>(
    name: string,
    entities: (context: Context) => Iterable<Entity>,
    steps: EntitySteps<Context, Entity>,
  ): this {
    const build = (): Step<Context>['run'] => {
      const runEntity = steps.build();
      return (context) => {
        for (const entity of entities(context)) runEntity(context, entity);
      };
    };
    return this.insert({ name, build, stops: false });
  }

  build(): TickPipeline<Context> {
    return new TickPipeline(this.entries().map(({ name, build, stops }) => ({ name, run: build(), stops })));
  }
}

export class TickPipeline<Context> {
  static create<Context>(): TickPipelineBuilder<Context> {
    return new TickPipelineBuilder();
  }

  constructor(private readonly steps: readonly Step<Context>[]) {}

  get count(): number {
    return this.steps.length;
  }

  /** Returns the stop that ended the tick, or NO_INDEX if every step ran. */
  run(context: Context, after?: StepObserver): number {
    let index = 0;
    for (const step of this.steps) {
      const answer = step.run(context);
      after?.(index, step.name);
      if (step.stops && answer) return index;
      index++;
    }
    return NO_INDEX;
  }

  nameOf(index: number): string | undefined {
    return this.steps[index]?.name;
  }
}
