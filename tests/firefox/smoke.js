// Runs in Firefox, and posts what it finds to the address after the "?".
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
  while (seen.size < 4 && errors.length === 0)
    seen.add(await new Promise((resolve) => page.requestAnimationFrame(() => resolve(fingerprint(canvas)))));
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

const CHECKS = {
  'Firefox has WebGL2': () => document.createElement('canvas').getContext('webgl2') ?? errors.push('It has none.'),
  'the opening page': () => checkPage(''),
  'the studio': () => checkPage('#/studio'),
  'the element, with sliders': () => checkElement({ preset: 'fire', controls: true }),
  'the element, with a text shape': () => checkElement({ preset: 'dissolve' }),
  'the element, with many particles': () => checkElement({ preset: 'galaxy' }),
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
