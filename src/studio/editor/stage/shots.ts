import { Container } from 'pixi.js';
import type { Effect } from '../../../effect/schema/document.ts';
import { type Pair, RADIANS_PER_DEGREE } from '../../../math/scalar.ts';
import { EffectContainer } from '../../../pixi/effect-container.ts';
import type { Emitter } from '../../../sim/emitter.ts';
import type { Frame } from '../../../sim/frame.ts';
import { CostCheck } from '../../shared/document/cost-check.ts';
import { planShot, type ShotPlan } from './shot-plan.ts';

export interface ShotOptions {
  angle: number;
  scale: number;
  tint: string;
  intensity: number;
}

interface Shot extends ShotOptions, ShotPlan {
  handle: Emitter;
  from: Pair;
  age: number;
}

/**
 * The copies of the effect that clicks have fired. They have a container of their own, so that the timeline's run
 * stays exact, and can start over or stand still while they play.
 */
export class Shots {
  readonly root = new Container();
  private view: EffectContainer | undefined;
  private live: Shot[] = [];

  get isEmpty(): boolean {
    return this.live.length === 0;
  }

  get frames(): readonly Frame[] {
    return this.view?.simulation.frames ?? [];
  }

  /** Live particles in each layer. */
  get counts(): number[] {
    return this.frames.map(({ count }) => count);
  }

  /** What the stage would cost with one more shot: its own run, and every shot, in copies of the effect. */
  weigh(effect: Effect, next?: ShotOptions): { costCheck: CostCheck; copies: number } {
    const all = [{ intensity: 1, scale: 1 }, ...this.live, ...(next ? [next] : [])];
    const copies = all.reduce((sum, { intensity }) => sum + intensity, 0);
    const area = all.reduce((sum, { intensity, scale }) => sum + intensity * scale ** 2, 0);
    return { costCheck: new CostCheck(effect, Math.sqrt(area / copies)), copies };
  }

  fire(effect: Effect, [x, y]: Pair, options: ShotOptions): void {
    if (!this.view) {
      this.view = this.root.addChild(
        new EffectContainer(effect, { autoPlay: false, autoUpdate: false, seed: Math.random() }),
      );
      this.ignoreImageFaults();
    }
    const handle = this.view.play({ x, y, ...options });
    this.live.push({ ...options, ...planShot(effect), handle, from: [x, y], age: 0 });
  }

  setEffect(effect: Effect): void {
    if (this.isEmpty) return this.clear();
    this.view?.simulation.setEffect(effect);
    this.view?.simulation.resize(...effect.size);
    this.ignoreImageFaults();
    // An edit may have made it endless.
    const plan = planShot(effect);
    for (const shot of this.live) Object.assign(shot, plan);
  }

  /** `pointer` is in the world. */
  point(pointer: Pair | undefined): void {
    this.view?.simulation.setPointer(pointer ? { x: pointer[0], y: pointer[1] } : null);
  }

  advance(seconds: number): void {
    for (const shot of this.live) {
      shot.age += seconds;
      const { handle, age, from, angle, scale, speed } = shot;
      if (age >= shot.killAt) handle.kill();
      else if (age >= shot.stopAt) handle.stop();
      else if (speed > 0) {
        const [distance, radians] = [age * speed * scale, angle * RADIANS_PER_DEGREE];
        handle.moveTo(from[0] + Math.cos(radians) * distance, from[1] + Math.sin(radians) * distance);
      }
    }
    this.view?.simulation.advance(seconds);
    this.live = this.live.filter(({ handle }) => !handle.finished);
  }

  clear(): void {
    this.view?.destroy();
    this.view = undefined;
    this.live = [];
  }

  /** The timeline's run has the same images, and reports them. */
  private ignoreImageFaults(): void {
    this.view?.ready.catch(() => {});
  }
}
