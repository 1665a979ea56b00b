import * as engine from '../../../src/index.ts';
import { timeCollisions } from './collisions.ts';
import { create as createFlurry } from './flurry.ts';
import { expose } from './harness.ts';
import * as layers from './layers.ts';
import * as memory from './memory.ts';
import { create as createStock } from './stock.ts';
import { createTicker } from './ticker.ts';

function nameRenderer() {
  const gl = document.createElement('canvas').getContext('webgl2', { powerPreference: 'high-performance' });
  if (!gl) throw new Error('This browser has no WebGL2.');
  return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
}

expose(
  {
    stock: createStock,
    'flurry-cpu': (scene) => createFlurry(engine, scene, 'cpu'),
    'flurry-gpu': (scene) => createFlurry(engine, scene, 'gpu'),
  },
  { nameRenderer, timeCollisions, ...layers, ...memory, ...createTicker(engine) },
);
