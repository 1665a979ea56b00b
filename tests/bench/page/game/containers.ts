// Whole containers of one hit, made and thrown away. It takes the engine from its caller, so that the first release
// runs the same code.
import { Container, WebGLRenderer } from 'pixi.js';
import { drawCalls, watchDrawCalls } from '../draw-calls.ts';
import { countParticles } from '../flurry.ts';
import { createStage, finishDrawing } from '../pixi-stage.ts';
import { TICK_RATE } from '../scene.ts';
import { describeGameEffect } from './effect.ts';
import { LAYERS } from './scene.ts';

const PARTICLES = LAYERS.hits.reduce((sum, { burst }) => sum + burst, 0);

export function createContainerTimer({ EffectContainer, parseEffect }) {
  let [effect, screen] = [];
  const make = () => screen.stage.addChild(new EffectContainer(effect, { autoUpdate: false }));

  async function timeOne() {
    const began = performance.now();
    const view = make();
    const made = performance.now();
    await view.ready;
    const loaded = performance.now();
    drawCalls.count = 0;
    view.update(2 / TICK_RATE);
    screen.draw();
    const drawn = performance.now();
    const count = countParticles(view);
    if (count !== PARTICLES || drawCalls.count !== LAYERS.hits.length)
      throw new Error(`A container had ${count} particles, in ${drawCalls.count} draw calls.`);
    const checked = performance.now();
    view.destroy();
    const destroy = performance.now() - checked;
    finishDrawing(screen.gl);
    return { make: made - began, load: loaded - made, draw: drawn - loaded, destroy, all: drawn - began + destroy };
  }

  return {
    /** One container of the effect stays, hidden, as another would in a game that has one for each hit. */
    async startContainers() {
      watchDrawCalls();
      effect = parseEffect(describeGameEffect('hits'));
      screen = await createStage(WebGLRenderer, Container, 0.1);
      const resident = make();
      await resident.ready;
      resident.update(2 / TICK_RATE);
      screen.draw();
      resident.visible = false;
    },

    /** The milliseconds of each stage, for each container. */
    async timeContainers(count) {
      const times = [];
      while (times.length < count) times.push(await timeOne());
      return times;
    },
  };
}
