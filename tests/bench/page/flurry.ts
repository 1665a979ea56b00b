import { Container, WebGLRenderer } from 'pixi.js';
import { EffectContainer } from '../../../src/index.ts';
import { createEffect } from './effect.ts';
import { createStage } from './pixi-stage.ts';
import { KINDS, TICK_RATE } from './scene.ts';

export function checkBackend(view, wanted) {
  const stray = view.backends.find(({ backend }) => backend !== wanted);
  if (stray) throw new Error(`A layer runs on the ${stray.backend}, not the ${wanted}. ${stray.reason}`);
}

export async function create({ kind, count, effects = 1 }, backend) {
  const effect = createEffect(kind, count / effects);
  const { stage, gl, draw } = await createStage(WebGLRenderer, Container);
  const views = Array.from({ length: effects }, (_, index) =>
    stage.addChild(new EffectContainer(effect, { seed: index + 1, autoUpdate: false, backend })),
  );
  await Promise.all(views.map((view) => view.ready));
  if (kind === 'churn') for (const view of views) view.simulation.seek(KINDS.churn.life[1]);
  return {
    gl,
    draw,
    update() {
      for (let i = 0; i < views.length; i++) views[i].update(1 / TICK_RATE);
    },
    check() {
      for (const view of views) checkBackend(view, backend);
    },
    // Reading a layer makes the engine pack it, or fetch it from the GPU, so this is called only after the timed frames.
    count: () => views.reduce((sum, view) => sum + view.simulation.layers[0].count, 0),
  };
}
