/** One layer as a stock `ParticleContainer`, or as Sprites. Objects are reused, so a steady frame allocates nothing. */

import { Container, type IParticle, ParticleContainer, ParticleShader, Sprite, type Texture } from 'pixi.js';
import { poseSettings } from '../../../draw/drawers/appearance.ts';
import type { LookPlan } from '../../../effect/plan/look.ts';
import type { Look } from '../../../effect/schema/document.ts';
import { isConstant } from '../../../math/curve.ts';
import { fillLinkParticles, lineSections } from '../../../pixi/drawers/links/link-particles.ts';
import { ALL_DYNAMIC, fillParticles } from '../../../pixi/drawers/stock/particles.ts';
import type { StockPictures } from '../../../pixi/drawers/stock/pictures.ts';
import type { Frame } from '../../../sim/frame.ts';
import { fillRibbonParticles } from './ribbon-particles.ts';

export interface ObjectLayer {
  view: Container;
  fill(): void;
}

/** Pixi skips a property that is the same for every particle at every moment. */
function whatVaries(
  look: Look,
  { flips, picturesDiffer, scalesBySpeed }: LookPlan,
  pictures: number,
): typeof ALL_DYNAMIC {
  const { scale, sizeFactor, vary, stretch, tumble, rotation, spin } = look;
  const sizes = [sizeFactor[1] - sizeFactor[0], vary.startScale, vary.endScale, stretch, ...tumble];
  const turns = [rotation[1] - rotation[0], stretch, ...spin];
  return {
    ...ALL_DYNAMIC,
    vertex: !isConstant(scale) || sizes.some(Boolean) || flips || picturesDiffer || scalesBySpeed,
    rotation: look.align !== 'none' || look.endRotation !== 'none' || turns.some(Boolean) || flips,
    uvs: pictures > 1,
  };
}

/** Some of what a layer draws, as poses for Pixi's objects. */
export interface ObjectSource {
  texture: Texture;
  dynamicProperties: typeof ALL_DYNAMIC;
  pose(particles: IParticle[]): void;
}

/** Back to front. A link is one more object, and so is each stretch of a ribbon. */
export function sourcesOf(frame: Frame, pictures: StockPictures): ObjectSource[] {
  const { look } = frame.plan.source;
  const { textures } = pictures.sheet;
  const settings = poseSettings(frame, pictures.atlas);
  const hasRibbon = look.ribbon !== 'none';
  const quads: ObjectSource = {
    texture: textures[0],
    dynamicProperties: hasRibbon ? ALL_DYNAMIC : whatVaries(look, settings.look, textures.length),
    pose: (particles) =>
      hasRibbon
        ? fillRibbonParticles(particles, frame, settings, textures)
        : fillParticles(particles, frame, settings, pictures, 1),
  };
  if (look.links === 'none') return [quads];
  const pose = (particles: IParticle[]): void => fillLinkParticles(particles, frame, settings, 1);
  return [{ texture: lineSections()[0], dynamicProperties: ALL_DYNAMIC, pose }, quads];
}

export function stockLayer(source: ObjectSource): ObjectLayer {
  const { texture, dynamicProperties } = source;
  // The shader that Pixi shares would keep hold of the atlas after it has been freed.
  const view = new ParticleContainer({ texture, dynamicProperties, shader: new ParticleShader() });
  const particles = view.particleChildren;

  let written = 0;
  function fill(): void {
    source.pose(particles);
    // The fixed properties need writing only for slots that have never been used.
    if (particles.length > written) view.update();
    written = Math.max(written, particles.length);
  }
  return { view, fill };
}

export function spriteLayer(source: ObjectSource): ObjectLayer {
  const view = new Container<Sprite>({ eventMode: 'none' });
  const sprites = view.children;
  const poses: IParticle[] = [];

  function fill(): void {
    const before = poses.length;
    source.pose(poses);
    for (let order = 0; order < poses.length; order++) {
      const { x, y, scaleX, scaleY, rotation, color, texture } = poses[order];
      const sprite = sprites[order] ?? view.addChild(new Sprite({ texture, anchor: 0.5 }));
      sprite.texture = texture;
      sprite.position.set(x, y);
      sprite.scale.set(scaleX, scaleY);
      sprite.rotation = rotation;
      // The colour is packed as ABGR. Setting a tint parses it as a colour, even if it is the same.
      const tint = ((color & 0xff) << 16) | (color & 0xff00) | ((color >> 16) & 0xff);
      if (sprite.tint !== tint) sprite.tint = tint;
      sprite.alpha = (color >>> 24) / 255;
    }
    // Hiding or removing a spare would make Pixi build its batches again.
    for (let spare = poses.length; spare < before; spare++) sprites[spare].scale.set(0);
  }
  return { view, fill };
}
