// A user's fresh Vite and TypeScript project, outside the checkout.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import manifest from '../../../package.json';
import { addProbes, countInk } from './embed.ts';
import { run } from './pack.ts';

export const INSTALL_TIME = 600_000;

const MAIN = `import { Application } from 'pixi.js';
import { type Effect, EffectContainer, parseEffect } from 'pixi-flurry';
import { Simulation } from 'pixi-flurry/core';
import 'pixi-flurry/element';
import type { importEffect } from 'pixi-flurry/formats';
import { presets } from 'pixi-flurry/presets';

export type Imported = Awaited<ReturnType<typeof importEffect>>['warnings'];
const look = { texture: 'circle', size: 60, color: 'crimson' };
const effect: Effect = parseEffect({ version: 1, layers: [{ emit: { position: [50, 50], count: 1 }, look }] });
// @ts-expect-error The types are real.
new Simulation(effect).seek('1');

const element = document.createElement('flurry-effect');
element.effect = presets.fire;
element.width = '160';
element.addEventListener('load', () => element.pause());
const app = new Application();
void app.init({ width: 100, height: 100 }).then(() => {
  document.body.append(app.canvas, element);
  app.stage.addChild(new EffectContainer(effect));
});`;

/** Installs the package from `source`, and returns what npm said. */
export async function createProject(folder, source) {
  const { vite, typescript, 'pixi.js': pixi } = manifest.devDependencies;
  const dependencies = { 'pixi-flurry': source, 'pixi.js': pixi, typescript, vite };
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: 'esnext',
    moduleResolution: 'bundler',
  };
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module', dependencies }));
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  writeFileSync(join(folder, 'index.html'), '<!doctype html><script type="module" src="./main.ts"></script>');
  writeFileSync(join(folder, 'main.ts'), MAIN);
  return run('npm install --prefer-offline --no-audit --no-fund', folder);
}

/** Builds the project, and opens it in a browser's context from a static host. */
export async function expectToDraw(folder, newContext, host) {
  await run('npx tsc && npx vite build', folder);
  host.folders = { '/': join(folder, 'dist') };
  const page = await (await newContext({ viewport: { width: 300, height: 110 } })).newPage();
  await page.addInitScript(addProbes);
  await page.goto(host.origin);
  await expect.poll(() => countInk(page)).toBeGreaterThan(2000);
  await page.setViewportSize({ width: 300, height: 260 });
  await page.waitForFunction(() => ink(document.querySelector('flurry-effect')).count > 500);
}
