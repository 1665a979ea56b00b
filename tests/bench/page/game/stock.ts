// The best that the stock ParticleContainer allows a game: one container for each layer, tables for the curves, and only
// what changes uploaded. The pool is a ring, walked in the order of its memory. A list of spares would shuffle that
// order, and spend most of a frame missing the cache.
import { CanvasSource, Container, ParticleContainer, Texture, WebGLRenderer } from 'pixi.js';
import { createStage } from '../pixi-stage.ts';
import { TICK_RATE } from '../scene.ts';
import { createFlight, createGunfire } from './action.ts';
import { DENSITY, LAYERS, paintLayer } from './scene.ts';

const STEPS = 256;
const RADIANS = Math.PI / 180;

const tabulate = (Table, valueAt) => Table.from({ length: STEPS }, (_, step) => valueAt(step / (STEPS - 1)));
const mix = (from, to, share) => from + (to - from) * share;

/** Only what Pixi reads. Fractions from the start, so that the engine stores each field as a double. */
class Mote {
  x = 0.5;
  y = 0.5;
  scaleX = 0.5;
  scaleY = 0.5;
  rotation = 0.5;
  color = 0.5;

  constructor(texture) {
    this.texture = texture;
    this.rotation = 0;
  }
}
Object.assign(Mote.prototype, { anchorX: 0.5, anchorY: 0.5 });

class Pool {
  constructor(layer, plays) {
    const { life, speed, scale, alpha, color, isAligned } = layer;
    const texture = new Texture({
      source: new CanvasSource({ resource: paintLayer(layer), autoGenerateMipmaps: true }),
    });
    const slots = Math.ceil(plays * (layer.burst ?? layer.rate) * (life[1] + 2 / TICK_RATE));
    this.motes = Array.from({ length: slots }, () => new Mote(texture));
    this.alive = this.motes.slice();
    this.oldest = 0;
    [this.vx, this.vy, this.pace] = [0, 0, 0].map(() => new Float32Array(slots));
    this.progress = new Float32Array(slots).fill(1);
    this.tints = new Int32Array(slots);
    const dynamicProperties = { position: true, vertex: true, rotation: isAligned, color: true, uvs: false };
    this.view = new ParticleContainer({ texture, particles: this.alive, dynamicProperties, blendMode: layer.blend });
    this.births = layer.burst ?? layer.rate / TICK_RATE;
    this.isAligned = isAligned;
    this.leastAngle = (layer.heading - layer.spread) * RADIANS;
    this.angleRange = 2 * layer.spread * RADIANS;
    [this.leastSpeed, this.mostSpeed] = speed.map((value) => value / TICK_RATE);
    [this.leastLife, this.mostLife] = life.map((value) => value * TICK_RATE);
    this.kept = Math.exp(-layer.drag / TICK_RATE);
    this.gravity = layer.gravity / TICK_RATE ** 2;
    this.scales = tabulate(Float32Array, (share) => mix(...scale, share) / DENSITY);
    this.colors = tabulate(Int32Array, (share) => {
      const [red, green, blue] = color[0].map((start, channel) => mix(start, color[1][channel], share));
      return red | (green << 8) | (blue << 16) | ((mix(...alpha, share) * 255) << 24);
    });
  }

  /** `tint` has the bytes of a particle's `color`. */
  emit(x, y, aim, tint) {
    for (let left = this.births; left > 0; left--) {
      const slot = this.oldest;
      this.oldest = slot + 1 === this.motes.length ? 0 : slot + 1;
      const mote = this.motes[slot];
      const angle = aim + this.leastAngle + this.angleRange * Math.random();
      const speed = mix(this.leastSpeed, this.mostSpeed, Math.random());
      mote.x = x;
      mote.y = y;
      if (this.isAligned) mote.rotation = angle;
      this.vx[slot] = Math.cos(angle) * speed;
      this.vy[slot] = Math.sin(angle) * speed;
      this.tints[slot] = tint | 0xff000000;
      this.progress[slot] = 0;
      this.pace[slot] = 1 / mix(this.leastLife, this.mostLife, Math.random());
    }
  }

  update() {
    const listed = this.advance(this.oldest, this.motes.length, 0);
    this.alive.length = this.advance(0, this.oldest, listed);
  }

  /** Lists the living of some slots after the `listed` so far, and returns the new total. */
  advance(from, to, listed) {
    const { motes, alive, vx, vy, progress, pace, tints, kept, gravity, scales, colors } = this;
    let total = listed;
    for (let slot = from; slot < to; slot++) {
      const share = progress[slot];
      if (share >= 1) continue;
      progress[slot] = share + pace[slot];
      const mote = motes[slot];
      const step = (share * STEPS) | 0;
      mote.x += vx[slot] *= kept;
      mote.y += vy[slot] = vy[slot] * kept + gravity;
      mote.scaleX = mote.scaleY = scales[step];
      // The table's colour or the tint is always white, so a mask multiplies them.
      mote.color = colors[step] & tints[slot];
      alive[total++] = mote;
    }
    return total;
  }
}

function fireHits(pools, perSecond) {
  return createGunfire(perSecond, (x, y, degrees, rgb) => {
    const tint = (rgb >> 16) | (rgb & 0xff00) | ((rgb & 0xff) << 16);
    for (let i = 0; i < pools.length; i++) pools[i].emit(x, y, degrees * RADIANS, tint);
  });
}

function launchShips([pool], length, stage) {
  const ships = Array.from({ length }, () => stage.addChild(new Container()));
  const fly = createFlight(ships);
  return () => {
    fly();
    for (let i = 0; i < ships.length; i++) pool.emit(ships[i].x, ships[i].y, ships[i].rotation, 0xffffff);
  };
}

export async function create({ kind, plays }) {
  const { stage, gl, draw } = await createStage(WebGLRenderer, Container);
  const pools = LAYERS[kind].map((layer) => new Pool(layer, plays));
  for (const { view } of pools) stage.addChild(view).update();
  // One drawing of the full pools uploads what never changes for every slot, once and for all.
  draw();
  const act = kind === 'hits' ? fireHits(pools, plays) : launchShips(pools, plays, stage);
  return {
    gl,
    draw,
    update() {
      act();
      for (let i = 0; i < pools.length; i++) pools[i].update();
    },
    count: () => pools.reduce((sum, { alive }) => sum + alive.length, 0),
  };
}
