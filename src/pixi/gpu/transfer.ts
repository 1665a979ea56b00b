/** Copies particles between a store and the GPU's textures. Call these inside `borrowGl`. */
import { random, Stream, streamSeed } from '../../math/random.ts';
import { TAU } from '../../math/scalar.ts';
import type { LayerState } from '../../sim/layer.ts';
import { packStep, stepX, stepY } from '../../sim/step-code.ts';
import { bindTexture } from './gl-state.ts';
import type { Ring } from './ring.ts';
import type { StateTextures } from './state-textures.ts';

/** Slots in one call, which bounds the scratch memory. */
const STRIP = 1 << 18;

/** Scratch for one strip of each texture, and the identity's floats as words. */
function createStrip(state: StateTextures, ring: Ring): { floats: Float32Array[]; words: Int32Array } {
  const floats = state.textures.map(() => new Float32Array(Math.min(STRIP, ring.length) * 4));
  return { floats, words: new Int32Array(floats[1].buffer) };
}

/** Fills an empty ring with the store's particles. */
export function upload(
  gl: WebGL2RenderingContext,
  { store, plan }: LayerState,
  state: StateTextures,
  ring: Ring,
): void {
  const { x, y, vx, vy, age, id, step, heading, originX, originY, count } = store;
  const { floats, words } = createStrip(state, ring);
  const [motion, identity, origin] = floats;
  const { width } = state.sources[0];
  for (let from = 0; from < count; from += STRIP) {
    const to = Math.min(count, from + STRIP);
    for (let i = from, at = 0; i < to; i++, at += 4) {
      const turns = plan.keepsHeading ? heading[i] / TAU : 0;
      motion[at] = x[i];
      motion[at + 1] = y[i];
      motion[at + 2] = vx[i];
      motion[at + 3] = vy[i];
      identity[at] = age[i];
      identity[at + 1] = id[i] & 0xffffff;
      identity[at + 2] = (id[i] >>> 24) + Math.min(turns - Math.floor(turns), 0.9999);
      // Never a denormal: see `shaders/sim/write-state.glsl`.
      words[at + 3] = Math.abs(stepY(step[i])) < 1e-30 ? packStep(stepX(step[i]), 1e-30) : step[i];
      if (!origin) continue;
      origin[at] = originX[i];
      origin[at + 1] = originY[i];
    }
    for (const [index, texture] of state.textures.entries()) {
      bindTexture(gl, 0, texture);
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        0,
        from / width,
        width,
        Math.ceil((to - from) / width),
        gl.RGBA,
        gl.FLOAT,
        floats[index],
      );
    }
  }
}

/** Replaces the store's particles with the ring's living ones, oldest first. */
export function download(gl: WebGL2RenderingContext, layer: LayerState, state: StateTextures, ring: Ring): void {
  const { store, plan } = layer;
  const { x, y, vx, vy, age, life, id, step, heading, originX, originY } = store;
  const { floats, words } = createStrip(state, ring);
  const [motion, identity, origin] = floats;
  const { width } = state.sources[0];
  const lifeSeed = streamSeed(layer.seed, Stream.life);
  const { min, size } = plan.launch.life;
  const most = Math.min(store.slots, plan.limit);
  let count = 0;
  state.bindAsTarget();
  ring.forRuns(ring.first, ring.used, (first, length) => {
    for (let from = first - (first % width); from < first + length; from += STRIP) {
      const to = Math.min(first + length, from + STRIP);
      for (const [index, target] of floats.entries()) {
        gl.readBuffer(gl.COLOR_ATTACHMENT0 + index);
        gl.readPixels(0, from / width, width, Math.ceil((to - from) / width), gl.RGBA, gl.FLOAT, target);
      }
      for (let at = Math.max(0, first - from) * 4; at < (to - from) * 4 && count < most; at += 4) {
        id[count] = identity[at + 1] | (identity[at + 2] << 24);
        life[count] = min + size * random(lifeSeed, id[count]);
        // The dead have a huge age, which is still short of an endless life here.
        if (!(identity[at] < Math.min(life[count], 1e30))) continue;
        x[count] = motion[at];
        y[count] = motion[at + 1];
        vx[count] = motion[at + 2];
        vy[count] = motion[at + 3];
        age[count] = identity[at];
        step[count] = words[at + 3];
        if (plan.keepsHeading) heading[count] = (identity[at + 2] % 1) * TAU;
        if (origin) [originX[count], originY[count]] = [origin[at], origin[at + 1]];
        count++;
      }
    }
  });
  store.count = count;
  store.touch(0);
}
