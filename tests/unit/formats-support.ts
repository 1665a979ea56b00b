import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { Simulation } from '../../src/core.ts';
import { importEffect } from '../../src/formats/index.ts';

export const fixtureBytes = (name) => readFileSync(new URL(`../fixtures/formats/${name}`, import.meta.url));
export const fixtureText = (name) => fixtureBytes(name).toString('utf8');

/** Imports text, bytes or an object, and hands over its first layer and all warnings as one text. */
export async function open(file, options) {
  const isData = typeof file === 'string' || file instanceof Uint8Array;
  const { effect, warnings } = await importEffect(isData ? file : JSON.stringify(file), options);
  return { effect, layer: effect.layers[0], warnings, said: warnings.join('\n') };
}

/** The first layer's particles as [x, y], oldest first. */
export function positionsAt(effect, seconds, seed = 1) {
  const simulation = new Simulation(effect, { seed });
  for (let tick = Math.round(seconds * effect.tickRate); tick > 0; tick--) simulation.step();
  const { count, x, y } = simulation.layers[0];
  return Array.from({ length: count }, (_, i) => [x[i], y[i]]);
}

export const distance = ([ax, ay], [bx, by]) => Math.hypot(ax - bx, ay - by);

/** The plist fixture with some values changed, added, or taken out by `undefined`. */
export function plistWith(changes: Record<string, string | number | undefined>) {
  let text = fixtureText('ember.plist');
  for (const [key, value] of Object.entries(changes)) {
    text = text.replace(new RegExp(`<key>${key}</key>\\s*<.*>`), '');
    if (value !== undefined) text = text.replace('<dict>', `<dict><key>${key}</key><string>${value}</string>`);
  }
  return text;
}

/** The same for the pex fixture. A value may also be an object of attributes. */
export function pexWith(changes: Record<string, number | Record<string, string | number>>) {
  let text = fixtureText('ember.pex');
  for (const [key, value] of Object.entries(changes)) {
    const attributes = Object.entries(typeof value === 'object' ? value : { value }).map(
      ([name, part]) => `${name}="${part}"`,
    );
    text = text
      .replace(new RegExp(`<${key} .*`, 'i'), '')
      .replace('Config>', `Config><${key} ${attributes.join(' ')}/>`);
  }
  return text;
}

export const pixelsOf = (dataUrl) => PNG.sync.read(Buffer.from(dataUrl.split(',')[1], 'base64'));

/** An opaque PNG of one grey. */
export function solidPng(width, height, options = {}) {
  const png = new PNG({ width, height });
  png.data.fill(Buffer.from([200, 200, 200, 255]));
  return PNG.sync.write(png, options);
}

/** Means over all layers' particles and over several seeds, after that time. Speeds are in px/s. */
export function measure(effect, seconds, seeds = 1, click?: [number, number]) {
  const sums = { count: 0, speed: 0, vx: 0, vy: 0 };
  const simulation = new Simulation(effect);
  for (let seed = 1; seed <= seeds; seed++) {
    simulation.restart({ seed });
    if (click) simulation.click(...click);
    for (let tick = Math.round(seconds * effect.tickRate); tick > 0; tick--) simulation.step();
    for (const { count, vx, vy } of simulation.layers)
      for (let i = 0; i < count; i++) {
        sums.count++;
        sums.speed += Math.hypot(vx[i], vy[i]);
        sums.vx += vx[i];
        sums.vy += vy[i];
      }
  }
  const { count, speed, vx, vy } = sums;
  const linkDistance = effect.layers[0].look.links.distance ?? 0;
  const perSecond = effect.tickRate / count;
  return { count: count / seeds, speed: speed * perSecond, vx: vx * perSecond, vy: vy * perSecond, linkDistance };
}
