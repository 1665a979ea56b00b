import { observe } from './glide.ts';
import type { LayerState } from './layer.ts';
import type { Store } from './store.ts';

/**
 * A layer's particles, as the store's own columns. [0, count) are alive, oldest first.
 * Read the count and the columns from the layer again after each tick or change: the arrays may have been replaced.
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

const faces = new WeakMap<LayerState, ParticleLayer>();

/** @internal A running layer as users see it. */
export function faceOf(layer: LayerState): ParticleLayer {
  const store = (wantsMoreThanPlaces = false): Store => {
    observe(layer, wantsMoreThanPlaces);
    return layer.store;
  };
  const face = faces.get(layer) ?? {
    get name(): string {
      return layer.name;
    },
    get count(): number {
      return store().count;
    },
    get capacity(): number {
      return layer.capacity;
    },
    get x(): Float32Array {
      return store().x;
    },
    get y(): Float32Array {
      return store().y;
    },
    get vx(): Float32Array {
      return store(true).vx;
    },
    get vy(): Float32Array {
      return store(true).vy;
    },
    get age(): Float32Array {
      return store(true).age;
    },
    get life(): Float32Array {
      return store().life;
    },
  };
  faces.set(layer, face);
  return face;
}
