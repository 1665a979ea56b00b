/** The paths on which each particle is a Pixi object. The engine moves them, on its fastest CPU path. */
import { Container, ParticleContainer, ParticleShader, Sprite, type Texture } from 'pixi.js';
import type { Effect, Look } from '../../../effect/schema/document.ts';
import { isConstant } from '../../../math/curve.ts';
import { frameTextures } from '../../../pixi/fallback/frames.ts';
import { Poser } from '../../../pixi/fallback/poser.ts';
import { ALL_DYNAMIC, fillParticles } from '../../../pixi/fallback/stock-particles.ts';
import { leaseAtlas } from '../../../pixi/textures/atlas-cache.ts';
import { MaskSource } from '../../../pixi/textures/masks.ts';
import { Simulation } from '../../../sim/simulation.ts';
import type { Drawing } from './drawing.ts';

interface ObjectLayer {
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

function stockLayer(poser: Poser, textures: Texture[]): ObjectLayer {
  const dynamicProperties = whatVaries(poser.plan.source.look, textures.length);
  // The shader that Pixi shares would keep hold of the atlas after it has been freed.
  const view = new ParticleContainer({ texture: textures[0], dynamicProperties, shader: new ParticleShader() });
  let written = 0;
  function fill(lag: number): void {
    fillParticles(view.particleChildren, poser, lag, textures);
    // The fixed properties need writing only for slots that have never been used.
    if (view.particleChildren.length > written) view.update();
    written = Math.max(written, view.particleChildren.length);
  }
  return { view, fill };
}

function spriteLayer(poser: Poser, textures: Texture[]): ObjectLayer {
  const view = new Container<Sprite>({ eventMode: 'none' });
  const sprites = view.children;
  let shown = 0;
  function fill(lag: number): void {
    const before = shown;
    shown = poser.forEach(lag, ({ x, y, width, height, rotation, tint, alpha, frame }, order) => {
      const texture = textures[frame];
      const sprite = sprites[order] ?? view.addChild(new Sprite({ texture, anchor: 0.5 }));
      sprite.texture = texture;
      sprite.position.set(x, y);
      sprite.scale.set(width / texture.orig.width, height / texture.orig.height);
      sprite.rotation = rotation;
      sprite.alpha = alpha;
      // Setting a tint parses it as a colour, even if it is the same.
      if (sprite.tint !== tint) sprite.tint = tint;
    });
    // Hiding or removing a spare would make Pixi build its batches again.
    for (let spare = shown; spare < before; spare++) sprites[spare].scale.set(0);
  }
  return { view, fill };
}

export function objectDrawing(effect: Effect, path: 'sprites' | 'stock'): Drawing {
  const masks = new MaskSource();
  const simulation = new Simulation(effect, { findMask: masks.find });
  const view = new Container();
  const leases = effect.layers.map(({ look }) => leaseAtlas(look, effect.images));
  const layers: ObjectLayer[] = [];
  const textures: Texture[] = [];

  async function load(): Promise<void> {
    const [hasNewMasks] = await Promise.all([masks.load(effect), ...leases.map(({ loaded }) => loaded)]);
    if (view.destroyed) return;
    if (hasNewMasks) simulation.replay();
    for (const [index, { atlas }] of leases.entries()) {
      const { visible, look } = effect.layers[index];
      if (!atlas || !visible) continue;
      const frames = frameTextures(atlas);
      const poser = new Poser(simulation.engine.layers[index], effect.tickRate, atlas.frames);
      const layer = (path === 'stock' ? stockLayer : spriteLayer)(poser, frames);
      view.addChild(layer.view).blendMode = look.blend;
      textures.push(...frames);
      layers.push(layer);
    }
  }

  return {
    view,
    simulation,
    ready: load(),
    handOver(): void {
      for (const layer of layers) layer.fill(simulation.engine.clock.lag);
    },
    detours: () => [],
    destroy(): void {
      view.destroy({ children: true });
      for (const texture of textures) texture.destroy();
      for (const lease of leases) lease.release();
    },
  };
}
