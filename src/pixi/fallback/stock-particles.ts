import type { IParticle, Texture } from 'pixi.js';
import type { Poser } from './poser.ts';

/** For a stock `ParticleContainer` that shows poses: any property may change in any frame. */
export const ALL_DYNAMIC = { vertex: true, position: true, rotation: true, uvs: true, color: true };

/** Makes a stock container's `particleChildren` show a layer's particles, reusing the objects that are there. */
export function fillParticles(particles: IParticle[], poser: Poser, lag: number, textures: Texture[]): void {
  particles.length = poser.forEach(lag, ({ x, y, width, height, rotation, tint, alpha, frame }, order) => {
    const texture = textures[frame];
    particles[order] ??= { x, y, scaleX: 1, scaleY: 1, anchorX: 0.5, anchorY: 0.5, rotation, color: 0, texture };
    const particle = particles[order];
    particle.x = x;
    particle.y = y;
    particle.scaleX = width / texture.orig.width;
    particle.scaleY = height / texture.orig.height;
    particle.rotation = rotation;
    // Packed as ABGR.
    particle.color = (Math.round(alpha * 255) << 24) | ((tint & 0xff) << 16) | (tint & 0xff00) | (tint >> 16);
    particle.texture = texture;
  });
}
