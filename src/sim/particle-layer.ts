/**
 * A layer's particles, as the store's own columns. [0, count) are alive, oldest first.
 * The arrays are replaced when the capacity changes, so read them from the layer each frame.
 */
export interface ParticleLayer {
  readonly name: string;
  readonly count: number;
  /** The most particles that may be alive at once. */
  readonly capacity: number;
  /** Centres, in pixels. */
  readonly x: Float32Array;
  readonly y: Float32Array;
  /** Velocities, in pixels a tick. */
  readonly vx: Float32Array;
  readonly vy: Float32Array;
  /** In ticks. An endless life is Infinity. */
  readonly age: Float32Array;
  readonly life: Float32Array;
}
