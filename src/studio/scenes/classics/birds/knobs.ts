import type { Effect, Layer } from '../../../../effect/schema/document.ts';
import type { Knob } from '../../../controls/knobs.ts';
import { layerKnob } from '../controls.ts';

/** Up to this many birds keep their size. */
const ROOMY_FLOCK = 30;
const AXES = ['x', 'y'];

export function flockKnobs({ layers: [{ body }] }: Effect): Knob[] {
  const resize = (layer: Layer, factor: number): void => {
    layer.body.radius = [layer.body.radius[0] * factor, layer.body.radius[0] * factor];
  };
  const setCount = (layer: Layer, count: number): void => {
    layer.emit.count = count;
    resize(layer, Math.min(1, (ROOMY_FLOCK / count) ** 0.3));
  };
  const size = body.radius[0] * 2;
  return [
    layerKnob('emit.count', 1, [1, 1000], setCount, { description: `Birds. Past ${ROOMY_FLOCK} they are smaller.` }),
    layerKnob('look.size', size, [16, 160], (layer, value) => resize(layer, value / size), {
      description: 'The width of a bird.',
      log: false,
    }),
  ];
}

/** The scene sizes its own sprites and scatters the flock itself. Without it, the effect has to. */
export function standAlone(effect: Effect): Effect {
  const [layer] = effect.layers;
  const [width, height] = effect.size;
  const size = layer.body.radius[0] * 2;
  layer.look.size = [size, size];
  if (layer.emit.count === 1) return effect;
  layer.emit.position = [width / 2, height / 2];
  layer.emit.shape = { type: 'rect', size: [width - size, height - size] };
  for (const speed of [layer.velocityX, layer.velocityY]) speed[0] *= 0.3;
  return effect;
}

/** One for each axis. */
export function speedKnobs({ layers: [classic] }: Effect): Knob[] {
  return (['velocityX', 'velocityY'] as const).map((param, axis) =>
    layerKnob(
      param,
      classic[param][0],
      [0, 750],
      (layer, speed) => {
        layer[param] = [speed, speed];
      },
      { label: `Speed ${AXES[axis]}`, description: 'The speed now, and at each start.', limits: [0, 5000] },
    ),
  );
}

export function forceKnobs({ layers: [{ gravity, edges }] }: Effect): Knob[] {
  // Putting a bird back against the wall is the lesson of a scene that has gravity. One that has none promises to lose
  // no energy, and only a mirrored bounce keeps that promise once it is accelerated.
  const keepEnergy = (layer: Layer): void => {
    if (!gravity.some(Boolean) && layer.gravity.some(Boolean)) layer.edges.rebound = 'mirror';
  };
  const accelerations = AXES.map((name, axis) =>
    layerKnob(
      'gravity',
      0,
      [-2000, 2000],
      (layer, acceleration) => {
        layer.gravity[axis] += acceleration;
        keepEnergy(layer);
      },
      { label: `Acceleration ${name}`, description: 'Added to the speed before each move.' },
    ),
  );
  const frictions = ['along', 'into'].map((way, part) =>
    layerKnob(
      'edges.friction',
      edges.friction[part],
      [0, 300],
      (layer, loss) => {
        layer.edges.friction[part] = loss;
      },
      { label: `Friction ${way}`, description: `Speed lost ${way} the floor or a wall on each tick of contact.` },
    ),
  );
  return [
    layerKnob('gravity', gravity[1], [0, 5000], (layer, pull) => {
      layer.gravity[1] = pull;
      keepEnergy(layer);
    }),
    ...accelerations,
    ...frictions,
    layerKnob(
      'drag',
      0,
      [0, 5],
      (layer, drag) => {
        layer.drag = drag;
      },
      { label: 'Air friction' },
    ),
    layerKnob('edges.restitution', edges.restitution, [0, 1], (layer, share) => {
      layer.edges.restitution = share;
    }),
  ];
}
