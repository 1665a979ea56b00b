// Sparks that fall, bounce off the walls, die and are born, each with a textured tail. A scene is { kind: 'tails', count }.
import { Container, MeshRope, Point, Texture, WebGLRenderer } from 'pixi.js';
import { paintBuiltIn } from '../../../src/draw/textures/built-in.ts';
import { EffectContainer } from '../../../src/index.ts';
import { random } from '../../../src/math/random.ts';
import { lerp } from '../../../src/math/scalar.ts';
import { createStage } from './pixi-stage.ts';
import { HEIGHT, TICK_RATE, WIDTH } from './scene.ts';

/** Seconds and pixels. A tail has a point for each tick, and one for its head. */
const TAILED = { points: 20, width: 4, life: [2, 4], speed: [60, 240], gravity: 120, texture: 'streak' };
const { points, width, life, speed, gravity, texture } = TAILED;

/** With `mode: 'layer'`, each spark leaves a trail in a second layer, and a strip runs through that. */
export async function createTails({ count, mode = 'particle' }) {
  const size = [WIDTH, HEIGHT];
  const length = (points - 1) / TICK_RATE;
  const look = { texture, size: width, ribbon: { mode, length, points } };
  const emit = { position: [WIDTH / 2, HEIGHT / 2], shape: { type: 'rect', size }, count };
  const sparks = { emit, life, speed, gravity: [0, gravity], edges: { mode: 'bounce', restitution: 1 } };
  const trail = { layer: 'trails', rate: TICK_RATE };
  const layers =
    mode === 'particle'
      ? [{ ...sparks, look }]
      : [
          { ...sparks, trail, visible: false },
          { name: 'trails', life: (points + 1) / TICK_RATE, look },
        ];
  const { stage, gl, draw } = await createStage(WebGLRenderer, Container);
  const view = stage.addChild(new EffectContainer({ version: 1, size, layers }, { autoUpdate: false }));
  await view.ready;
  return { gl, draw, update: () => view.update(1 / TICK_RATE), count: () => view.simulation.layers[0].count };
}

/** A rope is reused when its spark dies, and Pixi batches them all. */
export async function createRopes({ count }) {
  const { stage, gl, draw } = await createStage(WebGLRenderer, Container);
  // A rope is as wide as its texture is high.
  const canvas = Object.assign(document.createElement('canvas'), { width: 128, height: width });
  canvas.getContext('2d').drawImage(paintBuiltIn(texture)[0].image, 0, 0, canvas.width, canvas.height);
  const picture = Texture.from(canvas);
  let draws = 0;
  const between = ([low, high]) => lerp(low, high, random(1, draws++));
  function launch(spark) {
    const [angle, pace] = [between([0, 2 * Math.PI]), between(speed) / TICK_RATE];
    [spark.vx, spark.vy, spark.left] = [Math.cos(angle) * pace, Math.sin(angle) * pace, between(life) * TICK_RATE];
    const [x, y] = [between([0, WIDTH]), between([0, HEIGHT])];
    for (const point of spark.path) point.set(x, y);
    return spark;
  }
  const sparks = Array.from({ length: count }, () => {
    const path = Array.from({ length: points }, () => new Point());
    stage.addChild(new MeshRope({ texture: picture, points: path }));
    return launch({ path, vx: 0, vy: 0, left: 0 });
  });
  function update() {
    for (const spark of sparks) {
      const { path } = spark;
      for (let at = 1; at < points; at++) path[at - 1].copyFrom(path[at]);
      const head = path[points - 1];
      spark.vy += gravity / TICK_RATE ** 2;
      head.x += spark.vx;
      head.y += spark.vy;
      if ((head.x < 0 && spark.vx < 0) || (head.x > WIDTH && spark.vx > 0)) spark.vx = -spark.vx;
      if ((head.y < 0 && spark.vy < 0) || (head.y > HEIGHT && spark.vy > 0)) spark.vy = -spark.vy;
      if (--spark.left <= 0) launch(spark);
    }
  }
  return { gl, draw, update, count: () => sparks.length };
}
