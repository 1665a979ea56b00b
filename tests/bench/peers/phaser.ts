// Phaser 4's ParticleEmitter. Its SpriteGPULayer is no emitter: that plays animations fixed in advance.
import { Game, GameObjects, Geom, WEBGL } from 'phaser';
import { HEIGHT, KINDS, middle, paintTexture, pickMidLife, SCENE, TICK_RATE, WIDTH, wrap } from '../page/scene.ts';

const toNumber = ([red, green, blue]) => (red << 16) | (green << 8) | blue;

/** Phaser's bounds only bounce. A processor is its own way to add a rule. */
class Wrap extends GameObjects.Particles.ParticleProcessor {
  update(particle) {
    wrap(particle);
  }
}

function boot() {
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

function skipTo(particle, { life, age }) {
  particle.life = life * 1000;
  particle.lifeCurrent = (life - age) * 1000;
  particle.x += particle.velocityX * age;
  particle.y += particle.velocityY * age + (SCENE.gravity * age ** 2) / 2;
  particle.velocityY += SCENE.gravity * age;
}

export async function create({ kind, count }) {
  const { life, edges } = KINDS[kind];
  const scene = await boot();
  const { game, renderer } = scene;
  // No other contender's canvas is composited into the page.
  game.canvas.remove();
  const texture = scene.textures.addCanvas('dot', paintTexture());
  const scale = SCENE.size / texture.width;
  const rate = count / middle(life);
  const quantity = Math.max(1, Math.round(rate / TICK_RATE));
  const emitter = scene.add.particles(0, 0, 'dot', {
    emitZone: { type: 'random', source: new Geom.Rectangle(0, 0, WIDTH, HEIGHT) },
    emitting: kind === 'churn',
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
  emitter.emitParticle(count);
  if (kind === 'churn') for (const particle of emitter.alive) skipTo(particle, pickMidLife(life));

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
    count: () => emitter.getAliveParticleCount(),
  };
}
