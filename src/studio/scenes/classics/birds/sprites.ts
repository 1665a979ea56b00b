import { Container, Sprite, type Texture } from 'pixi.js';
import { clamp, TAU } from '../../../../math/scalar.ts';
import { stepY } from '../../../../math/step-code.ts';
import type { Impact } from '../../../../sim/reporter.ts';
import type { Flock } from './flock.ts';

/** The sheet: the side of a cell, the body's radius in it, and the cells after the four of the wing beat. */
export const CELL = 160;
const BODY_RADIUS = 60;
const STARTLED = 4;
const CONTENT = 5;
const FRAMES_PER_SECOND = 14;
const SQUASH_SECONDS = 0.2;
/** Pixels a second: a softer hit does not startle, and this one squashes a bird by a third. */
const SOFT_HIT = 150;
const HARD_HIT = 1800;

class Bird extends Sprite {
  facing = 1;
  /** Seconds left of a squash, and how deep it is: positive from the side, negative from above or below. */
  squashLeft = 0;
  squashDepth = 0;
}

/** One Sprite for each bird of the store. Posture is only for show. */
export class BirdSprites extends Container<Bird> {
  private readonly flock: Flock;
  private readonly frames: Texture[];
  private seconds = 0;

  constructor(flock: Flock, frames: Texture[]) {
    super();
    this.flock = flock;
    this.frames = frames;
  }

  startle({ x, y, speed, normalX }: Impact): void {
    if (speed < SOFT_HIT) return;
    const { columns } = this.flock;
    const bird = this.children.find((_, i) => columns.x[i] === x && columns.y[i] === y);
    if (!bird) return;
    bird.squashLeft = SQUASH_SECONDS;
    bird.squashDepth = Math.min(1, speed / HARD_HIT) * (normalX === 0 ? -0.33 : 0.33);
  }

  restart(): void {
    for (const bird of this.children) Object.assign(bird, { rotation: 0, squashLeft: 0, facing: 1 });
  }

  /** Follows the store. `seconds` have passed since the last call. */
  sync(seconds: number): void {
    const { count } = this.flock;
    while (this.children.length < count) this.addChild(new Bird({ anchor: 0.5 }));
    if (this.children.length > count) for (const bird of this.removeChildren(count)) bird.destroy();
    this.seconds += seconds;
    for (const [index, bird] of this.children.entries()) this.pose(bird, index, seconds);
  }

  private pose(bird: Bird, index: number, seconds: number): void {
    const { flock } = this;
    const { columns, radius, simulation } = flock;
    const [vx, vy] = [columns.vx[index], columns.vy[index]];
    const isGrounded = columns.y[index] >= simulation.height - radius - 0.01 && stepY(columns.step[index]) === 0;
    bird.position.copyFrom(flock.placeOf(index));
    bird.facing = Math.sign(vx) || bird.facing;

    if (isGrounded && vx !== 0) bird.rotation += (vx * simulation.effect.tickRate * seconds) / radius;
    else {
      const tilt = isGrounded ? 0 : clamp(vy / 70, -0.45, 0.45) * bird.facing;
      const turn = tilt - bird.rotation;
      bird.rotation += (turn - Math.round(turn / TAU) * TAU) * -Math.expm1(-14 * seconds);
    }

    bird.squashLeft = Math.max(0, bird.squashLeft - seconds);
    const squash = bird.squashDepth * Math.sin((Math.PI * bird.squashLeft) / SQUASH_SECONDS);
    const scale = radius / BODY_RADIUS;
    bird.scale.set(scale * (1 - squash) * bird.facing, scale * (1 + squash));
    const wingBeat = Math.floor(this.seconds * FRAMES_PER_SECOND + index) % 4;
    bird.texture = this.frames[bird.squashLeft > 0 ? STARTLED : isGrounded ? CONTENT : wingBeat];
  }
}
