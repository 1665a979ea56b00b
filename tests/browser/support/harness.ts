// A bare page with Pixi and the library as globals, for tests that draw with the API.
import * as PIXI from 'pixi.js';
import * as Flurry from '../../../src/index.ts';
import { presets } from '../../../src/presets/index.ts';

const renderer = new PIXI.WebGLRenderer();
await renderer.init({ width: 200, height: 200, background: 0x000000, preserveDrawingBuffer: true });

/** A container for an effect of these layers that moves only when told to. */
function show(layers, rest = {}, options = {}) {
  const effect = Flurry.parseEffect({ version: 1, size: [200, 200], layers: [layers].flat(), ...rest });
  return new Flurry.EffectContainer(effect, { autoUpdate: false, ...options });
}

/** Draws a stage to the canvas and returns ways to look at the result. */
function shoot(stage, background = 0x000000, target = renderer) {
  target.render({ container: stage, clearColor: background });
  const { width, height } = target.canvas;
  const painter = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  painter.drawImage(target.canvas, 0, 0);
  const { data } = painter.getImageData(0, 0, width, height);
  const at = (x, y) => Array.from(data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3));
  return {
    data,
    at,
    /** The pixels brighter than a threshold: their number, their box and their centre. */
    lit(threshold = 40) {
      const found = { count: 0, left: width, top: height, right: 0, bottom: 0, x: 0, y: 0 };
      for (let pixel = 0; pixel < width * height; pixel++) {
        if (Math.max(data[pixel * 4], data[pixel * 4 + 1], data[pixel * 4 + 2]) <= threshold) continue;
        const [x, y] = [pixel % width, Math.floor(pixel / width)];
        found.count++;
        found.x += x + 0.5;
        found.y += y + 0.5;
        found.left = Math.min(found.left, x);
        found.top = Math.min(found.top, y);
        found.right = Math.max(found.right, x + 1);
        found.bottom = Math.max(found.bottom, y + 1);
      }
      return {
        ...found,
        x: found.x / found.count,
        y: found.y / found.count,
        width: found.right - found.left,
        height: found.bottom - found.top,
      };
    },
    /** How many pixels differ from another shot by more than a tolerance in some channel. */
    differences(other, tolerance = 3) {
      let count = 0;
      for (let i = 0; i < data.length; i += 4) {
        if ([0, 1, 2].some((channel) => Math.abs(data[i + channel] - other.data[i + channel]) > tolerance)) count++;
      }
      return count;
    },
  };
}

/** A PNG data URL of a grid of flat colours, `cell` pixels each. */
function swatches(rows, cell = 16) {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: rows[0].length * cell,
    height: rows.length * cell,
  });
  const painter = canvas.getContext('2d');
  for (const [y, row] of rows.entries()) {
    for (const [x, color] of row.entries()) {
      painter.fillStyle = color;
      painter.fillRect(x * cell, y * cell, cell, cell);
    }
  }
  return canvas.toDataURL();
}

Object.assign(window, { PIXI, Flurry, presets, renderer, show, shoot, swatches, harnessReady: true });
