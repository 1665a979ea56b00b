// What a user of the package has: a static host of their own, and a bundler.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, resolve } from 'node:path';
import { PNG } from 'pngjs';
import { build } from 'vite';
import { afterAll, beforeAll, inject } from 'vitest';
import { unpack } from './pack.ts';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/**
 * A static host for one test file. `files` maps a path to its content, or to a function that answers by itself.
 * `folders` maps a prefix to a folder, or to an origin whose files are passed on.
 */
export function useHost() {
  const host = { origin: '', files: {}, folders: {}, requests: [] };
  async function find(path) {
    if (path in host.files) return host.files[path];
    if (path === '/favicon.ico') return '';
    for (const [prefix, folder] of Object.entries(host.folders)) {
      if (!path.startsWith(prefix)) continue;
      const rest = path.slice(prefix.length);
      if (existsSync(join(folder, rest))) return readFileSync(join(folder, rest));
      if (folder.startsWith('http:'))
        return Buffer.from(await (await fetch(`${String(folder)}/${rest}`)).arrayBuffer());
    }
    return undefined;
  }
  const server = createServer((request, response) => {
    const path = request.url.split('?')[0].replace(/\/$/, '/index.html');
    host.requests.push(path);
    void find(path).then((content) => {
      if (typeof content === 'function') return content(response);
      response.writeHead(content === undefined ? 404 : 200, { 'Content-Type': TYPES[extname(path)] ?? 'text/plain' });
      return response.end(content);
    });
  });
  beforeAll(async () => {
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    host.origin = `http://127.0.0.1:${server.address().port}`;
  });
  afterAll(() => {
    server.closeAllConnections();
    server.close();
  });
  return host;
}

/** A file of the built site. */
export const siteFile = async (name) => (await fetch(`${String(inject('origin'))}/${name}`)).text();

/** Unpacks the package for a test file. `bundle` then builds modules against it, and against a chosen pixi.js. */
export function useBundler() {
  let scratch;
  beforeAll(async () => {
    mkdirSync('test-output', { recursive: true });
    scratch = mkdtempSync(resolve('test-output/bundler-'));
    await unpack(scratch);
  });
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));

  /** Takes `{ 'name.js': code }`, and returns a folder with `name.js` and a page `name.html` for each. */
  return async function bundle(modules, pixi = 'pixi.js') {
    const root = mkdtempSync(join(scratch, 'project-'));
    cpSync(join(scratch, 'package'), join(root, 'node_modules/pixi-flurry'), { recursive: true });
    symlinkSync(resolve('node_modules', pixi), join(root, 'node_modules/pixi.js'), 'junction');
    writeFileSync(join(root, 'package.json'), '{}');
    for (const [name, code] of Object.entries(modules)) writeFileSync(join(root, name), code);
    const input = Object.keys(modules).map((name) => join(root, name));
    const options = { input, output: { entryFileNames: '[name].js' } };
    await build({ configFile: false, root, base: './', logLevel: 'error', build: { rolldownOptions: options } });
    for (const stem of Object.keys(modules).map((name) => name.split('.')[0]))
      writeFileSync(join(root, `dist/${stem}.html`), `<!doctype html><script type="module" src="${stem}.js"></script>`);
    return join(root, 'dist');
  };
}

/** The code blocks of the manual in a language. */
export function examples(language, page = 'docs/embedding.md') {
  const blocks = readFileSync(page, 'utf8').matchAll(/^```(\w+)\n([^]*?)^```/gm);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2]);
}

/** How many pixels on the screen are strongly coloured, which no page or backdrop here is. */
export async function countInk(page) {
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  let count = 0;
  for (let at = 0; at < width * height * 4; at += 4) {
    const parts = [data[at], data[at + 1], data[at + 2]];
    if (Math.max(...parts) - Math.min(...parts) > 80) count++;
  }
  return count;
}

/** Runs in a page before its scripts. `ink(element)` reads an element's canvas, and `log` lists the elements' events. */
export function addProbes() {
  window.log = [];
  // Otherwise an element's own WebGL canvas can be read only in the frame that drew it.
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    return getContext.call(this, type, type === 'webgl2' ? { ...options, preserveDrawingBuffer: true } : options);
  };
  for (const type of ['load', 'finish', 'error'])
    document.addEventListener(
      type,
      ({ target, message }) => target.localName === 'flurry-effect' && log.push(message ?? type),
      true,
    );
  window.next = (target, type) => new Promise((heard) => target.addEventListener(type, heard, { once: true }));
  window.waitFrames = async (count = 3) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  };
  window.ink = (element) => {
    const canvas = element.shadowRoot.querySelector('canvas');
    const { width, height } = canvas;
    const painter = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    painter.drawImage(canvas, 0, 0);
    const { data } = painter.getImageData(0, 0, width, height);
    const found = { count: 0, box: [width, height, 0, 0], color: undefined, soft: 0 };
    for (let pixel = 0; pixel < width * height; pixel++) {
      if (data[pixel * 4 + 3] === 0) continue;
      const [x, y, [left, top, right, bottom]] = [pixel % width, Math.floor(pixel / width), found.box];
      found.count++;
      found.soft += Number(data[pixel * 4 + 3] < 255);
      found.color ??= Array.from(data.subarray(pixel * 4, pixel * 4 + 3));
      found.box = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), Math.max(bottom, y + 1)];
    }
    return found;
  };
}

/** A sheet whose two frames are the same 32 × 24 picture, trimmed to 16 × 8; the second lies on its side. */
export function spritesheet() {
  const png = new PNG({ width: 32, height: 32 });
  png.data.fill(Buffer.from([255, 0, 255, 255]));
  const colorAt = (x, y) => (y >= 4 ? [0, 0, 255, 255] : x < 6 ? [255, 0, 0, 255] : [0, 255, 0, 255]);
  for (let y = 0; y < 8; y++) {
    for (let x = 0; x < 16; x++) {
      png.data.set(colorAt(x, y), ((2 + y) * 32 + 2 + x) * 4);
      png.data.set(colorAt(x, y), ((12 + x) * 32 + 27 - y) * 4);
    }
  }
  const frame = (x, y, rotated) => ({
    frame: { x, y, w: 16, h: 8 },
    rotated,
    trimmed: true,
    spriteSourceSize: { x: 4, y: 10, w: 16, h: 8 },
    sourceSize: { w: 32, h: 24 },
  });
  const data = {
    frames: { upright: frame(2, 2, false), turned: frame(20, 12, true) },
    animations: { coin: ['upright', 'turned'] },
    meta: { image: 'sprites.png', scale: 1 },
  };
  return { '/sprites.png': PNG.sync.write(png), '/sprites.json': JSON.stringify(data) };
}
