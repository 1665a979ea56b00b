/** The GPU back end starts here. It is loaded only when a layer may need it. */
import type { Renderer, WebGLRenderer } from 'pixi.js';
import { messageOf } from '../../effect/error-message.ts';
import type { RemoteHost } from '../../sim/frame.ts';
import type { Simulation } from '../../sim/simulation.ts';
import { deviceName, isSoftware } from '../graphics-device.ts';
import { isWebGl2 } from '../webgl2.ts';
import { whyPlanNeedsCpu } from './eligibility.ts';
import { GpuLayer } from './gpu-layer.ts';

/** Moves one layer to the GPU whenever nothing speaks against it. */
export class GpuPlacement {
  gpu: GpuLayer | undefined;
  private readonly insists: boolean;
  private readonly simulation: Simulation;
  private readonly layer: RemoteHost;
  private renderer: Renderer | undefined;
  /** What is wrong with the renderer, which lasts; and with the last attempt, which lasts until the plan changes. */
  private rendererFault: string | undefined;
  private failure: { plan: unknown; reason: string } | undefined;

  constructor(insists: boolean, simulation: Simulation, layer: RemoteHost) {
    this.insists = insists;
    this.simulation = simulation;
    this.layer = layer;
  }

  /** Called each time that the layer is drawn. */
  update(renderer: Renderer): void {
    if (this.renderer !== renderer) this.meet(renderer);
    if (this.gpu || this.whyCpu() || !isWebGl2(renderer)) return;
    const { layer } = this;
    const { canvas } = renderer.gl;
    try {
      this.gpu = new GpuLayer(renderer, layer, () => {
        canvas.removeEventListener('webglcontextlost', this.onContextLost);
        this.gpu = undefined;
      });
    } catch (error) {
      this.failure = { plan: layer.plan, reason: messageOf(error) };
      return;
    }
    canvas.addEventListener('webglcontextlost', this.onContextLost);
    layer.handOver(this.gpu);
  }

  whyCpu(): string | undefined {
    const { layer } = this;
    if (this.gl?.isContextLost()) return 'The WebGL context is lost.';
    return (
      whyPlanNeedsCpu(layer.plan) ??
      this.rendererFault ??
      (this.failure?.plan === layer.plan ? this.failure.reason : undefined) ??
      (this.simulation.onImpact ? 'Impact events are reported from the CPU.' : undefined) ??
      (this.simulation.onDeath ? 'Deaths are reported from the CPU.' : layer.reasonToStay)
    );
  }

  /** Undefined for another kind of renderer, and for one that has been destroyed. */
  private get gl(): WebGL2RenderingContext | undefined {
    return (this.renderer as WebGLRenderer | undefined)?.gl ?? undefined;
  }

  private meet(renderer: Renderer): void {
    this.layer.recall();
    if (this.gl) this.rendererFault = 'The layer is drawn by more than one renderer.';
    else if (!isWebGl2(renderer)) this.rendererFault = 'The renderer has no WebGL2.';
    else if (!this.insists && isSoftware(deviceName(renderer.gl)))
      this.rendererFault = 'Graphics run in software here, so the CPU is quicker.';
    else this.rendererFault = undefined;
    this.renderer = renderer;
  }

  /** The particles went with the context. Starting again is the one way to have them, or their like, back. */
  private readonly onContextLost = (): void => {
    this.gpu?.clear();
    this.layer.recall();
    this.simulation.restart();
  };
}
