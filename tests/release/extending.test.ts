// The architecture page's recipes, applied to a copy of the source.
import { cpSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PNG } from 'pngjs';
import { beforeAll, expect, inject, test } from 'vitest';
import { snippetsOf } from '../../scripts/manual/pages.mjs';
import { useBrowser } from '../browser/support/browser.ts';
import { useHost } from '../browser/support/embed.ts';
import { run } from '../browser/support/pack.ts';
import { INSTALL_TIME } from '../browser/support/project.ts';
import { countColor } from '../browser/support/studio.ts';

const { newContext } = useBrowser();
const host = useHost();
const copy = mkdtempSync(join(inject('scratch'), 'extended-'));
const steps = snippetsOf('docs/architecture.md');

/** Each hunk's old lines must be in the file once. */
function patch(text, diff) {
  return diff.split('@@\n').reduce((before, hunk) => {
    const [old, fresh] = [/^\+.*\n/gm, /^-.*\n/gm].map((other) => hunk.replace(other, '').replace(/^./gm, ''));
    expect(before.split(old), hunk).toHaveLength(2);
    return before.replace(old, () => fresh);
  }, text);
}

beforeAll(async () => {
  const files = (await run('git ls-files --cached --others --exclude-standard')).trim().split('\n');
  for (const file of files) cpSync(file, join(copy, file));
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  for (const { language, file, code } of steps.filter((step) => step.file)) {
    const path = join(copy, file);
    writeFileSync(path, language === 'diff' ? patch(readFileSync(path, 'utf8'), code) : code);
  }
  await run('npm run docs && npx tsc && npx vite build --mode package', copy);
  host.folders = { '/': join(copy, 'dist') };
}, INSTALL_TIME);

test('every block of code on the page is a step', () => {
  expect(steps.filter(({ file, language }) => !file && language !== 'sh')).toEqual([]);
});

test('the force accelerates, is in the reference, and is compared on every path', async () => {
  const script = `import { Simulation } from './dist/core.js';
    const simulation = new Simulation({ version: 1, layers: [{ emit: { burst: 1 }, speed: 60, angle: 90, thrust: 120 }] });
    simulation.seek(1);
    console.log(simulation.layers[0].vy[0] * 60);`;
  writeFileSync(join(copy, 'thrust.js'), script);
  expect(Number.parseFloat(await run('node thrust.js', copy))).toBeCloseTo(180, 2);
  expect(readFileSync(join(copy, 'docs/parameters.md'), 'utf8')).toContain('`thrust`');
  const said = await run('npx vitest run --project unit kernels plays -t thrust --reporter verbose', copy);
  expect(said.match(/✓.*thrust/g).length).toBeGreaterThanOrEqual(2);
});

const dots = { emit: { position: [30, 20], shape: { type: 'line', length: 50 }, burst: 12 } };
const effect = JSON.stringify({
  version: 1,
  size: [60, 40],
  layers: [{ ...dots, look: { size: 4, color: 'red', flicker: 1, backdrop: 'blue' } }],
});
const inPixi = (preference) => `<script src="pixi.js"></script><script src="flurry-pixi.js"></script><script>
  const app = new PIXI.Application();
  app.init({ width: 80, height: 60, preference: '${preference}' }).then(() => {
    document.body.append(app.canvas);
    app.stage.addChild(new Flurry.EffectContainer(${effect}));
  });</script>`;

test.each([
  ['Pixi with WebGL2', inPixi('webgl')],
  ['Pixi on a canvas', inPixi('canvas')],
  [
    'the element',
    `<script src="flurry-element.js"></script>
    <flurry-effect width="60"><script type="application/json">${effect}</script></flurry-effect>`,
  ],
])('the look option and the drawer show in %s', async (_, body) => {
  host.files = {
    '/index.html': `<!doctype html><body style="margin: 0">${body}`,
    '/pixi.js': readFileSync('node_modules/pixi.js/dist/pixi.min.js'),
  };
  const page = await (await newContext({ viewport: { width: 100, height: 80 } })).newPage();
  await page.goto(host.origin);
  const picture = async () => PNG.sync.read(await page.screenshot());
  // The dots cover at most 54 × 5 pixels of the world.
  await expect.poll(async () => countColor(await picture(), [0, 0, 255])).toBeGreaterThan(60 * 40 - 270);
  await expect.poll(async () => countColor(await picture(), [0, 0, 255])).toBeLessThan(60 * 40 - 50);
  // They stand still, so only the flicker can change the picture.
  const { data } = await picture();
  await expect.poll(async () => (await picture()).data.equals(data)).toBe(false);
});
