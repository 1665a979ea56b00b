/** Copying, comparing and naming. Images may be megabytes of text, so they are shared, never copied or printed. */
import type { Effect } from '../../../effect/schema/document.ts';
import { isSameImages } from '../../shared/images/same.ts';

/** Leaves room for a number within the longest name that a document may have. */
const LONGEST_STEM = 190;

export function copyEffect(effect: Effect): Effect {
  const images = Object.entries(effect.images).map(([name, image]) => [
    name,
    typeof image === 'string' ? image : { ...image },
  ]);
  return { ...structuredClone({ ...effect, images: {} }), images: Object.fromEntries(images) };
}

export function isSameEffect(a: Effect, b: Effect): boolean {
  return isSameImages(a, b) && JSON.stringify({ ...a, images: 0 }) === JSON.stringify({ ...b, images: 0 });
}

/** `wanted`, or that with the first number that sets it apart. */
export function freeName(wanted: string, taken: string[]): string {
  let name = wanted.slice(0, LONGEST_STEM);
  const stem = name.replace(/ \d+$/, '');
  for (let number = 2; taken.includes(name); number++) name = `${stem} ${number}`;
  return name;
}

/** The studio tells layers apart by name. A missing or repeated name cannot be the target of a link, so none breaks. */
export function nameEveryLayer(effect: Effect): Effect {
  const names = effect.layers.map(({ name }) => name);
  const layers = effect.layers.map((layer, index) => {
    if (layer.name !== '' && names.indexOf(layer.name) === index) return layer;
    names[index] = freeName(layer.name || 'layer', names);
    return { ...layer, name: names[index] };
  });
  return { ...effect, layers };
}
