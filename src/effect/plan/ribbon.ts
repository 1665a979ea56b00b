import { snap } from '../../math/scalar.ts';
import type { Look } from '../schema/document.ts';

/** Pixels and ticks. The width, the colour and the alpha along a strip are rows of the look's table. */
export interface RibbonPlan {
  hasTails: boolean;
  tickRate: number;
  /** A tail's length, the most samples in that, and the whole ticks from one to the next. */
  length: number;
  points: number;
  interval: number;
  /** 0 stretches the picture. */
  tile: number;
  hasCaps: boolean;
  isSmooth: boolean;
  /** Its width or its colour is anything but plain. */
  isShaped: boolean;
}

export function planRibbon({ ribbon }: Look, tickRate: number): RibbonPlan | undefined {
  if (ribbon === 'none') return undefined;
  const { mode, points, width, color, alpha, tile } = ribbon;
  const length = snap(ribbon.length * tickRate);
  return {
    hasTails: mode === 'particle',
    tickRate,
    length,
    points,
    interval: Math.max(1, Math.ceil(length / points)),
    tile: tile === 'stretch' ? 0 : tile,
    hasCaps: ribbon.caps === 'round',
    isSmooth: ribbon.smooth || mode === 'particle',
    isShaped: [...width, ...alpha].some((stop) => stop[1] !== 1) || color.some((stop) => stop[1] !== '#ffffff'),
  };
}
