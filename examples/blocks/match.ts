// A small football match between two bots, made of the building blocks. To equal match.c, its own arithmetic rounds
// to float32 after every operation that can be inexact.
import {
  ButtonEdges,
  Countdown,
  EntityRegistry,
  EntitySteps,
  EventSink,
  FirstMatch,
  ModifierStack,
  NO_MATCH,
  OverlapLatch32,
  RandomStream,
  StateMachine,
  Stick,
  TickPipeline,
  TimerSet,
  UtilitySelector,
} from 'sandtable/blocks';
import type { Choice, MachineState, Vector } from 'sandtable/blocks';

const { fround } = Math;

export type Phase = 'countdown' | 'playing' | 'goal' | 'ended';
export type Role = 'kickoff' | 'attack' | 'defend' | 'refill';

export interface MatchEvent {
  readonly kind: 'dash' | 'kick' | 'pickup' | 'goal' | 'full time';
  /** 0 for none. */
  readonly bot: number;
}

const BUTTON_DASH = 1;
const TOUCH_BALL = 0;
const GOALS_TO_WIN = 3;
const TICK_SECONDS = fround(1 / 60);
const HALF_LENGTH = 20;
const HALF_WIDTH = 10;
const REACH = 1;
const DASH_FUEL = fround(0.34);

function distance(from: Vector, to: Vector): number {
  return Stick.length(to.x - from.x, to.y - from.y);
}

function direction(from: Vector, to: Vector): Vector {
  const length = distance(from, to);
  if (length < 0.25) return { x: 0, y: 0 };
  return { x: fround(fround(to.x - from.x) / length), y: fround(fround(to.y - from.y) / length) };
}

function move(position: Vector, along: Vector, amount: number): void {
  position.x = fround(position.x + fround(along.x * fround(amount)));
  position.y = fround(position.y + fround(along.y * fround(amount)));
}

export class Bot {
  position: Vector = { x: 0, y: 0 };
  stick: Vector = { x: 0, y: 0 };
  fuel = 1;
  ballDistance = 0;
  goals = 0;
  readonly role: Choice<Role> = roles.start();
  readonly buttons = new ButtonEdges();
  readonly touches = new OverlapLatch32();
  readonly timers = new TimerSet(['dash', 'cooldown'] as const);

  constructor(
    readonly id: number,
    readonly match: Match,
    /** 1 attacks to the right, -1 to the left. */
    readonly side: number,
  ) {}
}

export class Match {
  tick = 0;
  readonly random: RandomStream;
  readonly phase: MachineState<Phase> = { current: 'countdown', time: 0 };
  readonly bots = new EntityRegistry<Bot>();
  ball: Vector = { x: 0, y: 0 };
  ballVelocity: Vector = { x: 0, y: 0 };
  readonly pickup: Vector = { x: 0, y: 8 };
  pickupRespawn = 0;
  kickoff = true;
  /** Of the latest tick. */
  readonly events = new EventSink<MatchEvent>();

  constructor(seed: number) {
    this.random = new RandomStream(seed);
    this.bots.add(new Bot(1, this, 1));
    this.bots.add(new Bot(2, this, -1));
    phases.start(this.phase, this, 'countdown');
  }

  step(): void {
    tick.run(this);
  }
}

// ---- Phases ----

function lineUp(match: Match): void {
  match.ball = { x: 0, y: 0 };
  match.ballVelocity = { x: 0, y: 0 };
  match.kickoff = true;
  for (const bot of match.bots) bot.position = { x: bot.side * -10, y: match.random.range(-4, 4) };
}

function watchGoals(match: Match): Phase {
  const scorer = match.bots.items.find((bot) => match.ball.x * bot.side >= HALF_LENGTH);
  if (!scorer) return 'playing';
  match.events.emit({ kind: 'goal', bot: scorer.id });
  return ++scorer.goals === GOALS_TO_WIN ? 'ended' : 'goal';
}

const pause = (match: Match): Phase => (match.phase.time >= 1.5 ? 'countdown' : match.phase.current);

const phases = StateMachine.create<Phase, Match>()
  .state('countdown', { enter: lineUp, run: (match) => (match.phase.time >= 1 ? 'playing' : 'countdown') })
  .state('playing', { run: watchGoals })
  .state('goal', { run: pause })
  .state('ended', {
    enter: (match) => match.events.emit({ kind: 'full time', bot: 0 }),
    run: pause,
    exit: (match) => match.bots.forEach((bot) => (bot.goals = 0)),
  })
  .build();

// ---- What a bot wants ----

