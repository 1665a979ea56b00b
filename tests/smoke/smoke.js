// Runs in the browser under test, and posts what it finds to the address after the "?".
import { WebGLRenderer } from 'pixi.js';
import { EffectContainer, Simulation } from '../../src/index.ts';
import { sharedMemory } from '../../src/sim/contacts/bodies/scratch.ts';

const errors = [];
const frame = () => new Promise(requestAnimationFrame);

function watch(page) {
  page.addEventListener('error', ({ message }) => errors.push(message));
  page.addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  page.console.error = (...parts) => errors.push(parts.join(' '));
}

async function until(condition) {
  while (!condition()) {
    if (errors.length > 0) throw new Error(errors.splice(0).join('\n'));
    await frame();
  }
}

/** A number that changes with the picture, and is 0 for an empty one. */
function fingerprint(canvas) {
  const painter = new OffscreenCanvas(160, 120).getContext('2d', { willReadFrequently: true });
  painter.drawImage(canvas, 0, 0, 160, 120);
  return painter.getImageData(0, 0, 160, 120).data.reduce((sum, part, index) => sum + part * (index % 97), 0);
}

/** Resolves once a canvas has shown three different pictures. `page` draws it, and so is asked for the frames. */
async function moves(canvas, page = window) {
  const seen = new Set([0]);
  while (seen.size < 4 && errors.length === 0) {
    // A WebGL canvas can be read only in the frame that drew it, so this asks for its frame after the page has.
    await new Promise((resolve) => setTimeout(resolve));
    seen.add(await new Promise((resolve) => page.requestAnimationFrame(() => resolve(fingerprint(canvas)))));
  }
}

async function checkPage(address) {
  const holder = Object.assign(document.createElement('iframe'), { src: `/${address}`, width: 900, height: 560 });
  await new Promise((resolve) => document.body.appendChild(holder).addEventListener('load', resolve));
  const page = holder.contentWindow;
  watch(page);
  const find = (selector) => page.document.querySelector(selector);
  await until(() => find('body[data-scene]') && /[1-9]/.test(find('#readout-count').textContent));
  await moves(find('#stage canvas'), page);
  if (!find('#failure').hidden) errors.push(find('#failure').textContent);
  holder.remove();
}

async function checkElement(properties) {
  const element = Object.assign(document.createElement('flurry-effect'), { width: 320, height: 240, ...properties });
  element.addEventListener('error', ({ message }) => errors.push(message));
  document.body.append(element);
  await until(() => element.simulation && (!element.controls || element.shadowRoot.querySelector('.lil-root')));
  await moves(element.shadowRoot.querySelector('canvas'));
  element.remove();
}

/** A large layer goes to the GPU only on real hardware, so this asks for it. */
async function checkGpu() {
  const renderer = new WebGLRenderer();
  await renderer.init({ width: 320, height: 240, backgroundAlpha: 0 });
  const layer = {
    emit: { position: [160, 120], rate: 5000 },
    life: 2,
    speed: [50, 300],
    gravity: [0, 200],
    edges: { mode: 'bounce' },
  };
  const view = new EffectContainer(
    { version: 1, size: [320, 240], layers: [layer] },
    { backend: 'gpu', autoUpdate: false },
  );
  await view.ready;
  const seen = new Set([0]);
  for (let picture = 0; picture < 4; picture++) {
    view.update(0.1);
    renderer.render(view);
    seen.add(fingerprint(renderer.canvas));
  }
  const [{ backend, reason }] = view.backends;
  if (backend !== 'gpu') errors.push(reason);
  if (seen.size < 5) errors.push('The picture is empty, or stands still.');
  view.destroy();
  renderer.destroy();
}

/** The browser's WebAssembly must give the bits that its JavaScript does. */
function checkPile() {
  const layer = {
    emit: { position: [400, 200], shape: { type: 'rect', size: [500, 300] }, burst: 600 },
    gravity: [0, 980],
    edges: { mode: 'bounce', restitution: 0.2 },
    body: { radius: [3, 6], collide: true, restitution: 0.2 },
    obstacles: [{ type: 'box', position: [400, 450], size: [300, 20], angle: 5, friction: 0.1 }],
  };
  const [compiled, written] = [true, false].map((simd) => {
    const simulation = new Simulation({ version: 1, layers: [layer] }, { simd });
    simulation.seek(3);
    return simulation.layers[0].y.subarray(0, 600).join();
  });
  if (!sharedMemory()) errors.push('The passes did not compile.');
  if (compiled !== written) errors.push('The compiled pile differs from the one in JavaScript.');
}

const CHECKS = {
  [`WebGL2 in ${navigator.userAgent}`]: () =>
    document.createElement('canvas').getContext('webgl2') ?? errors.push('It has none.'),
  'the opening page': () => checkPage(''),
  'the studio': () => checkPage('#/studio'),
  'the element, with sliders': () => checkElement({ preset: 'fire', controls: true }),
  'the element, with a text shape': () => checkElement({ preset: 'dissolve' }),
  'the element, with many particles': () => checkElement({ preset: 'galaxy' }),
  'tails and strips': () => checkElement({ preset: 'chrysanthemums' }),
  links: () => checkElement({ preset: 'constellation' }),
  erosion: () => checkElement({ preset: 'toon-smoke' }),
  'a picture that forms': () => checkElement({ preset: 'logo' }),
  'a pile of balls': checkPile,
  'the GPU back end': checkGpu,
};

const report = (result) =>
  fetch(location.search.slice(1), { method: 'POST', mode: 'no-cors', body: JSON.stringify(result) });

watch(window);
document.head.append(Object.assign(document.createElement('script'), { src: '/flurry-element.js' }));
for (const [name, check] of Object.entries(CHECKS)) {
  await Promise.resolve()
    .then(check)
    .catch((error) => errors.push(error.message));
  await report({ name, errors: errors.splice(0) });
}
await report({ isDone: true });
