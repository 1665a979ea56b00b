// Times one contender. A page holds only one, so that none pays for another's garbage.
// A contender is { update, draw, count, check? } with a WebGL context `gl`, or else a 2D one, `painter`.
// For the rich scene it also has `listBodies`, which gives each particle's { x, y, vx, vy } in pixels and ticks.
import { drawCalls, watchDrawCalls } from './draw-calls.ts';
import { countAllAlive, isGame, LAYERS } from './game/scene.ts';
import { checkFlight } from './rich.ts';
import { HEIGHT, KINDS, PLAIN_SIZE, TICK_RATE, WIDTH } from './scene.ts';

/** Many frames for the code that runs once a frame, then more particles for the code that runs on each. */
const REHEARSALS = [
  { count: 200, frames: 1000, mostMs: 600 },
  { count: 4200, frames: 200, mostMs: 400 },
];
/** Pixels across a cell of a picture's map. */
const CELL = 40;

// Every library's ticker waits on this. Without it, a page does nothing while another is timed.
window.requestAnimationFrame = () => 0;

let contender;
const pixels = new Uint8Array(WIDTH * HEIGHT * 4);

/** Reading pixels back waits until the picture is finished. */
function readPixels(width, height) {
  const { gl, painter } = contender;
  if (gl) gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  else pixels.set(painter.getImageData(0, 0, width, height).data);
}

/** The compiler optimises a function only after many calls, which a full-size scene is too slow to reach. */
async function rehearse(create, { kind, size }, { count, frames, mostMs }) {
  contender = await create({ kind, count, size });
  runFrame();
  runFrame();
  contender.gl?.enable(contender.gl.RASTERIZER_DISCARD);
  const until = performance.now() + mostMs;
  for (let frame = 0; frame < frames && performance.now() < until; frame++) runFrame();
  contender.gl?.disable(contender.gl.RASTERIZER_DISCARD);
}

/** A game's frames are so quick that code run once in each matters, so the contender itself is warmed, at full size. */
async function startWarm(create, scene) {
  watchDrawCalls();
  drawCalls.dropped = true;
  contender = await create(scene);
  for (let frame = 0; frame < scene.warmFrames; frame++) runFrame();
  drawCalls.dropped = false;
  if (!isGame(scene)) return { count: scene.count };
  return { count: countAllAlive(scene), layers: LAYERS[scene.kind].length };
}

function runFrame() {
  drawCalls.count = 0;
  const began = performance.now();
  contender.update();
  const updated = performance.now();
  contender.draw();
  const submitted = performance.now();
  readPixels(1, 1);
  return { update: updated - began, main: submitted - began, whole: performance.now() - began, calls: drawCalls.count };
}

let picture;

/** Evidence that it draws: the mean of each channel, a map of where the light is, and how much of the picture changed since the last look. */
function look() {
  const before = pixels.slice();
  readPixels(WIDTH, HEIGHT);
  const light = [0, 0, 0];
  const map = Array.from({ length: (WIDTH / CELL) * (HEIGHT / CELL) }, () => 0);
  let [lit, changed] = [0, 0];
  for (let i = 0; i < pixels.length; i += 4) {
    // A 2D canvas is transparent, and gives its colours without their alpha.
    const weight = (contender.gl ? 1 : pixels[i + 3] / 255) / (WIDTH * HEIGHT);
    for (let channel = 0; channel < 3; channel++) light[channel] += pixels[i + channel] * weight;
    if (pixels[i + 1] === 0) continue;
    lit++;
    map[Math.floor(i / 4 / WIDTH / CELL) * (WIDTH / CELL) + Math.floor(((i / 4) % WIDTH) / CELL)] += pixels[i + 1];
    if (pixels[i] !== before[i] || pixels[i + 1] !== before[i + 1] || pixels[i + 2] !== before[i + 2]) changed++;
  }
  // Among particles of one colour, movement shows only where there are both lit and dark pixels.
  const dark = WIDTH * HEIGHT - lit;
  picture = { light, map, moving: dark === 0 ? 1 : Math.min(1, changed / Math.max(1, Math.min(lit, dark))) };
}

/** Milliseconds for each frame. `looks` takes the last one's picture, after its clock has stopped. */
async function runFrames(count, looks) {
  const frames = [];
  for (let frame = 0; frame < count; frame++) {
    await new Promise((resolve) => setTimeout(resolve));
    frames.push(runFrame());
  }
  if (looks) look();
  contender.check?.();
  return frames;
}

/** Some contenders start from the model's particles. After the longest life, each has only those of its own making. */
function outliveStart() {
  for (let tick = 0; tick < KINDS.rich.life[1] * TICK_RATE; tick++) contender.update();
}

/** Lets the runner call in. `contenders` maps a name to an async function from a scene to a contender. */
export function expose(contenders, more = {}) {
  /** Returns what the scene should have: its `count`, and for a game its `layers`. */
  async function start(name, given) {
    if (isGame(given) || given.warmFrames) return startWarm(contenders[name], given);
    const scene = { ...given, size: given.size ?? PLAIN_SIZE };
    for (const rehearsal of REHEARSALS) await rehearse(contenders[name], scene, rehearsal);
    contender = await contenders[name](scene);
    if (scene.kind === 'rich') {
      // The first drawing decides where a layer runs.
      runFrame();
      outliveStart();
    }
    return { count: scene.count };
  }
  const checkPhysics = () => checkFlight(contender.listBodies());
  const bench = { start, runFrames, checkPhysics, picture: () => picture, count: () => contender.count(), ...more };
  Object.assign(window, { bench });
}