const roles = UtilitySelector.create<Role, Bot>()
  .force('at kickoff', (bot) => bot.match.kickoff, 'kickoff')
  .prepare((bot) => (bot.ballDistance = distance(bot.position, bot.match.ball)))
  .option('kickoff', -9, { noisy: false, transient: true })
  .option('attack', (bot) => 1.5 - bot.ballDistance / 16)
  .option('defend', (bot) => (bot.match.ballVelocity.x * bot.side) / -8)
  .option('refill', (bot) => fround(1 - bot.fuel) * 3, { veto: (bot) => bot.match.pickupRespawn > 0 })
  .noise(0.1)
  .inertia({ hold: 0.5, tickSeconds: TICK_SECONDS, heldBonus: 0.6, bonus: 0.3 })
  .override('loose ball', (bot, best) => (bot.ballDistance < 2 ? 'attack' : best))
  .build();

// ---- How fast it runs and how hard it kicks ----

const isDashing = (bot: Bot): boolean => bot.timers.isRunning('dash');
const isTired = (bot: Bot): boolean => bot.fuel < DASH_FUEL;

const speed = ModifierStack.create<Bot>()
  .mul('dash', 2.2, isDashing)
  .else()
  .add('tired', -1.1, isTired)
  .min('top speed', 13)
  .build();

const kickPower = FirstMatch.create<Bot, number>()
  .whenValue('dash', isDashing, 24)
  .try('clean', ({ match }) => (match.random.chance(0.25) ? match.random.range(18, 22) : NO_MATCH))
  .otherwiseValue(14)
  .build();

// ---- One bot's tick ----

function think(match: Match, bot: Bot): void {
  const role = roles.select(bot.role, bot, match.random, match.tick);
  const target = { ...(role === 'refill' ? match.pickup : match.ball) };
  if (role === 'defend') target.x = bot.side * -17;
  bot.stick = direction(bot.position, target);
  bot.buttons.update(distance(bot.position, target) < 5 ? BUTTON_DASH : 0);
}

function dash(match: Match, bot: Bot): void {
  if (!bot.buttons.wasPressed(BUTTON_DASH) || bot.timers.isRunning('cooldown') || isTired(bot)) return;
  bot.fuel = fround(bot.fuel - DASH_FUEL);
  bot.timers.start('dash', 0.4);
  bot.timers.start('cooldown', 2);
  match.events.emit({ kind: 'dash', bot: bot.id });
}

function kick(match: Match, bot: Bot): void {
  bot.touches.begin();
  if (distance(bot.position, match.ball) > REACH || !bot.touches.record(TOUCH_BALL)) return;
  match.ballVelocity = { x: bot.side * kickPower.evaluate(bot), y: match.random.gaussian() * 4 };
  match.kickoff = false;
  match.events.emit({ kind: 'kick', bot: bot.id });
}

function collect(match: Match, bot: Bot): void {
  if (match.pickupRespawn > 0 || distance(bot.position, match.pickup) > REACH) return;
  bot.fuel = 1;
  match.pickupRespawn = 4;
  match.events.emit({ kind: 'pickup', bot: bot.id });
}

const botSteps = new EntitySteps<Match, Bot>()
  .step('timers', (_, bot) => bot.timers.tick(TICK_SECONDS))
  .step('kick', kick)
  .step('collect', collect)
  .step('think', think)
  .skipWhen('idle', (_, bot) => !Stick.beyond(bot.stick.x, bot.stick.y, 0.2))
  .step('dash', dash)
  .step('run', (_, bot) => move(bot.position, bot.stick, speed.apply(bot, 6) * TICK_SECONDS));

// ---- The match's tick ----

function tickClock(match: Match): void {
  match.tick++;
  match.events.clear();
  phases.advance(match.phase, TICK_SECONDS);
}

function tickPhase(match: Match): void {
  phases.run(match.phase, match, TICK_SECONDS);
}

function tickFrozen(match: Match): boolean {
  if (match.phase.current === 'playing') return false;
  tickPhase(match);
  return true;
}

function tickBall({ ball, ballVelocity }: Match): void {
  move(ball, ballVelocity, TICK_SECONDS);
  move(ballVelocity, ballVelocity, -0.02);
  if (Math.abs(ball.y) > HALF_WIDTH && fround(ball.y * ballVelocity.y) > 0) ballVelocity.y *= -1;
}

function tickPickup(match: Match): void {
  if (!Countdown.tickRunningField(match, 'pickupRespawn', TICK_SECONDS)) return;
  match.pickup.x = match.random.range(-12, 12);
  match.pickup.y = match.random.range(-8, 8);
}

const tick = TickPipeline.create<Match>()
  .step('clock', tickClock)
  .stopWhen('frozen', tickFrozen)
  .forEach('bots', (match) => match.bots, botSteps)
  .step('ball', tickBall)
  .step('pickup', tickPickup)
  .step('phase', tickPhase)
  .build();
