/** An effect on a bare WebGL2 context, with the same drawers as under Pixi. */
import { EffectView } from '../../draw/effect-view.ts';
import { LayerView } from '../../draw/layer-view.ts';
import { loadParts } from '../../draw/parts.ts';
import { withRetries } from '../../draw/retry.ts';
import { MaskSource } from '../../draw/textures/masks.ts';
import { planOf } from '../../effect/plan-cache.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { LightSimulation, loadCodeFor } from '../../sim/light-simulation.ts';
import type { SimulationOptions } from '../../sim/simulation.ts';
import type { Scene, Shot } from '../scene.ts';
import type { Seat } from './contexts.ts';
import { BareTarget } from './target.ts';

/** Downloads the parts of the engine and the drawers that an effect needs, side by side. */
export function loadCodeOf(effect: Effect): Promise<unknown> {
  const plan = planOf(effect);
  return withRetries(() => Promise.all([loadCodeFor(plan), loadParts(effect.layers.map(({ look }) => look))]));
}

export class BareScene implements Scene {
  readonly simulation: LightSimulation;
  private readonly seat: Seat;
  private readonly view: EffectView<LayerView>;
  private target: BareTarget | undefined;
  private isLoading = false;
  private isDestroyed = false;

  constructor(effect: Effect, options: SimulationOptions, seat: Seat) {
    const masks = new MaskSource();
    this.seat = seat;
    this.simulation = new LightSimulation(effect, { ...options, findMask: masks.findOrWait });
    this.simulation.onWait = (): void => this.loadLateCode();
    this.view = new EffectView(this.simulation, {
      backend: 'auto',
      masks,
      createLayer: (frame, placement) => new LayerView(frame, placement),
    });
  }

  get ready(): Promise<unknown> {
    return Promise.all([this.view.ready, withRetries(() => this.simulation.loadCode())]);
  }

  draw(shot: Shot): void {
    const { simulation, seat } = this;
    if (simulation.isWaitingForCode) return this.loadLateCode();
    const context = seat.contextFor(shot);
    if (!context) return;
    if (this.target?.gl !== context.gl) this.leaveTarget();
    const target = (this.target ??= new BareTarget(context.gl, shot));
    simulation.settleEmitters();
    context.paint(seat.client, shot, () => target.draw(this.view.layers, shot));
  }

  destroy(): void {
    this.isDestroyed = true;
    this.view.destroy();
  }

  /** A program has changed the simulation, and it needs more code now. */
  private loadLateCode(): void {
    const { simulation } = this;
    const { client } = this.seat;
    if (this.isLoading || this.isDestroyed) return;
    this.isLoading = true;
    withRetries(() => simulation.loadCode()).then(
      () => {
        this.isLoading = false;
        if (!this.isDestroyed) client.redraw();
      },
      (error: unknown) => this.isDestroyed || client.fail(error),
    );
  }

  private leaveTarget(): void {
    const { target } = this;
    if (!target) return;
    for (const layer of this.simulation.remoteHosts) layer.recall();
    for (const layer of this.view.layers) layer.leave(target);
    target.gl = null;
    this.target = undefined;
  }
}
