// Phaser 4's ParticleEmitter. Its SpriteGPULayer is no emitter: that plays animations fixed in advance.
import { Game, GameObjects, Geom, WEBGL } from 'phaser';
import { birthRate, isOutside, pickInFlight, pushAt } from '../page/rich.ts';
import { HEIGHT, KINDS, middle, paintTexture, pickMidLife, SCENE, TICK_RATE, WIDTH, wrap } from '../page/scene.ts';

export const toNumber = ([red, green, blue]) => (red << 16) | (green << 8) | blue;

/** Phaser's bounds only bounce. A processor is its own way to add a rule. */
class Wrap extends GameObjects.Particles.ParticleProcessor {
  update(particle) {
    wrap(particle);
  }
}

/** The rich scene's forces and edges. It costs less than a death zone, and Phaser's gravity well has another law. */
class Swirl extends GameObjects.Particles.ParticleProcessor {
  update(particle) {
    const push = pushAt(particle.x, particle.y);
    particle.velocityX += push.x * TICK_RATE;
    particle.velocityY += push.y * TICK_RATE;
    if (isOutside(particle.x, particle.y)) particle.kill();
  }
}

export function boot() {
  return new Promise((resolve) => {
    new Game({
      type: WEBGL,
      width: WIDTH,
      height: HEIGHT,
      banner: false,
      audio: { noAudio: true },
      render: {
        antialiasGL: false,
        mipmapFilter: 'LINEAR_MIPMAP_LINEAR',
        powerPreference: 'high-performance',
        // The shader then has no choice of textures to make for each pixel.
        maxTextures: 1,
      },
      scene: {
        create() {
          resolve(this);
        },
      },
    });
  });
}

export function driveByHand({ game, renderer }) {
  // No other contender's canvas is composited into the page.
  game.canvas.remove();
  let time = 0;
  return {
    gl: renderer.gl,
    // The two halves of Game.step.
    update: () => game.scene.update((time += 1000 / TICK_RATE), 1000 / TICK_RATE),
    draw() {
      renderer.preRender();
      game.scene.render(renderer);
      renderer.postRender();
    },
  };
}

function ageTo(particle, { life, age }) {
  particle.life = life * 1000;
  particle.lifeCurrent = (life - age) * 1000;
}

function joinFlight(particle, flight) {
  ageTo(particle, flight);
  particle.setPosition(flight.x, flight.y);
  particle.velocityX = flight.vx * TICK_RATE;
  particle.velocityY = flight.vy * TICK_RATE;
}

function skipTo(particle, { life, age }) {
  ageTo(particle, { life, age });
  particle.x += particle.velocityX * age;
  particle.y += particle.velocityY * age + (SCENE.gravity * age ** 2) / 2;
  particle.velocityY += SCENE.gravity * age;
}

export async function create({ kind, count, size }) {
  const { life, edges, hasBirths } = KINDS[kind];
  const scene = await boot();
  const texture = scene.textures.addCanvas('dot', paintTexture({ kind, size }));
  const scale = size / texture.width;
  const rate = birthRate(kind, count);
  const quantity = Math.max(1, Math.round(rate / TICK_RATE));
  const emitter = scene.add.particles(0, 0, 'dot', {
    emitZone: { type: 'random', source: new Geom.Rectangle(0, 0, WIDTH, HEIGHT) },
    emitting: hasBirths,
    quantity,
    frequency: (1000 * quantity) / rate,
    lifespan: { min: life[0] * 1000, max: life[1] * 1000 },
    speed: { min: SCENE.speed[0], max: SCENE.speed[1] },
    gravityY: SCENE.gravity,
    // It has no spin for each particle short of a callback. One turn over life, at the scene's mean rate, is cheaper.
    rotate: { start: 0, end: (SCENE.spin[1] / 2) * middle(life) },
    scale: { start: scale, end: scale * SCENE.endScale },
    alpha: { start: 1, end: SCENE.endAlpha },
    color: [toNumber(SCENE.startColor), toNumber(SCENE.endColor)],
  });
  if (edges === 'wrap') emitter.addParticleProcessor(new Wrap());
  if (kind === 'rich') emitter.addParticleProcessor(new Swirl());
  emitter.emitParticle(count);
  if (kind === 'churn') for (const particle of emitter.alive) skipTo(particle, pickMidLife(life));
  if (kind === 'rich') for (const particle of emitter.alive) joinFlight(particle, pickInFlight());

  return {
    ...driveByHand(scene),
    count: () => emitter.getAliveParticleCount(),
    listBodies: () =>
      emitter.alive.map(({ x, y, velocityX, velocityY }) => ({
        x,
        y,
        vx: velocityX / TICK_RATE,
        vy: velocityY / TICK_RATE,
      })),
  };
}
