/** What the panel adds should act at once, where the declared defaults are inert or lie outside this effect's world. */
import type { Param } from '../../../effect/param.ts';
import type { Effect } from '../../../effect/schema/document.ts';
import type { Pair } from '../../../math/scalar.ts';
import { addTargetLayer } from './layer-edits.ts';
import { type Path, setAt } from './path.ts';

/** As shares of the world's size, by the layer's or the effect's key. */
const PLACES: Record<string, Pair> = { forces: [0.5, 0.3], obstacles: [0.5, 0.75], target: [0.8, 0.25] };

/** Changes to a group's defaults, by its path in the layer. */
const STARTERS: Record<string, object> = {
  'look.ribbon': {
    mode: 'particle',
    caps: 'round',
    width: [
      [0, 1],
      [1, 0],
    ],
  },
  'look.bySpeed': {
    scale: [
      [0, 0.5],
      [1, 1.5],
    ],
  },
};

/** A new value for the list or the optional group at `path`. It may add a layer for that value to feed. */
export function startingValue(effect: Effect, path: Path, param: Param): unknown {
  const value = structuredClone(param.default);
  const owner = path[0] === 'layers' ? path[2] : path[0];
  const group = param.kind === 'variant' ? Object.values(param.types)[0] : param;
  for (const [key, field] of Object.entries(group.kind === 'group' ? group.fields : {})) {
    if (field.kind === 'text' && field.names === 'layer')
      setAt(value, [key], addTargetLayer(effect, Number(path[1]), 'sparks'));
    if (field.kind === 'vector' && key === 'position' && owner in PLACES)
      setAt(
        value,
        [key],
        effect.size.map((side, axis) => Math.round(side * PLACES[owner][axis])),
      );
  }
  const starter = STARTERS[path.slice(2).join('.')];
  return starter ? { ...(value as object), ...structuredClone(starter) } : value;
}
