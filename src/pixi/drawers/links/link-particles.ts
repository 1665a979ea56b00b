/** Links as Pixi's own particles: each is a stretched picture of a line's cross-section. */
import { BufferImageSource, bgr2rgb, type IParticle, Rectangle, Texture } from 'pixi.js';
import type { Frame } from '../../../sim/frame.ts';
import type { PoseSettings } from '../../../sim/kernels/pose.ts';
import { linkLines } from '../../../sim/links/lines.ts';
import { createParticle } from '../stock/particles.ts';

/** Pixels. A wider line has a softer edge. */
const WIDEST_SECTION = 21;
/** Holds every section and the gaps between them. WebGL1 wants a power of two. */
const COLUMN_HEIGHT = 256;

let sections: Texture[] | undefined;

/**
 * One for each width in whole pixels, from 1. Each is that many white texels between two clear ones, in one column, and
 * runs from the middle of one clear texel to the middle of the next. Filtering then gives it an edge a pixel wide.
 */
export function lineSections(): Texture[] {
  if (sections) return sections;
  const resource = new Uint8Array(COLUMN_HEIGHT * 4);
  const source = new BufferImageSource({
    resource,
    width: 1,
    height: COLUMN_HEIGHT,
    format: 'rgba8unorm',
    alphaMode: 'premultiplied-alpha',
    scaleMode: 'linear',
  });
  sections = [];
  for (let width = 1, clear = 0; width <= WIDEST_SECTION; clear += ++width) {
    resource.fill(255, (clear + 1) * 4, (clear + 1 + width) * 4);
    sections.push(new Texture({ source, frame: new Rectangle(0, clear + 0.5, 1, width + 1) }));
  }
  return sections;
}

/** Makes `particles` show a frame's links, reusing the objects that are there. `zoom` is the target's pixels in one of the layer's. */
export function fillLinkParticles(particles: IParticle[], frame: Frame, pose: PoseSettings, zoom: number): void {
  linkLines.find(frame, pose);
  const { count } = linkLines;
  const textures = lineSections();
  for (let index = 0; index < count; index++) {
    const line = linkLines.read(index);
    const dx = line.toX - line.fromX;
    const dy = line.toY - line.fromY;
    const pixels = line.width * zoom;
    const texels = Math.min(WIDEST_SECTION, Math.max(1, Math.round(pixels)));
    const texture = textures[texels - 1];
    particles[index] ??= createParticle(texture);
    const particle = particles[index];
    particle.texture = texture;
    particle.x = line.fromX + dx / 2;
    particle.y = line.fromY + dy / 2;
    particle.rotation = Math.atan2(dy, dx);
    particle.scaleX = Math.sqrt(dx * dx + dy * dy);
    // A line under a pixel wide is fainter instead.
    particle.scaleY = Math.max(1, pixels) / zoom / texels;
    const alpha = line.alpha * Math.min(1, pixels);
    // Pixi packs a colour as ABGR, and the swap is its own inverse.
    particle.color = bgr2rgb(line.color) | ((alpha * 255 + 0.5) << 24);
  }
  particles.length = count;
}
