/** One layer as a stock `ParticleContainer`, or as Sprites. Objects are reused, so a steady frame allocates nothing. */
import { Container, type IParticle, Particle, ParticleContainer, ParticleShader, Sprite, type Texture } from 'pixi.js';
import type { Look } from '../../../effect/schema/document.ts';
import { isConstant } from '../../../math/curve.ts';
import type { Poser } from '../../../pixi/fallback/poser.ts';
import { ALL_DYNAMIC, fillParticles } from '../../../pixi/fallback/stock-particles.ts';
import { PlainLooks } from './plain-looks.ts';

export interface ObjectLayer {
  view: Container;
  fill(lag: number): void;
}

/** Pixi skips a property that is the same for every particle at every moment. */
function whatVaries(look: Look, pictures: number): typeof ALL_DYNAMIC {
  const { scale, sizeFactor, vary, stretch, tumble, rotation, spin } = look;
  const sizes = [sizeFactor[1] - sizeFactor[0], vary.startScale, vary.endScale, stretch, ...tumble];
  const turns = [rotation[1] - rotation[0], stretch, ...spin];
  return {
    ...ALL_DYNAMIC,
    vertex: !isConstant(scale) || sizes.some(Boolean),
    rotation: look.align !== 'none' || look.endRotation !== 'none' || turns.some(Boolean),
    uvs: pictures > 1,
  };
}

const unitScale = ({ size }: Look, { orig }: Texture): number[] => [size[0] / orig.width, size[1] / orig.height];

export function stockLayer(look: Look, looks: Poser | PlainLooks, textures: Texture[]): ObjectLayer {
  const [texture] = textures;
  const dynamicProperties = whatVaries(look, textures.length);
  // The shader that Pixi shares would keep hold of the atlas after it has been freed.
  const view = new ParticleContainer({ texture, dynamicProperties, shader: new ParticleShader() });
  const particles = view.particleChildren;
  const [unitX, unitY] = unitScale(look, texture);
  const made: IParticle[] = [];

  function fillPlainly(plain: PlainLooks, lag: number): void {
    const { colors, scales } = plain;
    particles.length = plain.forEach(lag, (order, x, y, entry) => {
      if (order === made.length) made.push(new Particle({ texture, anchorX: 0.5, anchorY: 0.5 }));
      const particle = made[order];
      if (order === particles.length) particles.push(particle);
      particle.x = x;
      particle.y = y;
      particle.scaleX = scales[entry] * unitX;
      particle.scaleY = scales[entry] * unitY;
      particle.color = colors[entry];
    });
  }

  let written = 0;
  function fill(lag: number): void {
    if (looks instanceof PlainLooks) fillPlainly(looks, lag);
    else fillParticles(particles, looks, lag, textures);
    // The fixed properties need writing only for slots that have never been used.
    if (particles.length > written) view.update();
    written = Math.max(written, particles.length);
  }
  return { view, fill };
}

export function spriteLayer(look: Look, looks: Poser | PlainLooks, textures: Texture[]): ObjectLayer {
  const view = new Container<Sprite>({ eventMode: 'none' });
  const sprites = view.children;
  const [unitX, unitY] = unitScale(look, textures[0]);

  function place(order: number, x: number, y: number, tint: number, alpha: number): Sprite {
    const sprite = sprites[order] ?? view.addChild(new Sprite({ texture: textures[0], anchor: 0.5 }));
    sprite.position.set(x, y);
    sprite.alpha = alpha;
    // Setting a tint parses it as a colour, even if it is the same.
    if (sprite.tint !== tint) sprite.tint = tint;
    return sprite;
  }

  function pose(lag: number): number {
    if (looks instanceof PlainLooks)
      return looks.forEach(lag, (order, x, y, entry) => {
        const color = looks.colors[entry];
        const tint = ((color & 0xff) << 16) | (color & 0xff00) | ((color >> 16) & 0xff);
        place(order, x, y, tint, (color >>> 24) / 255).scale.set(
          looks.scales[entry] * unitX,
          looks.scales[entry] * unitY,
        );
      });
    return looks.forEach(lag, ({ x, y, width, height, rotation, tint, alpha, frame }, order) => {
      const sprite = place(order, x, y, tint, alpha);
      sprite.texture = textures[frame];
      sprite.scale.set(width / sprite.texture.orig.width, height / sprite.texture.orig.height);
      sprite.rotation = rotation;
    });
  }

  let shown = 0;
  function fill(lag: number): void {
    const before = shown;
    shown = pose(lag);
    // Hiding or removing a spare would make Pixi build its batches again.
    for (let spare = shown; spare < before; spare++) sprites[spare].scale.set(0);
  }
  return { view, fill };
}
