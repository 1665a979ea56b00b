import { EffectContainer, parseEffect } from '../../../src/index.ts';
import { createStage } from './pixi-stage.ts';
import { HEIGHT, KINDS, paintTexture, SCENE, TICK_RATE, WIDTH } from './scene.ts';

export async function create(kind, count) {
  const { life, edges } = KINDS[kind];
  const births = kind !== 'churn' ? { burst: count } : { rate: count / ((life[0] + life[1]) / 2) };
  const effect = parseEffect({
    version: 1,
    tickRate: TICK_RATE,
    size: [WIDTH, HEIGHT],
    images: { dot: paintTexture().toDataURL() },
    layers: [
      {
        emit: { position: [WIDTH / 2, HEIGHT / 2], shape: { type: 'rect', size: [WIDTH, HEIGHT] }, ...births },
        life,
        speed: SCENE.speed,
        gravity: [0, SCENE.gravity],
        edges: { mode: edges },
        look: {
          texture: 'dot',
          size: SCENE.size,
          spin: SCENE.spin,
          scale: [
            [0, 1],
            [1, SCENE.endScale],
          ],
          alpha: [
            [0, 1],
            [1, SCENE.endAlpha],
          ],
          color: [
            [0, `rgb(${SCENE.startColor.join()})`],
            [1, `rgb(${SCENE.endColor.join()})`],
          ],
        },
      },
    ],
  });
  const { stage, gl, draw } = await createStage();
  const view = stage.addChild(new EffectContainer(effect, { autoUpdate: false, backend: 'cpu' }));
  await view.ready;
  return { gl, draw, update: () => view.update(1 / TICK_RATE), count: () => view.simulation.layers[0].count };
}
