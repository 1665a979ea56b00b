import { timeCollisions } from './collisions.ts';
import { create as createFlurry } from './flurry.ts';
import { timeForces } from './forces.ts';
import { expose } from './harness.ts';
import * as memory from './memory.ts';
import { create as createStock } from './stock.ts';

function nameRenderer() {
  const gl = document.createElement('canvas').getContext('webgl2', { powerPreference: 'high-performance' });
  if (!gl) throw new Error('This browser has no WebGL2.');
  return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
}

expose(
  {
    stock: createStock,
    'flurry-cpu': (scene) => createFlurry(scene, 'cpu'),
    'flurry-gpu': (scene) => createFlurry(scene, 'gpu'),
  },
  { nameRenderer, timeCollisions, timeForces, ...memory },
);
