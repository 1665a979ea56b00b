// A long life in little time, and ticks to count allocations in. The runner reads the heap from outside.
import { Container, WebGLRenderer } from 'pixi.js';
import { EffectContainer, parseEffect, Simulation } from '../../../src/index.ts';
import { describeEffect } from './effect.ts';
import { checkBackend } from './flurry.ts';
import { createStage } from './pixi-stage.ts';

const GL_KINDS = 'Buffer Framebuffer Program Query Renderbuffer Sampler Shader Texture TransformFeedback VertexArray';
/** The most that one update may run, in seconds. */
const FRAME = 0.25;

const createEffect = (kind, count, changes) => parseEffect(describeEffect({ kind, count }, changes));

const glObjects = new Set();
let destroyed = [];
let soak;

function trackGlObjects() {
  const { prototype } = WebGL2RenderingContext;
  const pairs = GL_KINDS.split(' ').map((kind) => [`create${kind}`, `delete${kind}`]);
  for (const [creates, deletes] of [...pairs, ['fenceSync', 'deleteSync']]) {
    const [create, remove] = [prototype[creates], prototype[deletes]];
    prototype[creates] = function (...args) {
      const object = create.apply(this, args);
      glObjects.add(object);
      return object;
    };
    prototype[deletes] = function (object) {
      glObjects.delete(object);
      remove.call(this, object);
    };
  }
}

export async function startSoak(backend) {
  trackGlObjects();
  // They differ in capacity and in the columns that they need, so each change reallocates.
  const effects = [createEffect('churn', 500), createEffect('churn', 1000, { drag: 0.5, radial: 20 })];
  const { stage, gl, draw } = await createStage(WebGLRenderer, Container, 0.1);
  const addView = (effect) => stage.addChild(new EffectContainer(effect, { autoUpdate: false, backend }));
  // A leak within the 32 MB that stores share adds nothing to the heap. Sixty of these would overflow it, which does.
  const visit = createEffect('churn', 5000, backend === 'cpu' ? { capacity: 40_000 } : {});
  soak = { backend, effects, gl, draw, addVisitor: () => addView(visit), resident: addView(effects[0]) };
}

async function play(views, seconds) {
  await Promise.all(views.map((view) => view.ready));
  for (let time = 0; time < seconds; time += FRAME) {
    for (const view of views) view.update(FRAME);
    soak.draw();
  }
  soak.gl.readPixels(0, 0, 1, 1, soak.gl.RGBA, soak.gl.UNSIGNED_BYTE, new Uint8Array(4));
  for (const view of views) checkBackend(view, soak.backend);
}

/** One container lives throughout. Every ten seconds it changes its effect, and another lives for one second. */
export async function soakOneMinute() {
  const { effects, resident, addVisitor } = soak;
  for (let change = 1; change <= 6; change++) {
    resident.simulation.setEffect(effects[change % 2]);
    const visitor = addVisitor();
    await play([resident, visitor], 1);
    destroyed.push(new WeakRef(visitor.simulation));
    visitor.destroy();
    await play([resident], 9);
  }
}

/** Call it after a garbage collection. */
export function countHeld() {
  destroyed = destroyed.filter((reference) => reference.deref());
  return { glObjects: glObjects.size, destroyedEffects: destroyed.length };
}

export function checkSoak() {
  if (soak.resident.simulation.layers[0].count === 0) throw new Error('The long run ended with no particles.');
}

let simulation;

export function startTicking(kind, count) {
  // A steady scene must outlive the thousands of ticks that follow.
  simulation = new Simulation(createEffect(kind, count, kind === 'churn' ? {} : { life: [1000, 2000] }));
}

export function tick(count) {
  for (let left = count; left > 0; left--) simulation.step();
}
