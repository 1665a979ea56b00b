// What @pixi/particle-emitter and its port to Pixi 8 share: they take the same configuration.
import { HEIGHT, KINDS, middle, SCENE, TICK_RATE, WIDTH, wrap } from '../page/scene.ts';

/**
 * Each death searches and shifts the container's whole list, so one large container takes quadratic time.
 * A scene with deaths is split among emitters and containers of this size, which keeps it linear.
 */
export const CONTAINER_SIZE = 1800;

/** The library has no edges. A behaviour is its own way to add them. */
class Wrap {
  static type = 'wrap';
  /** After the movement, which is 5. */
  order = 6;
  initParticles() {}
  updateParticle(particle) {
    wrap(particle);
  }
}

const overLife = (start, end) => ({
  list: [
    { time: 0, value: start },
    { time: 1, value: end },
  ],
});
const toHex = (rgb) => `#${rgb.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;

function configure(kind, count, texture) {
  const { life, edges } = KINDS[kind];
  const scale = SCENE.size / texture.width;
  const rate = count / middle(life);
  const wave = kind === 'churn' ? Math.max(1, Math.round(rate / TICK_RATE)) : count;
  const behaviors = {
    textureSingle: { texture },
    spawnShape: { type: 'rect', data: { x: 0, y: 0, w: WIDTH, h: HEIGHT } },
    rotation: { minStart: 0, maxStart: 360, minSpeed: SCENE.spin[0], maxSpeed: SCENE.spin[1], accel: 0 },
    moveAcceleration: { minStart: SCENE.speed[0], maxStart: SCENE.speed[1], accel: { x: 0, y: SCENE.gravity } },
    scale: { scale: overLife(scale, scale * SCENE.endScale), minMult: 1 },
    alpha: { alpha: overLife(1, SCENE.endAlpha) },
    color: { color: overLife(toHex(SCENE.startColor), toHex(SCENE.endColor)) },
    ...(edges === 'wrap' && { wrap: {} }),
  };
  return {
    lifetime: { min: life[0], max: life[1] },
    particlesPerWave: wave,
    frequency: wave / rate,
    maxParticles: Math.ceil(count * 1.5),
    emit: kind === 'churn',
    behaviors: Object.entries(behaviors).map(([type, config]) => ({ type, config })),
  };
}

/** `containerFor` is given the particles that an emitter keeps alive, and returns the container to put them in. */
export function createEmitters(Emitter, { kind, count, effects }, texture, containerFor) {
  Emitter.registerBehavior(Wrap);
  const length = effects ?? (kind === 'churn' ? Math.ceil(count / CONTAINER_SIZE) : 1);
  const emitters = Array.from({ length }, () => {
    const emitter = new Emitter(containerFor(count / length), configure(kind, count / length, texture));
    // One long update gives each wave its true age and place.
    if (kind === 'churn') emitter.update(KINDS.churn.life[1]);
    else emitter.emitNow();
    return emitter;
  });
  return {
    update() {
      for (let i = 0; i < emitters.length; i++) emitters[i].update(1 / TICK_RATE);
    },
    count: () => emitters.reduce((sum, emitter) => sum + emitter.particleCount, 0),
  };
}
