import type { IParticle, Texture } from 'pixi.js';
import { type Frame, poseChunks } from '../../../sim/frame.ts';
import type { PoseSettings } from '../../../sim/kernels/pose.ts';
import type { StockPictures } from './pictures.ts';

/** For a stock `ParticleContainer` that shows poses: any property may change in any frame. */
export const ALL_DYNAMIC = { vertex: true, position: true, rotation: true, uvs: true, color: true };

/** It has fractions from the start, so that the engine stores each field as a double and never changes the shape. */
export function createParticle(texture: Texture): IParticle {
  return { x: 0.5, y: 0.5, scaleX: 0.5, scaleY: 0.5, anchorX: 0.5, anchorY: 0.5, rotation: 0.5, color: 0, texture };
}

/**
 * Makes a stock container's `particleChildren` show a frame, back to front, reusing the objects that are there.
 * `zoom` is the screen's pixels in one of the layer's.
 */
export function fillParticles(
  particles: IParticle[],
  frame: Frame,
  settings: PoseSettings,
  { sheet, stages }: StockPictures,
  zoom: number,
): void {
  const { shown, centreX, centreY, width, height, rotation, color, picture, pattern, erosion, edgeColor } =
    frame.store.columns;
  const cellsEach = stages?.hasEdge ? 2 : 1;
  let order = 0;
  poseChunks(frame, settings, true, (count) => {
    for (let i = 0; i < count; i++) {
      if (shown[i] === 0) continue;
      const cell = stages ? stages.cellOf(picture[i], pattern[i], erosion[i]) : picture[i];
      for (let part = 0; part < cellsEach && cell >= 0; part++) {
        const texture = sheet.textureFor(cell + part, width[i] * zoom, height[i] * zoom);
        const particle = (particles[order++] ??= createParticle(texture));
        particle.x = centreX[i];
        particle.y = centreY[i];
        particle.scaleX = width[i] / texture.orig.width;
        particle.scaleY = height[i] / texture.orig.height;
        particle.rotation = rotation[i];
        particle.color = part === 0 ? color[i] : edgeColor[i];
        particle.texture = texture;
      }
    }
  });
  particles.length = order;
  if (frame.plan.source.look.onTop === 'oldest') particles.reverse();
}
