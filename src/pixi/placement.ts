import type { WebGLRenderer } from 'pixi.js';
import { catchUp } from '../sim/glide.ts';
import type { LayerState } from '../sim/layer.ts';
import type { Simulation } from '../sim/simulation.ts';
import type * as Gpu from './gpu/index.ts';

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
  gpuLoading ??= import('./gpu/index.ts').then(
    (code) => {
      gpuCode = code;
    },
    () => {
      loadFailed = true;
    },
  );
  return gpuLoading;
}

/** Decides whether one layer runs on the CPU or the GPU, and moves it there. Every layer starts on the CPU. */
export class Placement {
  gpu: Gpu.GpuLayer | undefined;
  private readonly wanted: Backend;
  private readonly simulation: Simulation;
  private readonly layer: LayerState;
  private readonly onLeaveGpu: () => void;
  private renderer: WebGLRenderer | undefined;
  /** What is wrong with the device, which lasts; and with the last attempt, which lasts until the plan changes. */
  private deviceFault: string | undefined | null = null;
  private failure: { plan: unknown; reason: string } | undefined;

  constructor(wanted: Backend, simulation: Simulation, layer: LayerState, onLeaveGpu: () => void) {
    this.wanted = wanted;
    this.simulation = simulation;
    this.layer = layer;
    this.onLeaveGpu = onLeaveGpu;
  }

  get status(): LayerBackend {
    if (this.gpu)
      return {
        backend: 'gpu',
        reason: this.wanted === 'gpu' ? 'The GPU was asked for.' : 'The layer is large, and the GPU can run it.',
      };
    return { backend: 'cpu', reason: this.whyCpu() ?? 'The layer moves to the GPU when it is next drawn with WebGL2.' };
  }

  /** Called each time that the layer is drawn. */
  update(renderer: WebGLRenderer): void {
    if (this.renderer !== renderer) {
      this.layer.recall();
      this.deviceFault = this.renderer?.gl && 'The layer is drawn by more than one renderer.';
      this.deviceFault ||= null;
      this.renderer = renderer;
    }
    if (this.gpu || this.whyCpu() || !gpuCode) return;
    const { layer } = this;
    const { canvas } = renderer.gl;
    catchUp(layer);
    try {
      this.gpu = new gpuCode.GpuLayer(renderer, layer, () => {
        canvas.removeEventListener('webglcontextlost', this.onContextLost);
        this.gpu = undefined;
        this.onLeaveGpu();
      });
    } catch (error) {
      this.failure = { plan: layer.plan, reason: error instanceof Error ? error.message : String(error) };
      return;
    }
    canvas.addEventListener('webglcontextlost', this.onContextLost);
    layer.remote = this.gpu;
    layer.emptyStore(0);
  }

  private whyCpu(): string | undefined {
    const { wanted, layer, renderer } = this;
    if (wanted === 'cpu') return 'The CPU was asked for.';
    if (wanted === 'auto' && Math.min(layer.plan.need, layer.capacity) < AUTO_GPU_FROM)
      return 'The layer is too small to gain from the GPU.';
    if (!gpuCode) {
      void loadGpuCode();
      return loadFailed ? "The GPU's code did not load." : "The GPU's code is loading.";
    }
    if (renderer?.gl?.isContextLost()) return 'The WebGL context is lost.';
    if (renderer?.gl && this.deviceFault === null)
      this.deviceFault = gpuCode.whyDeviceNeedsCpu(renderer, wanted === 'gpu');
    return (
      gpuCode.whyPlanNeedsCpu(layer.plan) ??
      this.deviceFault ??
      (this.failure?.plan === layer.plan ? this.failure.reason : undefined) ??
      (this.simulation.onImpact ? 'Impact events are reported from the CPU.' : undefined) ??
      (layer.mask?.pixels.length === 0 ? 'Its shape has no pixels to emit from.' : undefined) ??
      (layer.homeTicks > 0 ? 'Its particles were just read or changed on the CPU.' : undefined)
    );
  }

  /** The particles went with the context. Starting again is the one way to have them, or their like, back. */
  private readonly onContextLost = (): void => {
    this.gpu?.clear();
    this.layer.recall();
    // An extension has to be asked for again.
    this.deviceFault = null;
    this.simulation.replay();
  };
}
