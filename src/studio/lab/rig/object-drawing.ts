/** The paths on which each particle is a Pixi object. The engine moves them, on its fastest CPU path. */
import { Container, type Texture } from 'pixi.js';
import type { Effect } from '../../../effect/schema/document.ts';
import { frameTextures } from '../../../pixi/fallback/frames.ts';
import { Poser } from '../../../pixi/fallback/poser.ts';
import { leaseAtlas } from '../../../pixi/textures/atlas-cache.ts';
import { MaskSource } from '../../../pixi/textures/masks.ts';
import { Simulation } from '../../../sim/simulation.ts';
import type { Drawing } from './drawing.ts';
import { type ObjectLayer, spriteLayer, stockLayer } from './object-layers.ts';
import { isPlain, PlainLooks } from './plain-looks.ts';

const GENERAL_LOOKS = 'General code works out this effect’s looks. A loop written for it would take less upload time.';

export function objectDrawing(effect: Effect, path: 'sprites' | 'stock'): Drawing {
  const masks = new MaskSource();
  const simulation = new Simulation(effect, { findMask: masks.find });
  const view = new Container();
  const leases = effect.layers.map(({ look }) => leaseAtlas(look, effect.images));
  const layers: ObjectLayer[] = [];
  const textures: Texture[] = [];
  const notes = new Set<string>();

  async function load(): Promise<void> {
    const [hasNewMasks] = await Promise.all([masks.load(effect), ...leases.map(({ loaded }) => loaded)]);
    if (view.destroyed) return;
    if (hasNewMasks) simulation.replay();
    for (const [index, { atlas }] of leases.entries()) {
      const { visible, look } = effect.layers[index];
      if (!atlas || !visible) continue;
      const frames = frameTextures(atlas);
      const state = simulation.engine.layers[index];
      const looks = isPlain(look, atlas.frames)
        ? new PlainLooks(state)
        : new Poser(state, effect.tickRate, atlas.frames);
      if (looks instanceof Poser) notes.add(GENERAL_LOOKS);
      const layer = (path === 'stock' ? stockLayer : spriteLayer)(look, looks, frames);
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
    detours: () => [...notes],
    destroy(): void {
      view.destroy({ children: true });
      for (const texture of textures) texture.destroy();
      for (const lease of leases) lease.release();
    },
  };
}
