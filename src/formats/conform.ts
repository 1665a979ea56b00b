import { formatCount } from '../effect/messages.ts';
import type { Fields, Param, Quantity } from '../effect/param.ts';
import { type Layer, layerParam } from '../effect/schema/document.ts';
import type { Curve } from '../math/curve.ts';
import { clamp } from '../math/scalar.ts';
import type { Warn } from './report.ts';

/** Enough for any Float32 that a tool saved, without the noise that it has as a double. */
const DIGITS = 7;

/** Rounds a converted layer's numbers, and brings those past a parameter's limits inside them, with a warning. */
export function conformLayer(layer: Layer, warn: Warn): Layer {
  function number(value: number, { limits, whole }: Quantity, path: string): number {
    const rounded = whole ? Math.round(value) : Number(Number(value.toFixed(9)).toPrecision(DIGITS));
    const allowed = clamp(rounded, ...limits);
    if (allowed !== rounded) warn(`${path} would be past its limit, and is held at ${formatCount(allowed)}.`);
    return allowed;
  }

  function group(value: unknown, fields: Fields, prefix: string): object {
    const entries = Object.entries(value as object);
    return Object.fromEntries(
      entries.map(([key, item]) => [key, key in fields ? conform(item, fields[key], prefix + key) : item]),
    );
  }

  function conform(value: unknown, param: Param, path: string): unknown {
    switch (param.kind) {
      case 'number':
        return number(value as number, param, path);
      case 'range':
      case 'vector':
        return (value as number[]).map((part) => number(part, param, path));
      case 'curve':
        return (value as Curve).map(([time, there, ...easing]) => [time, number(there, param, path), ...easing]);
      case 'optional':
        return value === param.word ? value : conform(value, param.inner, path);
      case 'list':
        return (value as unknown[]).map((item) => conform(item, param.item, path));
      case 'group':
        return group(value, param.fields, `${path}.`);
      case 'variant':
        return group(value, param.types[(value as { type: string }).type].fields, `${path}.`);
      default:
        return value;
    }
  }

  return group(layer, layerParam.fields, '') as Layer;
}
