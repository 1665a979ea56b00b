// The scenes of a game, as Phaser's guide to particles advises. For hits that happen often: one idle emitter for each
// layer, and `explode`. For trails: an emitter for each ship, left at the origin, and `startFollow`.
import { GameObjects } from 'phaser';
import { createFlight, createGunfire } from '../page/game/action.ts';
import { countAlive, DENSITY, LAYERS, paintLayer } from '../page/game/scene.ts';
import { TICK_RATE } from '../page/scene.ts';
import { boot, driveByHand, toNumber } from './phaser.ts';

const DEGREES = 180 / Math.PI;

/** Phaser has no drag. A processor is its own way to add a rule. */
class Drag extends GameObjects.Particles.ParticleProcessor {
  constructor(drag) {
    super();
    this.kept = Math.exp(-drag / TICK_RATE);
  }

  update(particle) {
    particle.velocityX *= this.kept;
    particle.velocityY *= this.kept;
  }
}

function align(particle) {
  particle.angle = Math.atan2(particle.velocityY, particle.velocityX) * DEGREES;
}

/** `aimed` has a `rotation`. Turning the emitter instead would turn the particles in flight too. */
function addEmitter(scene, layer, aimed, more) {
  const { life, speed, heading, spread, scale, alpha } = layer;
  const emitter = scene.add.particles(0, 0, layer.name, {
    lifespan: { min: life[0] * 1000, max: life[1] * 1000 },
    speed: { min: speed[0], max: speed[1] },
    angle: () => aimed.rotation * DEGREES + heading + spread * (2 * Math.random() - 1),
    gravityY: layer.gravity,
    scale: { start: scale[0] / DENSITY, end: scale[1] / DENSITY },
    alpha: { start: alpha[0], end: alpha[1] },
    blendMode: layer.blend.toUpperCase(),
    ...(layer.isAligned && { emitCallback: align }),
    ...more,
  });
  if (layer.drag > 0) emitter.addParticleProcessor(new Drag(layer.drag));
  return emitter;
}

function fireHits(scene, layers, perSecond) {
  const hit = { rotation: 0.5, tint: 0 };
  const emitters = layers.map((layer) =>
    addEmitter(scene, layer, hit, { emitting: false, tint: () => hit.tint, reserve: countAlive(layer, perSecond) }),
  );
  const act = createGunfire(perSecond, (x, y, degrees, tint) => {
    hit.rotation = degrees / DEGREES;
    hit.tint = tint;
    for (let i = 0; i < emitters.length; i++) emitters[i].explode(layers[i].burst, x, y);
  });
  return { emitters, act };
}

function launchShips(scene, [layer], length) {
  const ships = Array.from({ length }, () => scene.add.container());
  // A frequency of 0 emits in every frame.
  const flow = { frequency: 0, quantity: layer.rate / TICK_RATE, color: layer.color.map(toNumber) };
  const emitters = ships.map((ship) => addEmitter(scene, layer, ship, flow).startFollow(ship));
  return { emitters, act: createFlight(ships) };
}

export async function create({ kind, plays }) {
  const scene = await boot();
  const layers = LAYERS[kind];
  for (const layer of layers) scene.textures.addCanvas(layer.name, paintLayer(layer));
  const { emitters, act } = (kind === 'hits' ? fireHits : launchShips)(scene, layers, plays);
  const { gl, update, draw } = driveByHand(scene);
  return {
    gl,
    draw,
    update() {
      act();
      update();
    },
    count: () => emitters.reduce((sum, emitter) => sum + emitter.getAliveParticleCount(), 0),
  };
}
