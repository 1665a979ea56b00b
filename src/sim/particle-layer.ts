import type { Columns } from '../effect/columns.ts';
import type { LayerState } from './layer.ts';
import type { Store } from './store.ts';

/**
 * A layer's particles, as columns. [0, count) are alive, oldest first.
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

/** A program that has taken columns may write them, and will probably be back, so the layer stays on the CPU this long. */
const LENT_TICKS = 120;

const publicLayers = new WeakMap<LayerState, ParticleLayer>();

/** @internal A running layer as programs see it. */
export function toParticleLayer(layer: LayerState): ParticleLayer {
  const known = publicLayers.get(layer) ?? createParticleLayer(layer);
  publicLayers.set(layer, known);
  return known;
}

function createParticleLayer(layer: LayerState): ParticleLayer {
  /** The store keeps birth times, so ages are worked out for those who ask, once for each state of it. */
  let ages: { values: Float32Array; store: Store; state: string } | undefined;

  function lendColumns(): Columns {
    layer.world.settleEmitters();
    if (layer.world.readsByCopy) layer.remote?.readBack();
    else {
      layer.cpuOnlyTicks = LENT_TICKS;
      layer.recall();
    }
    const { store } = layer;
    store.pack();
    store.lend();
    store.motionRevision++;
    return store.columns;
  }

  function findAges(): Float32Array {
    const { store, moment } = layer;
    const state = `${moment.now} ${store.used} ${store.layoutRevision}`;
    if (ages?.store === store && ages.state === state) return ages.values;
    const values = ages?.values.length === store.slots ? ages.values : new Float32Array(store.slots);
    const { born } = store.columns;
    for (let i = 0; i < store.used; i++) values[i] = moment.now - born[i];
    ages = { values, store, state };
    return values;
  }

  return {
    get name(): string {
      return layer.name;
    },
    get count(): number {
      const { store, remote } = layer;
      if (remote) return remote.countLiving();
      // A program that kept its columns from an earlier tick takes this as their length.
      if (store.isLent) {
        layer.world.settleEmitters();
        store.pack();
      }
      if (ages?.store === store) findAges();
      return store.count;
    },
    get capacity(): number {
      return layer.capacity;
    },
    get x(): Float32Array {
      return lendColumns().x;
    },
    get y(): Float32Array {
      return lendColumns().y;
    },
    get vx(): Float32Array {
      return lendColumns().vx;
    },
    get vy(): Float32Array {
      return lendColumns().vy;
    },
    get age(): Float32Array {
      lendColumns();
      return findAges();
    },
    get life(): Float32Array {
      return lendColumns().life;
    },
  };
}
