import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from '../curves.ts';
import { magicTrail } from './magic-trail.ts';

const SILK = {
  name: 'ribbons',
  life: 1.3,
  turbulence: { strength: 16, size: 140, frequency: 0.4 },
  subEmitters: [{ on: 'birth', layer: 'glitter', count: 1 }],
  look: {
    texture: 'wisps',
    size: 58,
    color: through('#c8f8ff', '#28b8ff', '#5a6aff', '#b04dff', '#ff4fb0'),
    alpha: ease(1, 0, 'in'),
    blend: 'add',
    ribbon: { width: swell(1, 0.3), tile: 260 },
  },
};

/** The magic trail, with each wisp's trail as one strip. */
export const magicRibbons: Effect = parseEffect({
  ...magicTrail,
  name: 'Magic ribbons',
  layers: magicTrail.layers.map((layer) => {
    if (layer.name === SILK.name) return SILK;
    return layer.trail.layer === SILK.name ? { ...layer, trail: { layer: SILK.name, rate: 60 } } : layer;
  }),
});
