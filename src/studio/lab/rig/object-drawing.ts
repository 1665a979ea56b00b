/** The paths on which each particle is a Pixi object. The engine moves them, on its fastest CPU path. */
import { Container } from 'pixi.js';
import { poseSettings } from '../../../draw/drawers/appearance.ts';
import { leaseAtlas } from '../../../draw/textures/atlas-cache.ts';
import { MaskSource } from '../../../draw/textures/masks.ts';
import type { Effect } from '../../../effect/schema/document.ts';
import { recipeOf, StockPictures } from '../../../pixi/drawers/stock/pictures.ts';
import { Simulation } from '../../../sim/simulation.ts';
import { LOADING_MASK } from '../../../sim/world.ts';
import type { Drawing } from './drawing.ts';
import { type ObjectLayer, sourcesOf, spriteLayer, stockLayer } from './object-layers.ts';

export function objectDrawing(effect: Effect, path: 'sprites' | 'stock'): Drawing {
  const masks = new MaskSource();
  const simulation = new Simulation(effect, { findMask: (shape) => masks.find(shape, effect) ?? LOADING_MASK });
  const view = new Container();
  const leases = effect.layers.map(({ look }) => leaseAtlas(look, effect.images));
  const layers: ObjectLayer[] = [];

  async function load(): Promise<void> {
    await Promise.all([masks.load(effect), ...leases.map(({ loaded }) => loaded)]);
    if (view.destroyed) return;
    simulation.takeMasks();
    for (const [index, { atlas }] of leases.entries()) {
      const { visible, look } = effect.layers[index];
      if (!atlas || !visible) continue;
      const frame = simulation.frames[index];
      const pictures = new StockPictures(atlas, recipeOf(look, poseSettings(frame, atlas).look, atlas));
      for (const source of sourcesOf(frame, pictures)) {
        const layer = (path === 'stock' ? stockLayer : spriteLayer)(source);
        view.addChild(layer.view).blendMode = look.blend;
        layers.push(layer);
      }
    }
  }

  return {
    view,
    simulation,
    ready: load(),
    handOver(): void {
      for (const layer of layers) layer.fill();
    },
    detours: () => [],
    destroy(): void {
      simulation.dispose();
      view.destroy({ children: true });
      for (const lease of leases) lease.release();
    },
  };
}
