import { birthRate, PULL, VORTEX } from './rich.ts';
import { HEIGHT, KINDS, PLAIN_SIZE, paintTexture, SCENE, TICK_RATE, WIDTH } from './scene.ts';

const CENTRE = [WIDTH / 2, HEIGHT / 2];
const RICH_FORCES = { radial: -PULL, forces: [{ type: 'vortex', position: CENTRE, ...VORTEX }] };

export const overLife = (start, end) => [
  [0, start],
  [1, end],
];

/** The scene as an effect document. `changes` replaces keys of its one layer. */
export function describeEffect({ kind, count, size = PLAIN_SIZE }, changes = {}) {
  const { life, edges, hasBirths } = KINDS[kind];
  const births = hasBirths ? { rate: birthRate(kind, count) } : { burst: count };
  const layer = {
    emit: { position: CENTRE, shape: { type: 'rect', size: [WIDTH, HEIGHT] }, ...births },
    life,
    speed: SCENE.speed,
    gravity: [0, SCENE.gravity],
    edges: { mode: edges },
    look: {
      texture: 'dot',
      size,
      spin: SCENE.spin,
      scale: overLife(1, SCENE.endScale),
      alpha: overLife(1, SCENE.endAlpha),
      color: overLife(`rgb(${SCENE.startColor.join()})`, `rgb(${SCENE.endColor.join()})`),
    },
    ...(kind === 'rich' && RICH_FORCES),
    ...changes,
  };
  const images = { dot: paintTexture({ kind, size }).toDataURL() };
  return { version: 1, tickRate: TICK_RATE, size: [WIDTH, HEIGHT], images, layers: [layer] };
}
