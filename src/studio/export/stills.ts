/** A PNG, and a sprite sheet. */
import { strToU8, zipSync } from 'fflate';
import type { SpritesheetData } from 'pixi.js';
import { createPainter } from '../../draw/textures/canvas.ts';
import type { Encoder } from './encoder.ts';
import { type ExportSettings, frameCount, SHEET_MARGIN, sheetLayout } from './settings.ts';

async function toPng(canvas: HTMLCanvasElement): Promise<Blob> {
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('The browser could not make a picture of this size.');
  return png;
}

export const encodePng: Encoder = async (frames, { size }) => {
  const painter = createPainter(...size);
  for await (const frame of frames) painter.putImageData(frame, 0, 0);
  return toPng(painter.canvas);
};

/** Frames are named after the effect, since Pixi keeps those of all sheets in one cache. */
function describeSheet(settings: ExportSettings, name: string): SpritesheetData {
  const { columns, cell, size } = sheetLayout(settings);
  const [w, h] = settings.size;
  const frames = Array.from({ length: frameCount(settings) }, (_, index) => {
    const [x, y] = [(index % columns) * cell[0], Math.floor(index / columns) * cell[1]];
    const entry = {
      frame: { x: x + SHEET_MARGIN, y: y + SHEET_MARGIN, w, h },
      rotated: false,
      trimmed: false,
      spriteSourceSize: { x: 0, y: 0, w, h },
      sourceSize: { w, h },
      duration: 1000 / settings.rate,
    };
    return [`${name}-${String(index).padStart(4, '0')}`, entry] as const;
  });
  const meta = {
    app: 'Flurry',
    image: `${name}.png`,
    format: 'RGBA8888',
    size: { w: size[0], h: size[1] },
    scale: 1,
    frameRate: settings.rate,
  };
  return { frames: Object.fromEntries(frames), animations: { [name]: frames.map(([key]) => key) }, meta };
}

export const encodeSheet: Encoder = async (frames, settings, name) => {
  const atlas = describeSheet(settings, name);
  const places = Object.values(atlas.frames).map(({ frame }) => frame);
  const painter = createPainter(...sheetLayout(settings).size);
  let index = 0;
  for await (const frame of frames) {
    const { x, y } = places[index++];
    painter.putImageData(frame, x, y);
  }
  const png = new Uint8Array(await (await toPng(painter.canvas)).arrayBuffer());
  const zip = zipSync({
    [`${name}.json`]: strToU8(JSON.stringify(atlas, null, 1)),
    [`${name}.png`]: [png, { level: 0 }],
  });
  return new Blob([zip as Uint8Array<ArrayBuffer>], { type: 'application/zip' });
};
