// Random values for any declared parameter, so that property tests cover each new option by themselves.
import fc from 'fast-check';
import { EffectError, parseEffect } from '../../../src/core.ts';
import { layerParam } from '../../../src/effect/schema/document.ts';

/** Counts and rates stay small enough to run quickly. */
const MOST = { capacity: 300, rate: 2000, burst: 300, count: 100, perDistance: 2, prewarm: 0.3, sheet: 3 };

function numberOf({ slider, limits, whole }, key, extremes) {
  const cap = (value) => Math.min(value, MOST[key] ?? Infinity);
  const ends = fc.constantFrom(...[...slider, ...(extremes ? limits : [])].map(cap));
  const inside = fc
    .integer({ min: 0, max: 100 })
    .map((percent) => slider[0] + ((cap(slider[1]) - slider[0]) * percent) / 100);
  return fc.oneof(ends, whole ? inside.map(Math.round) : inside);
}

export function valueOf(param, key = '', extremes = true) {
  const number = () => numberOf(param, key, extremes);
  const color = fc.constantFrom('#000', 'gold', '#ff000080');
  const stops = (value) =>
    fc.array(fc.tuple(fc.constantFrom(0, 0.5, 0.5, 1), value, fc.constantFrom('linear', 'in', 'step')), {
      minLength: 1,
      maxLength: 3,
    });
  const fieldsOf = ({ fields }) =>
    Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, valueOf(field, name, extremes)]));
  const kinds = {
    number,
    range: () => fc.tuple(number(), number()),
    vector: () => fc.tuple(...param.parts.map(number)),
    curve: () => stops(number()),
    gradient: () => stops(color),
    color: () => color,
    flag: () => fc.boolean(),
    choice: () => fc.constantFrom(...param.choices),
    bound: () => fc.constant(null),
    text: () => fc.constant(param.default),
    optional: () => fc.oneof(fc.constant(param.word), valueOf(param.inner, key, extremes)),
    list: () =>
      fc.array(valueOf(param.item, key, extremes), { minLength: param.length[0], maxLength: param.length[0] + 2 }),
    group: () => fc.record(fieldsOf(param), { requiredKeys: [] }),
    variant: () =>
      fc.oneof(
        ...Object.entries(param.types).map(([type, group]) =>
          valueOf(group, key, extremes).map((value) => ({ type, ...value })),
        ),
      ),
  };
  return kinds[param.kind]();
}

function tryToParse(document) {
  try {
    return parseEffect(document);
  } catch (error) {
    if (error instanceof EffectError && /capacity|prewarm|ribbon$/.test(error.path)) return undefined;
    throw error;
  }
}

/** An effect of two layers, of which the first may feed the second. */
export function effects(extremes = true) {
  const layer = valueOf(layerParam, '', extremes);
  return fc
    .tuple(layer, layer, fc.constantFrom(1, 25, 60, 480))
    .map(([parent, child, tickRate]) => {
      const subEmitters = (parent.subEmitters ?? []).map((link) => ({ ...link, layer: 'child' }));
      const trail = parent.trail && { ...parent.trail, layer: 'child' };
      const capped = (one) => ({
        ...one,
        bindings: [],
        capacity: typeof one.capacity === 'number' ? one.capacity : 300,
      });
      const layers = [
        { ...capped(parent), subEmitters, trail },
        { ...capped(child), name: 'child', subEmitters: [], trail: {} },
      ];
      return tryToParse({ version: 1, tickRate, layers });
    })
    .filter(Boolean);
}
