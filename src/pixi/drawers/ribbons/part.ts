import { OnDemand } from '../../on-demand.ts';
import type { Part } from '../drawer.ts';

const code = new OnDemand(() => import('./ribbon-drawers.ts'));

function ribbonPart(hasTails: boolean): Part {
  return {
    load: () => code.load(),
    createDrawer: (renderer, layer) => code.poll()?.createRibbonDrawer(renderer, layer, hasTails),
    measure: (frame, bounds, pose) => code.poll()?.measureRibbons(frame, bounds, pose),
  };
}

/** By `look.ribbon.mode`. */
export const RIBBONS = { layer: ribbonPart(false), particle: ribbonPart(true) };
