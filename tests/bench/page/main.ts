// The browser's side of the benchmark. A page holds one contender, so that none pays for another's garbage.
import { timeCollisions } from './collisions.ts';
import { HEIGHT, TICK_RATE, WIDTH } from './scene.ts';

const CONTENDERS = { flurry: () => import('./flurry.ts'), stock: () => import('./stock.ts') };
const WARM_COUNT = 200;
const WARM_FRAMES = 600;
/** Ticks before the first frame: the longest life in `churn`. */
const WARM_TICKS = 2 * TICK_RATE;

let contender;
const onePixel = new Uint8Array(4);

async function start(name, kind, count) {
  const { create } = await CONTENDERS[name]();
  // The compiler optimises a function only after many calls, which a full-size scene is too slow to reach here.
  contender = await create(kind, WARM_COUNT);
  await runFrames(WARM_FRAMES, false);
  contender = await create(kind, count);
  for (let tick = 0; tick < WARM_TICKS; tick++) contender.update();
  const { gl } = contender;
  return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
}

/** Milliseconds for each frame. Reading a pixel back waits until the picture is finished. */
async function runFrames(count, yields = true) {
  const { gl, update, draw } = contender;
  const frames = [];
  for (let frame = 0; frame < count; frame++) {
    if (yields) await new Promise((resolve) => setTimeout(resolve));
    const began = performance.now();
    update();
    const updated = performance.now();
    draw();
    const submitted = performance.now();
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, onePixel);
    frames.push({ update: updated - began, main: submitted - began, whole: performance.now() - began });
  }
  return frames;
}

function readFrame() {
  const { gl, update, draw } = contender;
  const pixels = new Uint8Array(WIDTH * HEIGHT * 4);
  update();
  draw();
  gl.readPixels(0, 0, WIDTH, HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels;
}

/** Evidence that it draws: live particles, the mean of each channel, and the share of lit pixels that change in a tick. */
function inspect() {
  const [before, after] = [readFrame(), readFrame()];
  const light = [0, 0, 0];
  let [lit, changed] = [0, 0];
  for (let i = 0; i < after.length; i += 4) {
    for (let channel = 0; channel < 3; channel++) light[channel] += after[i + channel] / (WIDTH * HEIGHT);
    if (after[i + 1] === 0) continue;
    lit++;
    if (after[i + 1] !== before[i + 1]) changed++;
  }
  return { count: contender.count(), light, moving: changed / Math.max(1, lit) };
}

Object.assign(window, { bench: { start, runFrames, inspect, timeCollisions } });
