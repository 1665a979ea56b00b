// The best that the stock ParticleContainer allows: one flat object for each particle, tables for the curves,
// no allocation, and a dead particle reused in place, so the list never changes.
import { CanvasSource, Container, ParticleContainer, Texture, WebGLRenderer } from 'pixi.js';
import { createStage } from './pixi-stage.ts';
import { PULL, pickInFlight, VORTEX } from './rich.ts';
import { between, HEIGHT, KINDS, lookAt, paintTexture, pickMidLife, SCENE, TICK_RATE, WIDTH } from './scene.ts';

const STEPS = 256;

class Mote {
  // Fractions from the start, so that the engine stores each field as a double and never changes the shape.
  x = 0.5;
  y = 0.5;
  scaleX = 0.5;
  scaleY = 0.5;
  anchorX = 0.5;
  anchorY = 0.5;
  rotation = 0.5;
  color = 0.5;
  vx = 0.5;
  vy = 0.5;
  spin = 0.5;
  progress = 0.5;
  pace = 0.5;
  texture;

  constructor(texture) {
    this.texture = texture;
  }

  launch(life) {
    const angle = Math.random() * Math.PI * 2;
    const speed = between(SCENE.speed) / TICK_RATE;
    this.x = Math.random() * WIDTH;
    this.y = Math.random() * HEIGHT;
    this.vx = Math.cos(angle) * speed;
    this.vy = Math.sin(angle) * speed;
    this.spin = (between(SCENE.spin) * Math.PI) / 180 / TICK_RATE;
    this.rotation = this.progress = 0;
    this.pace = 1 / (between(life) * TICK_RATE);
    return this;
  }

  skipTo({ life, age }) {
    const ticks = age * TICK_RATE;
    this.x += this.vx * ticks;
    this.y += this.vy * ticks + (SCENE.gravity * age ** 2) / 2;
    this.vy += (SCENE.gravity * age) / TICK_RATE;
    this.ageTo({ life, age });
  }

  joinFlight(flight) {
    this.x = flight.x;
    this.y = flight.y;
    this.vx = flight.vx;
    this.vy = flight.vy;
    this.ageTo(flight);
  }

  ageTo({ life, age }) {
    this.rotation = this.spin * age * TICK_RATE;
    this.progress = age / life;
    this.pace = 1 / (life * TICK_RATE);
  }
}

export async function create(scene) {
  const { kind, count, size } = scene;
  const texture = new Texture({
    source: new CanvasSource({ resource: paintTexture(scene), autoGenerateMipmaps: true }),
  });
  const looks = Array.from({ length: STEPS }, (_, step) => lookAt(step / (STEPS - 1)));
  const colors = Int32Array.from(
    looks,
    ({ rgb, alpha }) => rgb[0] | (rgb[1] << 8) | (rgb[2] << 16) | ((alpha * 255) << 24),
  );
  const scales = Float32Array.from(looks, ({ scale }) => (scale * size) / texture.width);
  const { life, edges } = KINDS[kind];
  const [wraps, bounces] = [edges === 'wrap', edges === 'bounce'];
  const gravity = SCENE.gravity / TICK_RATE ** 2;

  const motes = Array.from({ length: count }, () => new Mote(texture).launch(life));
  if (kind === 'churn') for (const mote of motes) mote.skipTo(pickMidLife(life));
  if (kind === 'rich') for (const mote of motes) mote.joinFlight(pickInFlight());
  const { stage, gl, draw } = await createStage(WebGLRenderer, Container);
  const dynamicProperties = { position: true, vertex: true, rotation: true, color: true, uvs: false };
  stage.addChild(new ParticleContainer({ texture, particles: motes, dynamicProperties })).update();

  function updatePlain() {
    for (let i = 0; i < motes.length; i++) {
      const mote = motes[i];
      mote.progress += mote.pace;
      if (mote.progress >= 1) mote.launch(life);
      mote.vy += gravity;
      mote.x += mote.vx;
      mote.y += mote.vy;
      if (wraps) {
        if (mote.x < 0 || mote.x > WIDTH) mote.x -= Math.sign(mote.x) * WIDTH;
        if (mote.y < 0 || mote.y > HEIGHT) mote.y -= Math.sign(mote.y) * HEIGHT;
      } else if (bounces) {
        if (mote.x < 0 || mote.x > WIDTH) {
          mote.x = mote.x < 0 ? -mote.x : 2 * WIDTH - mote.x;
          mote.vx = -mote.vx;
        }
        if (mote.y < 0 || mote.y > HEIGHT) {
          mote.y = mote.y < 0 ? -mote.y : 2 * HEIGHT - mote.y;
          mote.vy = -mote.vy;
        }
      }
      const step = (mote.progress * STEPS) | 0;
      mote.rotation += mote.spin;
      mote.scaleX = mote.scaleY = scales[step];
      mote.color = colors[step];
    }
  }

  /** The vortex and the pull have one centre, so one root and one division serve both. */
  function updateRich() {
    const pull = PULL / TICK_RATE ** 2;
    const strength = VORTEX.strength / TICK_RATE ** 2;
    const falloff = strength / VORTEX.radius;
    for (let i = 0; i < motes.length; i++) {
      const mote = motes[i];
      const dx = mote.x - WIDTH / 2;
      const dy = mote.y - HEIGHT / 2;
      const inverse = 1 / (Math.sqrt(dx * dx + dy * dy) + 1e-9);
      const inward = pull * inverse;
      const around = strength * inverse - falloff;
      mote.vx -= dx * inward + dy * around;
      mote.vy += dx * around - dy * inward + gravity;
      mote.x += mote.vx;
      mote.y += mote.vy;
      mote.progress += mote.pace;
      if (mote.progress >= 1 || mote.x < 0 || mote.x > WIDTH || mote.y < 0 || mote.y > HEIGHT) mote.launch(life);
      const step = (mote.progress * STEPS) | 0;
      mote.rotation += mote.spin;
      mote.scaleX = mote.scaleY = scales[step];
      mote.color = colors[step];
    }
  }

  const update = kind === 'rich' ? updateRich : updatePlain;
  return { gl, draw, update, count: () => motes.length, listBodies: () => motes };
}
