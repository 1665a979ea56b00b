/** The GPU back end starts here. It is loaded only when a layer may need it. */
import { messageOf } from '../../effect/error-message.ts';
import type { RemoteHost } from '../../sim/frame.ts';
import type { Simulation } from '../../sim/simulation.ts';
import { deviceName, isSoftware } from '../graphics-device.ts';
import type { Surface } from '../surface.ts';
import { whyPlanNeedsCpu } from './eligibility.ts';
import { GpuLayer } from './gpu-layer.ts';

/** Moves one layer to the GPU whenever nothing keeps it on the CPU. */
export class GpuPlacement {
  gpu: GpuLayer | undefined;
  private readonly insists: boolean;
  private readonly simulation: Simulation;
  private readonly layer: RemoteHost;
  /** The last that the layer was drawn on: null before the first time, and undefined for one without WebGL2. */
  private surface: Surface | undefined | null = null;
  /** Why this renderer can never take the layer; and why the last attempt failed, which holds until the plan changes. */
  private rendererFault: string | undefined;
  private failure: { plan: unknown; reason: string } | undefined;

  constructor(insists: boolean, simulation: Simulation, layer: RemoteHost) {
    this.insists = insists;
    this.simulation = simulation;
    this.layer = layer;
  }

  /** Called each time that the layer is drawn. */
  update(surface: Surface | undefined): void {
    if (this.surface !== surface) this.meet(surface);
    if (this.gpu || this.whyCpu() || !surface?.gl) return;
    const { layer } = this;
    const { canvas } = surface.gl;
    try {
      this.gpu = new GpuLayer(surface, layer, () => {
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
    if (this.surface?.gl?.isContextLost()) return 'The WebGL context is lost.';
    return (
      whyPlanNeedsCpu(layer.plan) ??
      this.rendererFault ??
      (this.failure?.plan === layer.plan ? this.failure.reason : undefined) ??
      (this.simulation.onImpact ? 'Impact events are reported from the CPU.' : undefined) ??
      (this.simulation.onDeath ? 'Deaths are reported from the CPU.' : layer.reasonToStay)
    );
  }

  private meet(surface: Surface | undefined): void {
    this.layer.recall();
    if (this.surface?.gl) this.rendererFault = 'The layer is drawn by more than one renderer.';
    else if (!surface?.gl) this.rendererFault = 'The renderer has no WebGL2.';
    else if (!this.insists && isSoftware(deviceName(surface.gl)))
      this.rendererFault = 'Graphics run in software here, so the CPU is quicker.';
    else this.rendererFault = undefined;
    this.surface = surface;
  }

  /** The particles went with the context. The only way to have any again is to restart the effect. */
  private readonly onContextLost = (): void => {
    this.gpu?.clear();
    this.layer.recall();
    this.simulation.restart();
  };
}
