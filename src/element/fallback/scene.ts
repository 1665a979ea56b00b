/** An effect where there is no WebGL2. Pixi comes with this module, and draws with WebGL1 or on a 2D canvas. */
import type { Effect } from '../../effect/schema/document.ts';
import { EffectContainer } from '../../pixi/effect-container.ts';
import type { Simulation, SimulationOptions } from '../../sim/simulation.ts';
import type { Client, Scene, Shot } from '../scene.ts';
import { joinRenderer, type SharedRenderer } from './shared-renderer.ts';

export class PixiScene implements Scene {
  readonly simulation: Simulation;
  private readonly client: Client;
  private readonly renderer: SharedRenderer;
  private readonly view: EffectContainer;

  constructor(effect: Effect, options: SimulationOptions, client: Client) {
    this.view = new EffectContainer(effect, { ...options, autoUpdate: false });
    this.simulation = this.view.simulation;
    // The renderer tells its users apart, and an element has two scenes while it changes from one to the other.
    this.client = { ...client };
    this.renderer = joinRenderer(this.client);
  }

  get ready(): Promise<unknown> {
    return Promise.all([this.view.ready, this.renderer.ready]);
  }

  draw(shot: Shot): void {
    const { view } = this;
    view.position.set(shot.x, shot.y);
    view.scale.set(shot.scaleX, shot.scaleY);
    // With WebGL1, multiplying what is transparent would give black.
    const multiply = shot.background[3] < 1 && this.renderer.hasWebGl ? 'normal' : 'multiply';
    for (const [index, { plan }] of this.simulation.frames.entries())
      if (plan.source.look.blend === 'multiply') view.children[index].blendMode = multiply;
    this.renderer.draw(view, this.client, shot);
  }

  destroy(): void {
    this.view.destroy();
    this.renderer.leave(this.client);
  }
}
