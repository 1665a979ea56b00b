/** Chooses what a layer draws. */

import type { Look } from '../effect/schema/document.ts';
import type { Drawer, Part } from './drawers/drawer.ts';
import { LINKS } from './drawers/links/part.ts';
import { RIBBONS } from './drawers/ribbons/part.ts';
import { stockDrawing } from './drawers/stock/index.ts';
import { QuadDrawer } from './drawers/webgl/quad-drawer.ts';
import { measureQuads } from './layer-bounds.ts';
import { isWebGl2 } from './webgl2.ts';

const QUADS: Part = {
  createDrawer(renderer, layer): Drawer | undefined {
    if (isWebGl2(renderer)) return new QuadDrawer(renderer, layer);
    const stock = stockDrawing.poll();
    return stock && new stock.StockDrawer(renderer, layer);
  },
  measure: measureQuads,
};

/** Back to front. */
export function partsOf(look: Look): Part[] {
  return [...(look.links === 'none' ? [] : [LINKS]), look.ribbon === 'none' ? QUADS : RIBBONS[look.ribbon.mode]];
}
