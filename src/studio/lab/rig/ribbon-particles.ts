/** Ribbons as Pixi's own objects, which cannot bend: one for each straight stretch, as a game without strips would draw them. */
import type { IParticle, Texture } from 'pixi.js';
import { distanceBetween, NODE_SIZE, Node } from '../../../draw/drawers/ribbons/nodes.ts';
import { visitRibbons } from '../../../draw/drawers/ribbons/ribbon-mesh.ts';
import { createParticle } from '../../../pixi/drawers/stock/particles.ts';
import type { Frame } from '../../../sim/frame.ts';
import type { PoseSettings } from '../../../sim/kernels/pose.ts';

export function fillRibbonParticles(
  particles: IParticle[],
  frame: Frame,
  pose: PoseSettings,
  textures: Texture[],
): void {
  let count = 0;
  visitRibbons(frame, pose, ({ values }, from, to, { picture }) => {
    const texture = textures[picture];
    for (let at = from + NODE_SIZE; at < to; at += NODE_SIZE) {
      const dx = values[at + Node.x] - values[at - NODE_SIZE + Node.x];
      const dy = values[at + Node.y] - values[at - NODE_SIZE + Node.y];
      const particle = (particles[count++] ??= createParticle(texture));
      particle.texture = texture;
      particle.x = values[at + Node.x] - dx / 2;
      particle.y = values[at + Node.y] - dy / 2;
      particle.rotation = Math.atan2(dy, dx);
      particle.scaleX = distanceBetween(values, at - NODE_SIZE, at) / texture.orig.width;
      particle.scaleY = (2 * values[at + Node.half]) / texture.orig.height;
      particle.color = 0;
      for (let channel = 0; channel < 4; channel++)
        particle.color |= (values[at + Node.red + channel] * 255) << (channel * 8);
    }
  });
  particles.length = count;
}
