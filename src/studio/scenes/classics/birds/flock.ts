import type { Columns } from '../../../../effect/columns.ts';
import type { Effect } from '../../../../effect/schema/document.ts';
import { random } from '../../../../math/random.ts';
import { clamp, lerp } from '../../../../math/scalar.ts';
import { stepX, stepY } from '../../../../math/step-code.ts';
import { Simulation } from '../../../../sim/simulation.ts';
import { markChanged } from '../controls.ts';

export interface Point {
  x: number;
  y: number;
}

/** Pixels a tick. */
const STILL = 0.05;
/** Pixels a second. */
const FASTEST_THROW = 2500;

/** The birds' simulation, and what a hand or a slider does to it. */
export class Flock {
  readonly simulation: Simulation;
  /** The bird that the trail, the arrow and the plot follow: the first, or the last one caught. */
  followed = 0;
  /** Where the followed bird is held. */
  hand: Point | undefined;

  constructor(effect: Effect) {
    this.simulation = new Simulation(effect);
  }

  /** No bird ever dies, so the first `count` slots are the birds. */
  get columns(): Columns {
    return this.simulation.frames[0].store.columns;
  }

  get count(): number {
    return this.simulation.frames[0].count;
  }

  get radius(): number {
    return this.simulation.effect.layers[0].body.radius[0];
  }

  /** There are walls and a ceiling, not just a floor. */
  get isBoxed(): boolean {
    return this.simulation.effect.layers[0].edges.mode === 'bounce';
  }

  /** Where a bird is to be drawn, between its last two ticks. */
  placeOf(index: number): Point {
    const { x, y, step } = this.columns;
    const { lag } = this.simulation.frames[0].moment;
    return { x: x[index] - stepX(step[index]) * lag, y: y[index] - stepY(step[index]) * lag };
  }

  setEffect(effect: Effect): void {
    const before = this.count;
    this.simulation.resize(...effect.size);
    this.simulation.setEffect(effect);
    if (this.count < before) this.followed = 0;
    this.scatter(before);
  }

  restart(): void {
    markChanged(this.simulation);
    this.simulation.seek(0);
    this.followed = 0;
    this.hand = undefined;
    this.scatter(1);
  }

  /** Gives the birds in flight the launch speed on one axis. Each keeps its direction. */
  relaunch(axis: number): void {
    const speeds = axis ? this.columns.vy : this.columns.vx;
    for (let i = 0; i < this.count; i++) speeds[i] = this.launchSpeed(i, axis) * (speeds[i] < 0 ? -1 : 1);
  }

  /** Takes hold of the nearest bird. */
  catchAt(point: Point): void {
    const { x, y } = this.columns;
    const { count } = this;
    const distance = (i: number): number => Math.hypot(x[i] - point.x, y[i] - point.y);
    for (let i = 0; i < count; i++) if (distance(i) < distance(this.followed)) this.followed = i;
    this.hand = point;
    this.pin();
  }

  /** Keeps a held bird in the hand, and inside the walls. Call it after each tick. */
  pin(): void {
    if (!this.hand) return;
    const { columns, followed, radius, simulation } = this;
    const least = this.isBoxed ? radius : -Infinity;
    columns.x[followed] = clamp(this.hand.x, least, simulation.width - least);
    columns.y[followed] = clamp(this.hand.y, least, simulation.height - radius);
    columns.vx[followed] = columns.vy[followed] = columns.step[followed] = 0;
  }

  /** Lets go with a velocity in pixels a second. */
  release({ x, y }: Point): void {
    if (!this.hand) return;
    const perTick = Math.min(1, FASTEST_THROW / Math.hypot(x, y)) / this.simulation.effect.tickRate;
    this.columns.vx[this.followed] = x * perTick;
    this.columns.vy[this.followed] = y * perTick;
    this.hand = undefined;
  }

  /** Whether every bird is out of a view with these sides. One above it counts only if nothing brings it down. */
  hasLeft(left: number, top: number, right: number): boolean {
    const { x, y, vx } = this.columns;
    const { count } = this;
    const reach = this.radius * 1.4;
    const falls = this.simulation.effect.layers[0].gravity[1] > 0;
    // One that has stopped with only its tail in sight will show no more.
    const isBeside = (i: number): boolean =>
      Math.max(left - x[i], x[i] - right) > (Math.abs(vx[i]) < STILL ? 0 : reach);
    const isOut = (i: number): boolean => isBeside(i) || (!falls && y[i] < top - reach);
    return !this.hand && x.subarray(0, count).every((_, i) => isOut(i));
  }

  /** In pixels a tick. The first bird has the effect's own; the others vary around it. */
  private launchSpeed(index: number, axis: number): number {
    const { layers, tickRate } = this.simulation.effect;
    const speed = (axis ? layers[0].velocityY : layers[0].velocityX)[0] / tickRate;
    return index === 0 ? speed : speed * lerp(0.3, 1.2, random(axis * 1e4, index));
  }

  /** Birds are all born at the classic place. This spreads out those from `from` on. */
  private scatter(from: number): void {
    const { x, y, vx, vy, step } = this.columns;
    const { count, radius, isBoxed, simulation } = this;
    const share = isBoxed ? 1 : 0.6;
    for (let i = from; i < count; i++) {
      const [across, down, wayX, wayY] = [2, 3, 4, 5].map((stream) => random(stream * 1e4, i));
      x[i] = lerp(radius, simulation.width - radius, across * share);
      y[i] = lerp(radius, simulation.height - radius, down * share);
      vx[i] = this.launchSpeed(i, 0) * (isBoxed && wayX < 0.5 ? -1 : 1);
      vy[i] = this.launchSpeed(i, 1) * (wayY < 0.5 ? -1 : 1);
      step[i] = 0;
    }
  }
}
