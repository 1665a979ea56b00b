/** An effect where there is no WebGL2. Pixi comes with this module, and draws with WebGL1 or on a 2D canvas. */
import { Container, Sprite, Texture } from 'pixi.js';
import type { Effect } from '../../effect/schema/document.ts';
import { EffectContainer } from '../../pixi/effect-container.ts';
import type { Simulation, SimulationOptions } from '../../sim/simulation.ts';
import type { Client, Scene, Shot } from '../scene.ts';
import { joinRenderer, type SharedRenderer } from './shared-renderer.ts';

export class PixiScene implements Scene {
  readonly simulation: Simulation;
  private readonly client: Client;
  private readonly renderer: SharedRenderer;
  private readonly stage = new Container();
  private readonly backdrop = new Sprite(Texture.WHITE);
  private readonly view: EffectContainer;

  constructor(effect: Effect, options: SimulationOptions, client: Client) {
    this.view = new EffectContainer(effect, { ...options, autoUpdate: false });
    this.simulation = this.view.simulation;
    this.stage.addChild(this.backdrop, this.view);
    // The renderer tells its users apart, and an element has two scenes while it changes from one to the other.
    this.client = { ...client };
    this.renderer = joinRenderer(this.client);
  }

  get ready(): Promise<unknown> {
    return Promise.all([this.view.ready, this.renderer.ready]);
  }

  draw(shot: Shot): void {
    const { backdrop, view } = this;
    const [red, green, blue, alpha] = shot.background;
    backdrop.setSize(shot.width, shot.height);
    backdrop.tint = [red, green, blue];
    backdrop.alpha = alpha;
    view.position.set(shot.x, shot.y);
    view.scale.set(shot.scaleX, shot.scaleY);
    // With WebGL1, multiplying what is transparent would give black.
    const multiply = alpha < 1 && this.renderer.hasWebGl ? 'normal' : 'multiply';
    for (const [index, { plan }] of this.simulation.frames.entries())
      if (plan.source.look.blend === 'multiply') view.children[index].blendMode = multiply;
    this.renderer.draw(this.stage, this.client, shot);
  }

  destroy(): void {
    this.stage.destroy({ children: true });
    this.renderer.leave(this.client);
  }
}
