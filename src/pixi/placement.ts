import type { WebGLRenderer } from 'pixi.js';
import type { LayerState } from '../sim/layer.ts';
import type { Simulation } from '../sim/simulation.ts';
import type { GpuLayer } from './gpu/index.ts';
import type * as Gpu from './gpu-placement.ts';

export const BACKENDS = ['auto', 'cpu', 'gpu'] as const;
export type Backend = (typeof BACKENDS)[number];

/** Where one layer is simulated now, and why, in a sentence. */
export interface LayerBackend {
  backend: 'cpu' | 'gpu';
  reason: string;
}

/** Below this many particles the CPU takes about a millisecond, and its results are exact. */
const AUTO_GPU_FROM = 200_000;

let gpuCode: typeof Gpu | undefined;
let gpuLoading: Promise<void> | undefined;
let loadFailed = false;

/** Never rejects: without the code, layers stay on the CPU and say why. */
export function loadGpuCode(): Promise<void> {
  gpuLoading ??= import('./gpu-placement.ts').then(
    (code) => {
      gpuCode = code;
    },
    () => {
      loadFailed = true;
    },
  );
  return gpuLoading;
}

/** Decides whether one layer runs on the CPU or the GPU. Every layer starts on the CPU. */
export class Placement {
  private readonly wanted: Backend;
  private readonly layer: LayerState;
  private readonly createMover: () => Gpu.GpuPlacement | undefined;
  private mover: Gpu.GpuPlacement | undefined;

  constructor(wanted: Backend, simulation: Simulation, layer: LayerState, onLeaveGpu: () => void) {
    this.wanted = wanted;
    this.layer = layer;
    this.createMover = () => gpuCode && new gpuCode.GpuPlacement(wanted === 'gpu', simulation, layer, onLeaveGpu);
  }

  get gpu(): GpuLayer | undefined {
    return this.mover?.gpu;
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

  /** Called each time that the layer is drawn. */
  update(renderer: WebGLRenderer): void {
    if (this.gpu || !this.whyCpu()) this.mover?.update(renderer);
  }

  /** The reasons that can be told without the GPU's code. */
  private whyCpu(): string | undefined {
    const { wanted, layer } = this;
    if (wanted === 'cpu') return 'The CPU was asked for.';
    if (wanted === 'auto' && Math.min(layer.plan.need, layer.capacity) < AUTO_GPU_FROM)
      return 'The layer is too small to gain from the GPU.';
    this.mover ??= this.createMover();
    if (this.mover) return undefined;
    void loadGpuCode();
    return loadFailed ? "The GPU's code did not load." : "The GPU's code is loading.";
  }
}
