// tsParticles, which draws on a 2D canvas, with only the plugins that the scene needs.
import { rgbToHsl, tsParticles } from '@tsparticles/engine';
import { loadHslColorPlugin } from '@tsparticles/plugin-hsl-color';
import { loadMovePlugin } from '@tsparticles/plugin-move';
import { loadSquareShape } from '@tsparticles/shape-square';
import { loadOutModesUpdater } from '@tsparticles/updater-out-modes';
import { loadPaintUpdater } from '@tsparticles/updater-paint';
import { between, HEIGHT, KINDS, lookAt, PLAIN_SIZE, pickMidLife, SCENE, TICK_RATE, WIDTH } from '../page/scene.ts';
import { BARE_OPTIONS, driveByHand, MOVE_SPEED, WHITE } from './tsparticles-common.ts';

const STEPS = 256;
/** A plain square of the rounded texture's area, which is cheaper than an image. Its size is half its diagonal. */
const RADIUS = PLAIN_SIZE * Math.sqrt(1 - (4 - Math.PI) / 16) * Math.SQRT1_2;

const looks = Array.from({ length: STEPS }, (_, step) => {
  const { rgb, alpha, scale } = lookAt(step / (STEPS - 1));
  return { ...rgbToHsl({ r: rgb[0], g: rgb[1], b: rgb[2] }), alpha, radius: scale * RADIUS };
});
let kind;

function launch(particle, { life, age }) {
  const [angle, speed] = [Math.random() * Math.PI * 2, between(SCENE.speed)];
  const [vx, vy] = [Math.cos(angle) * speed, Math.sin(angle) * speed];
  particle.position.x = Math.random() * WIDTH + vx * age;
  particle.position.y = Math.random() * HEIGHT + vy * age + (SCENE.gravity * age ** 2) / 2;
  particle.velocity.x = vx / TICK_RATE;
  particle.velocity.y = (vy + SCENE.gravity * age) / TICK_RATE;
  particle.turn = (between(SCENE.spin) * Math.PI) / 180 / TICK_RATE;
  particle.progress = age / life;
  particle.pace = 1 / (life * TICK_RATE);
}

const newborn = () => ({ life: between(KINDS[kind].life), age: 0 });

/**
 * Its own animations run at set speeds, not over a life. One updater, its way to add a rule, stands in for those of
 * life, size, opacity and rotation. It reads a table and reuses the dead in place, so it does less than they would.
 */
const overLife = {
  isEnabled: () => true,
  preInit(particle) {
    particle.size = { value: RADIUS, min: 0, max: RADIUS };
  },
  init(particle) {
    particle.opacity = { value: 1 };
    particle.isRotating = true;
  },
  update(particle) {
    particle.progress += particle.pace;
    if (particle.progress >= 1) launch(particle, newborn());
    const look = looks[(particle.progress * STEPS) | 0];
    particle.rotation += particle.turn;
    particle.size.value = look.radius;
    particle.opacity.value = look.alpha;
    particle.fillColor.h.value = look.h;
    particle.fillColor.s.value = look.s;
    particle.fillColor.l.value = look.l;
  },
};

async function loadPlugins({ edges }) {
  for (const load of [loadHslColorPlugin, loadMovePlugin, loadSquareShape, loadPaintUpdater]) await load(tsParticles);
  if (edges === 'wrap') await loadOutModesUpdater(tsParticles);
  await tsParticles.pluginManager.register(({ pluginManager }) =>
    pluginManager.addParticleUpdater('overLife', async () => overLife),
  );
}

export async function create(scene) {
  if (!kind) await loadPlugins(KINDS[scene.kind]);
  kind = scene.kind;
  const { canvas, particles } = await tsParticles.load({
    element: new OffscreenCanvas(WIDTH, HEIGHT),
    options: {
      ...BARE_OPTIONS,
      particles: {
        number: { value: scene.count },
        shape: { type: 'square', close: false },
        paint: { fill: { enable: true, color: WHITE } },
        move: {
          enable: true,
          speed: MOVE_SPEED,
          // It adds a sixtieth of this to the pixels moved in each tick.
          gravity: { enable: true, acceleration: (60 * SCENE.gravity) / TICK_RATE ** 2, maxSpeed: 0 },
          outModes: 'out',
          warp: true,
        },
      },
    },
  });
  for (let i = 0; i < particles.count; i++)
    launch(particles.get(i), kind === 'churn' ? pickMidLife(KINDS.churn.life) : newborn());
  return { ...driveByHand({ canvas, particles }), count: () => particles.count };
}
