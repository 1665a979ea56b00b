import * as engine from '../../../src/index.ts';
import { timeCollisions, timeLevels } from './contacts.ts';
import { create as createFlurry } from './flurry.ts';
import { createContainerTimer } from './game/containers.ts';
import { create as createFlurryGame } from './game/flurry.ts';
import { isGame } from './game/scene.ts';
import { createPlaySoak } from './game/soak.ts';
import { create as createStockGame } from './game/stock.ts';
import { expose } from './harness.ts';
import { countHeld } from './held.ts';
import { timeInputFrames } from './inputs.ts';
import * as layers from './layers.ts';
import { create as createLinks, listLinkedDots } from './links.ts';
import { createSoak, startTicking, tick } from './memory.ts';
import { create as createStock } from './stock.ts';
import { createRopes, createTails } from './tails.ts';
import { createTicker } from './ticker.ts';

function nameRenderer() {
  const gl = document.createElement('canvas').getContext('webgl2', { powerPreference: 'high-performance' });
  if (!gl) throw new Error('This browser has no WebGL2.');
  return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
}

let soak;
const soaking = {
  /** `name` is a back end, or 'plays'. */
  async startSoak(name) {
    soak = await (name === 'plays' ? createPlaySoak() : createSoak(name));
  },
  soakOneMinute: () => soak.runOneMinute(),
  checkSoak: () => soak.check(),
  countHeld,
};

expose(
  {
    stock: (scene) => (isGame(scene) ? createStockGame(scene) : createStock(scene)),
    'flurry-cpu': (scene) => (isGame(scene) ? createFlurryGame(scene) : createFlurry(engine, scene, 'cpu')),
    'flurry-gpu': (scene) => createFlurry(engine, scene, 'gpu'),
    links: createLinks,
    ropes: createRopes,
    tails: createTails,
  },
  {
    nameRenderer,
    timeCollisions,
    timeLevels,
    timeInputFrames,
    listLinkedDots,
    startTicking,
    tick,
    ...layers,
    ...soaking,
    ...createTicker(engine),
    ...createContainerTimer(engine),
  },
);
