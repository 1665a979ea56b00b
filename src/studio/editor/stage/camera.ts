import { clamp, type Pair } from '../../../math/scalar.ts';

/** CSS pixels around a fitted world. */
const MARGIN = 10;
/** As multiples of the fitted scale. */
const ZOOM: Pair = [0.1, 16];

/** Maps the world to the stage's CSS pixels. It keeps the world fitted until the user zooms or pans. */
export class Camera {
  stage: Pair = [1, 1];
  world: Pair = [1, 1];
  /** How far down the stage's tools reach. */
  covered = 0;
  private zoom = 1;
  /** From the fitted world's centre to where it is. */
  private shift: Pair = [0, 0];

  get scale(): number {
    return this.fittedScale * this.zoom;
  }

  private get fittedScale(): number {
    const room = [this.stage[0] - MARGIN * 2, this.stage[1] - this.covered - MARGIN * 2];
    return Math.min(...room.map((side, axis) => Math.max(1, side) / this.world[axis]));
  }

  toStage([x, y]: Pair): Pair {
    const { scale, stage, world, shift } = this;
    const middle = Math.max(stage[1] / 2, this.covered + MARGIN + (world[1] * this.fittedScale) / 2);
    return [stage[0] / 2 + shift[0] + (x - world[0] / 2) * scale, middle + shift[1] + (y - world[1] / 2) * scale];
  }

  toWorld([x, y]: Pair): Pair {
    const [left, top] = this.toStage([0, 0]);
    return [(x - left) / this.scale, (y - top) / this.scale];
  }

  fit(): void {
    this.zoom = 1;
    this.shift = [0, 0];
  }

  pan(dx: number, dy: number): void {
    this.shift = [this.shift[0] + dx, this.shift[1] + dy];
  }

  /** What is at `around`, a point of the stage, stays there. */
  zoomBy(factor: number, around: Pair = [this.stage[0] / 2, this.stage[1] / 2]): void {
    const held = this.toWorld(around);
    this.zoom = clamp(this.zoom * factor, ...ZOOM);
    const [x, y] = this.toStage(held);
    this.pan(around[0] - x, around[1] - y);
  }
}
