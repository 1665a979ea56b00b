// What @pixi/particle-emitter and its port to Pixi 8 share: they take the same configuration.
import { birthRate, isOutside, pushAt } from '../page/rich.ts';
import { between, HEIGHT, KINDS, SCENE, TICK_RATE, WIDTH, wrap } from '../page/scene.ts';

/**
 * Each death searches and shifts the container's whole list, so one large container takes quadratic time.
 * A scene with deaths is split among emitters and containers of this size, which keeps it linear.
 */
export const CONTAINER_SIZE = 1800;
const GRAVITY = SCENE.gravity / TICK_RATE ** 2;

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

/** In pixels a tick. Fractions from the start, so that each field is stored as a double. */
class Velocity {
  x = 0.5;
  y = 0.5;
}

/** The rich scene's launch, forces and edges. One behaviour in place of the library's movement is quicker than two. */
class Swirl {
  static type = 'swirl';
  /** After the rotation, which chooses the direction. */
  order = 5;

  initParticles(first) {
    for (let particle = first; particle; particle = particle.next) {
      const speed = between(SCENE.speed) / TICK_RATE;
      particle.config.velocity ??= new Velocity();
      particle.config.velocity.x = Math.cos(particle.rotation) * speed;
      particle.config.velocity.y = Math.sin(particle.rotation) * speed;
    }
  }

  /** True kills the particle. Only the long update that fills the scene asks for more than one tick. */
  updateParticle(particle, seconds) {
    const { velocity } = particle.config;
    let { x, y } = particle;
    for (let ticks = seconds * TICK_RATE; ticks > 0.5; ticks--) {
      const push = pushAt(x, y);
      velocity.x += push.x;
      velocity.y += push.y + GRAVITY;
      x += velocity.x;
      y += velocity.y;
      if (isOutside(x, y)) return true;
    }
    particle.x = x;
    particle.y = y;
    return false;
  }
}

const overLife = (start, end) => ({
  list: [
    { time: 0, value: start },
    { time: 1, value: end },
  ],
});
const toHex = (rgb) => `#${rgb.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;

function configure({ kind, size }, count, texture) {
  const { life, edges, hasBirths } = KINDS[kind];
  const scale = size / texture.width;
  const rate = birthRate(kind, count);
  const wave = hasBirths ? Math.max(1, Math.round(rate / TICK_RATE)) : count;
  const fall = { minStart: SCENE.speed[0], maxStart: SCENE.speed[1], accel: { x: 0, y: SCENE.gravity } };
  const behaviors = {
    textureSingle: { texture },
    spawnShape: { type: 'rect', data: { x: 0, y: 0, w: WIDTH, h: HEIGHT } },
    rotation: { minStart: 0, maxStart: 360, minSpeed: SCENE.spin[0], maxSpeed: SCENE.spin[1], accel: 0 },
    ...(kind === 'rich' ? { swirl: {} } : { moveAcceleration: fall }),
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
    emit: hasBirths,
    behaviors: Object.entries(behaviors).map(([type, config]) => ({ type, config })),
  };
}

/** `containerFor` is given the particles that an emitter keeps alive, and returns the container to put them in. */
export function createEmitters(Emitter, scene, texture, containerFor) {
  const { kind, count, effects } = scene;
  const { life, hasBirths } = KINDS[kind];
  Emitter.registerBehavior(Wrap);
  Emitter.registerBehavior(Swirl);
  const length = effects ?? (hasBirths ? Math.ceil(count / CONTAINER_SIZE) : 1);
  const emitters = Array.from({ length }, () => {
    const emitter = new Emitter(containerFor(count / length), configure(scene, count / length, texture));
    // One long update gives each wave its true age and place.
    if (hasBirths) emitter.update(life[1]);
    else emitter.emitNow();
    return emitter;
  });
  return {
    update() {
      for (let i = 0; i < emitters.length; i++) emitters[i].update(1 / TICK_RATE);
    },
    count: () => emitters.reduce((sum, emitter) => sum + emitter.particleCount, 0),
    listBodies: () =>
      emitters
        .flatMap(({ parent }) => parent.particleChildren ?? parent.children)
        .map(({ x, y, config: { velocity } }) => ({ x, y, vx: velocity.x, vy: velocity.y })),
  };
}
