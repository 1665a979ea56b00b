/** What Pixi needs of each part besides its drawer for WebGL2: its bounds, and a drawer for any other renderer. */

import type { Bounds, ParticleContainer, Renderer } from 'pixi.js';
import type { Drawer } from '../draw/drawers/drawer.ts';
import { OnDemand } from '../draw/on-demand.ts';
import { type PartName, ribbonCode } from '../draw/parts.ts';
import type { Frame } from '../sim/frame.ts';
import type { PoseSettings } from '../sim/kernels/pose.ts';
import { measureLinks } from './drawers/links/measure.ts';
import { measureQuads } from './layer-bounds.ts';

interface PixiPart {
  /** Widens `bounds` to hold what it draws. */
  measure(frame: Frame, bounds: Bounds, pose: PoseSettings): void;
  stock: OnDemand<{ createStockDrawer(renderer: Renderer, layer: ParticleContainer): Drawer }>;
}

const RIBBONS: PixiPart = {
  measure: (frame, bounds, pose) => ribbonCode.poll()?.measureRibbons(frame, bounds, pose),
  stock: new OnDemand(() => import('./drawers/ribbons/stock-ribbon-drawer.ts')),
};

export const PIXI_PARTS: Record<PartName, PixiPart> = {
  quads: { measure: measureQuads, stock: new OnDemand(() => import('./drawers/stock/stock-drawer.ts')) },
  links: { measure: measureLinks, stock: new OnDemand(() => import('./drawers/links/stock-link-drawers.ts')) },
  strips: RIBBONS,
  tails: RIBBONS,
};

/** Links and ribbons come on demand anyway, so `ready` covers them on any renderer. Quads wait until one needs them. */
export function loadStockDrawers(parts: PartName[]): Promise<unknown> {
  return Promise.all(parts.flatMap((part) => (part === 'quads' ? [] : PIXI_PARTS[part].stock.load())));
}
