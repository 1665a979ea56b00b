import { Container, WebGLRenderer } from 'pixi.js';
import { EffectContainer } from '../../../src/index.ts';
import { linkLines } from '../../../src/sim/links/lines.ts';
import { LINKED, worldFor } from './linked-scene.ts';
import { createStage } from './pixi-stage.ts';
import { TICK_RATE, WIDTH } from './scene.ts';

let view;

/** A field's cap is out of reach, so it has every link that the peer has. A clump keeps the default. */
export async function create({ count, side }) {
  const { distance, width, opacity, dotSize, speed } = LINKED;
  const size = side ? [side, side] : worldFor(count);
  const layer = {
    emit: { position: size.map((length) => length / 2), shape: { type: 'rect', size }, burst: count },
    speed,
    edges: { mode: 'bounce' },
    look: { texture: 'circle', size: dotSize, links: { distance, width, opacity, ...(!side && { perParticle: 256 }) } },
  };
  const { stage, gl, draw } = await createStage(WebGLRenderer, Container);
  view = stage.addChild(new EffectContainer({ version: 1, size, layers: [layer] }, { autoUpdate: false }));
  // A larger world is shown whole, so that every line is on the canvas.
  view.scale.set(Math.min(1, WIDTH / size[0]));
  await view.ready;
  return { gl, draw, update: () => view.update(1 / TICK_RATE), count: () => linkLines.count };
}

/** In pixels and ticks. */
export function listLinkedDots() {
  const { count: length, x, y, vx, vy } = view.simulation.layers[0];
  return Array.from({ length }, (_, i) => ({ x: x[i], y: y[i], vx: vx[i], vy: vy[i] }));
}
