/** Chooses what a layer draws, and has each part's drawer for WebGL2. */

import type { Look } from '../effect/schema/document.ts';
import type { Drawer } from './drawers/drawer.ts';
import { QuadDrawer } from './drawers/webgl/quad-drawer.ts';
import { OnDemand } from './on-demand.ts';
import type { Placement } from './placement.ts';
import type { Spot } from './surface.ts';

/** One thing that a layer can show. */
interface Part {
  /** Where its drawer comes on demand. `ready` waits for it. */
  code?: OnDemand<unknown>;
  /** Undefined while its code is loading. */
  createDrawer(spot: Spot, placement: Placement): Drawer | undefined;
}

const linkCode = new OnDemand(() => import('./drawers/links/gl-link-drawer.ts'));
export const ribbonCode = new OnDemand(() => import('./drawers/ribbons/ribbon-drawers.ts'));

function partFrom<Code>(code: OnDemand<Code>, create: (code: Code, spot: Spot) => Drawer): Part {
  return {
    code,
    createDrawer(spot): Drawer | undefined {
      const arrived = code.poll();
      return arrived && create(arrived, spot);
    },
  };
}

export type PartName = 'quads' | 'links' | 'strips' | 'tails';

export const PARTS: Record<PartName, Part> = {
  quads: { createDrawer: (spot, placement) => new QuadDrawer(spot, placement) },
  links: partFrom(linkCode, ({ GlLinkDrawer }, spot) => new GlLinkDrawer(spot)),
  strips: partFrom(ribbonCode, ({ StripDrawer }, spot) => new StripDrawer(spot)),
  tails: partFrom(ribbonCode, ({ TailDrawer }, spot) => new TailDrawer(spot)),
};

/** Downloads the drawers that these looks need. */
export function loadParts(looks: Look[]): Promise<unknown> {
  return Promise.all(looks.flatMap(partsOf).flatMap((name) => PARTS[name].code?.load() ?? []));
}

/** Back to front. */
export function partsOf({ links, ribbon }: Look): PartName[] {
  const body = ribbon === 'none' ? 'quads' : ribbon.mode === 'layer' ? 'strips' : 'tails';
  return links === 'none' ? [body] : ['links', body];
}
