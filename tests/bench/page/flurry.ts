import { Container, WebGLRenderer } from 'pixi.js';
import { describeEffect } from './effect.ts';
import { createStage } from './pixi-stage.ts';
import { KINDS, TICK_RATE } from './scene.ts';

export function checkBackend(view, wanted) {
  const stray = view.backends.find(({ backend }) => backend !== wanted);
  if (stray) throw new Error(`A layer runs on the ${stray.backend}, not the ${wanted}. ${stray.reason}`);
}

export const countParticles = (view) => view.simulation.layers.reduce((sum, { count }) => sum + count, 0);

/** It takes the engine from its caller, so that the first release runs the same code. */
export async function create({ EffectContainer, parseEffect }, scene, backend) {
  const { kind, count, effects = 1 } = scene;
  const { life, hasBirths } = KINDS[kind];
  const effect = parseEffect(describeEffect({ ...scene, count: count / effects }));
  const { stage, gl, draw } = await createStage(WebGLRenderer, Container);
  const views = Array.from({ length: effects }, (_, index) =>
    stage.addChild(new EffectContainer(effect, { seed: index + 1, autoUpdate: false, backend })),
  );
  await Promise.all(views.map((view) => view.ready));
  if (hasBirths) for (const view of views) view.simulation.seek(life[1]);
  return {
    gl,
    draw,
    update() {
      for (let i = 0; i < views.length; i++) views[i].update(1 / TICK_RATE);
    },
    check() {
      for (const view of views) checkBackend(view, backend);
    },
    // Reading a layer may fetch it from the GPU, so these are called only after the timed frames.
    count: () => views.reduce((sum, view) => sum + countParticles(view), 0),
    listBodies() {
      const { count: length, x, y, vx, vy } = views[0].simulation.layers[0];
      return Array.from({ length }, (_, i) => ({ x: x[i], y: y[i], vx: vx[i], vy: vy[i] }));
    },
  };
}
