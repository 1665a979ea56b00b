import { overLife } from '../effect.ts';
import { HEIGHT, TICK_RATE, WIDTH } from '../scene.ts';
import { LAYERS, paintLayer } from './scene.ts';

function describeLayer(layer) {
  const { name, burst, rate, life, speed, heading, spread, drag, gravity, size, blend } = layer;
  return {
    name,
    emit: burst ? { burst } : { rate },
    life,
    speed,
    angle: [heading - spread, heading + spread],
    drag,
    gravity: [0, gravity],
    look: {
      texture: name,
      size,
      blend,
      align: layer.isAligned ? 'launch' : 'none',
      scale: overLife(...layer.scale),
      alpha: overLife(...layer.alpha),
      color: overLife(...layer.color.map((rgb) => `rgb(${rgb.join()})`)),
    },
  };
}

/** One hit, or one ship's trail, as a document that the first release reads too. */
export function describeGameEffect(kind) {
  const layers = LAYERS[kind];
  const images = Object.fromEntries(layers.map((layer) => [layer.name, paintLayer(layer).toDataURL()]));
  return { version: 1, tickRate: TICK_RATE, size: [WIDTH, HEIGHT], images, layers: layers.map(describeLayer) };
}
