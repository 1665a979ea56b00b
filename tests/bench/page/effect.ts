import { parseEffect } from '../../../src/core.ts';
import { HEIGHT, KINDS, middle, paintTexture, SCENE, TICK_RATE, WIDTH } from './scene.ts';

const overLife = (start, end) => [
  [0, start],
  [1, end],
];

/** The scene as an effect document. `changes` replaces keys of its one layer. */
export function createEffect(kind, count, changes = {}) {
  const { life, edges } = KINDS[kind];
  const births = kind === 'churn' ? { rate: count / middle(life) } : { burst: count };
  const layer = {
    emit: { position: [WIDTH / 2, HEIGHT / 2], shape: { type: 'rect', size: [WIDTH, HEIGHT] }, ...births },
    life,
    speed: SCENE.speed,
    gravity: [0, SCENE.gravity],
    edges: { mode: edges },
    look: {
      texture: 'dot',
      size: SCENE.size,
      spin: SCENE.spin,
      scale: overLife(1, SCENE.endScale),
      alpha: overLife(1, SCENE.endAlpha),
      color: overLife(`rgb(${SCENE.startColor.join()})`, `rgb(${SCENE.endColor.join()})`),
    },
    ...changes,
  };
  const images = { dot: paintTexture().toDataURL() };
  return parseEffect({ version: 1, tickRate: TICK_RATE, size: [WIDTH, HEIGHT], images, layers: [layer] });
}
