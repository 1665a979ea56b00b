import { VERSION, type WebGLRenderer } from 'pixi.js';
import { catchUp } from '../sim/glide.ts';
import type { LayerState } from '../sim/layer.ts';
import type { Simulation } from '../sim/simulation.ts';
import { GpuLayer, whyDeviceNeedsCpu, whyPlanNeedsCpu } from './gpu/index.ts';

/** Older versions give a texture without CPU data 8 bits a channel, whatever its format. */
const OLDEST_MINOR_VERSION = 15;
const isPixiTooOld = VERSION.startsWith('8.') && Number(VERSION.split('.')[1]) < OLDEST_MINOR_VERSION;

/** Moves one layer to the GPU whenever nothing speaks against it. It comes with the GPU's code. */
export class GpuPlacement {
  gpu: GpuLayer | undefined;
  private readonly insists: boolean;
  private readonly simulation: Simulation;
  private readonly layer: LayerState;
  private readonly onLeaveGpu: () => void;
  private renderer: WebGLRenderer | undefined;
  /** What is wrong with the device, which lasts; and with the last attempt, which lasts until the plan changes. */
  private deviceFault: string | undefined | null = null;
  private failure: { plan: unknown; reason: string } | undefined;

  constructor(insists: boolean, simulation: Simulation, layer: LayerState, onLeaveGpu: () => void) {
    this.insists = insists;
    this.simulation = simulation;
    this.layer = layer;
    this.onLeaveGpu = onLeaveGpu;
  }

  /** Called each time that the layer is drawn. */
  update(renderer: WebGLRenderer): void {
    if (this.renderer !== renderer) {
      this.layer.recall();
      this.deviceFault = this.renderer?.gl && 'The layer is drawn by more than one renderer.';
      this.deviceFault ||= null;
      this.renderer = renderer;
    }
    if (this.gpu || this.whyCpu()) return;
    const { layer } = this;
    const { canvas } = renderer.gl;
    catchUp(layer);
    try {
      this.gpu = new GpuLayer(renderer, layer, () => {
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

  whyCpu(): string | undefined {
    const { layer, renderer } = this;
    if (isPixiTooOld) return `The GPU back end needs pixi.js 8.${OLDEST_MINOR_VERSION} or later.`;
    if (renderer?.gl?.isContextLost()) return 'The WebGL context is lost.';
    if (renderer?.gl && this.deviceFault === null) this.deviceFault = whyDeviceNeedsCpu(renderer, this.insists);
    return (
      whyPlanNeedsCpu(layer.plan) ??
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
