import { WHITE } from '../math/color.ts';
import { HUGE } from '../math/kernel-language.ts';
import type { Pair } from '../math/scalar.ts';
import { cosOfTurns, sinOfTurns } from '../math/trig.ts';

/** How an emitter turns, scales and tints what it gives birth to. The tint is 0xRRGGBB. */
export interface Styling {
  turn: number;
  scale: number;
  tint: number;
}

/** An emitter, as whoever follows its target needs it. */
export interface Aimed {
  readonly target: object | null;
  readonly isRetired: boolean;
  aimAt(x: number, y: number): void;
}

/** One emitter's progress in one layer. */
export class Emission {
  /** Ticks since the layer's start; negative while it waits for a longer prewarm of another layer. */
  clock: number;
  /** Particles born and bursts fired so far. */
  births = 0;
  waves = 0;
  /** The fractions of a particle that the rate and the distance have added up to, carried to the next tick. */
  rateCarry = 0;
  distanceCarry = 0;
  /** The `emit.count` that has been filled, to tell a rise from replacing the dead. */
  filled = 0;
  /** It had no live particles when this tick began. */
  wasEmpty = false;
  /** Chances rolled for a sub-emitter so far, for which run over a parent's events, and from which seed. */
  rolls = 0;
  rollRound = -1;
  rollSeed = 0;
  readonly emitter: EmitterState;

  constructor(emitter: EmitterState, clock: number) {
    this.emitter = emitter;
    this.clock = clock;
  }
}

/** One play of the effect. Places are offsets from where the document puts things. */
export class EmitterState implements Styling {
  /** Its particles' `emitter` column. Row 0 is the emitter that the simulation starts with. */
  row = 0;
  /** Its place among the running emitters. */
  place = 0;
  /** Added to the numbers of its particles and bursts, which gives it random numbers of its own. */
  salt = 0;
  /** The world's tick at its own time 0. */
  startTick = 0;
  /** The world's tick since which it has been left out of ticks, having nothing more to emit. */
  asleepSince: number | undefined = undefined;
  /** By layer. */
  emissions: Emission[] = [];

  /** Where it is at the end of this tick, and how far it moved in it. */
  x = 0;
  y = 0;
  movedX = 0;
  movedY = 0;
  /** Where it was when this frame began, and where it is to be when the frame ends. */
  fromX = 0;
  fromY = 0;
  targetX = 0;
  targetY = 0;
  /** How often it has been put somewhere else, leaving its particles behind. */
  jumps = 0;
  /** Where it started. Its turbulence stays there, so that the eddies hold still while it moves. */
  startX = 0;
  startY = 0;
  /** The place that a program has given its particles as their target: see `Moment.targetX`. */
  goalX = HUGE;
  goalY = HUGE;

  turn = 0;
  scale = 1;
  tint = WHITE;
  /** The cosine and the sine of its turn, times its scale. */
  along = 1;
  across = 0;
  intensity = 1;
  isEmitting = true;
  isStopped = false;
  /** It has given up its row, for good. */
  isRetired = false;
  /** No tick has run since its start, so a jump still takes its opening particles along. */
  isFresh = true;
  /** The place and styling that the particles which go along with it have been brought to. */
  readonly carried = { x: 0, y: 0, turn: 0, scale: 1, tint: WHITE };
  /** Called once, when it has finished. */
  onDone: (() => void) | undefined = undefined;

  get isPlain(): boolean {
    return this.turn === 0 && this.scale === 1 && this.tint === WHITE;
  }

  setStyling(turn: number, scale: number): void {
    this.turn = turn;
    this.scale = scale;
    this.along = cosOfTurns(turn) * scale;
    this.across = sinOfTurns(turn) * scale;
  }

  jumpTo(x: number, y: number): void {
    if (!this.isFresh && (x !== this.x || y !== this.y)) this.jumps++;
    this.x = this.fromX = this.targetX = x;
    this.y = this.fromY = this.targetY = y;
    this.movedX = this.movedY = 0;
  }

  /** Begins again at its target, with nothing in flight. The clocks are negative for a prewarm. */
  start(startTick: number, clocks: number[]): void {
    this.jumpTo(this.targetX, this.targetY);
    const { x, y, turn, scale, tint } = this;
    Object.assign(this.carried, { x, y, turn, scale, tint });
    this.startTick = startTick;
    this.emissions = clocks.map((clock) => new Emission(this, clock));
  }

  /** Moves for a tick that ends when this share of the frame has passed. */
  travel(share: number): void {
    const x = share >= 1 ? this.targetX : this.fromX + (this.targetX - this.fromX) * share;
    const y = share >= 1 ? this.targetY : this.fromY + (this.targetY - this.fromY) * share;
    this.movedX = x - this.x;
    this.movedY = y - this.y;
    this.x = x;
    this.y = y;
  }

  /** How far its turn and scale about the origin move a point of the document. */
  swingX(x: number, y: number, origin: Pair): number {
    return (this.along - 1) * (x - origin[0]) - this.across * (y - origin[1]);
  }

  swingY(x: number, y: number, origin: Pair): number {
    return this.across * (x - origin[0]) + (this.along - 1) * (y - origin[1]);
  }
}
