import type { RemoteHost } from '../sim/frame.ts';
import type { Simulation } from '../sim/simulation.ts';
import type { ParticleSource } from './drawers/webgl/particle-source.ts';
import type { GpuPlacement } from './gpu/placement.ts';
import { OnDemand } from './on-demand.ts';
import type { Surface } from './surface.ts';

export const BACKENDS = ['auto', 'cpu', 'gpu'] as const;
export type Backend = (typeof BACKENDS)[number];

/** Where one layer is simulated now, and why, in a sentence. */
export interface LayerBackend {
  backend: 'cpu' | 'gpu';
  reason: string;
}

/** Below this many particles the CPU takes about a millisecond, and its results are exact. */
const AUTO_GPU_FROM = 200_000;

/** Without it, layers stay on the CPU and say why. */
export const gpuBackEnd = new OnDemand(() => import('./gpu/placement.ts'));

/** Decides whether one layer runs on the CPU or the GPU. Every layer starts on the CPU. */
export class Placement {
  private readonly wanted: Backend;
  private readonly simulation: Simulation;
  private readonly layer: RemoteHost;
  private mover: GpuPlacement | undefined;

  constructor(wanted: Backend, simulation: Simulation, layer: RemoteHost) {
    this.wanted = wanted;
    this.simulation = simulation;
    this.layer = layer;
  }

  /** The particles, while they are on the GPU. */
  get gpu(): ParticleSource | undefined {
    return this.mover?.gpu?.source;
  }

  get status(): LayerBackend {
    if (this.gpu)
      return {
        backend: 'gpu',
        reason: this.wanted === 'gpu' ? 'The GPU was asked for.' : 'The layer is large, and the GPU can run it.',
      };
    const reason = this.whyCpu() ?? this.mover?.whyCpu();
    return { backend: 'cpu', reason: reason ?? 'The layer moves to the GPU when it is next drawn with WebGL2.' };
  }

  /** Called each time that the layer is drawn, with no surface if that is without WebGL2. */
  update(surface: Surface | undefined): void {
    if (this.gpu || !this.whyCpu()) this.mover?.update(surface);
  }

  /** The reasons that can be told without the GPU's code. */
  private whyCpu(): string | undefined {
    const { wanted, layer } = this;
    if (wanted === 'cpu') return 'The CPU was asked for.';
    if (wanted === 'auto' && Math.min(layer.plan.need, layer.capacity) < AUTO_GPU_FROM)
      return 'The layer is too small to gain from the GPU.';
    const code = gpuBackEnd.poll();
    this.mover ??= code && new code.GpuPlacement(wanted === 'gpu', this.simulation, layer);
    if (this.mover) return undefined;
    return gpuBackEnd.hasFailed ? "The GPU's code did not load." : "The GPU's code is loading.";
  }
}
