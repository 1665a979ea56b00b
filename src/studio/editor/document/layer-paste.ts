/** Fits a copied layer into an effect: its names, its images and inputs, its place, and its parents. */
import { changeWithEnds } from '../../../effect/inputs/rewrite.ts';
import { placedParts } from '../../../effect/placed-parts.ts';
import type { Effect, Layer } from '../../../effect/schema/document.ts';
import { imageKey } from '../../../effect/schema/images.ts';
import { BUILT_IN_TEXTURES } from '../../../effect/schema/look.ts';
import { type Pair, RADIANS_PER_DEGREE } from '../../../math/scalar.ts';
import { imageNamesOf } from '../../shared/images/unused.ts';
import { copyEffect, freeName } from './effects.ts';
import { addFeed, isIdle } from './feed-edits.ts';
import { renameImages } from './image-edits.ts';
import { entriesNamed, type LayerClip } from './layer-clip.ts';

/** Adds entries to a table, and returns the names that they go by there. One that is there already is shared. */
function merge<Value>(
  table: Record<string, Value>,
  entries: Record<string, Value>,
  keyOf: (value: Value) => string,
  reserved: string[] = [],
): [Record<string, Value>, Map<string, string>] {
  const merged = new Map(Object.entries(table));
  const names = new Map<string, string>();
  const stemOf = (name: string): string => name.replace(/ \d+$/, '');
  for (const [name, value] of Object.entries(entries)) {
    // An earlier paste may have numbered it.
    const twins = Object.keys(table).filter(
      (known) => stemOf(known) === stemOf(name) && keyOf(table[known]) === keyOf(value),
    );
    const twin = twins.includes(name)
      ? name
      : twins.find((known) => !Object.hasOwn(entries, known) && ![...names.values()].includes(known));
    const given = twin ?? freeName(name, [...merged.keys(), ...reserved]);
    if (twin === undefined) merged.set(given, value);
    names.set(name, given);
  }
  return [Object.fromEntries(merged), names];
}

function bringImages(effect: Effect, { images, layers }: Effect): void {
  const builtIn = Object.keys(BUILT_IN_TEXTURES);
  // A file may have an image under a built-in texture's name, which would hide that from the new layers.
  const wanted = layers.flatMap(imageNamesOf).filter((name) => !Object.hasOwn(images, name));
  const hiding = entriesNamed(effect.images, wanted);
  for (const name of wanted) delete effect.images[name];
  const [own, ownNames] = merge(effect.images, hiding, imageKey, builtIn);
  renameImages(effect.layers, ownNames);
  const [all, names] = merge(own, images, imageKey, builtIn);
  renameImages(layers, names);
  effect.images = all;
}

function bringInputs(effect: Effect, { inputs, layers }: Effect): void {
  const [all, names] = merge(effect.inputs, inputs, (input) => JSON.stringify({ ...input, value: 0 }));
  for (const binding of layers.flatMap(({ bindings }) => bindings)) binding.input = names.get(binding.input) ?? '';
  effect.inputs = all;
}

/** As the engine stretches a layer with its world. A round shape would become an ellipse, so it keeps its size. */
function stretch(layer: Layer, [across, down]: Pair): void {
  const scaled = ([x, y]: Pair): Pair => [Math.round(x * across), Math.round(y * down)];
  const { emit, keyframes } = layer;
  for (const placed of placedParts(layer)) placed.position = scaled(placed.position);
  for (const key of keyframes.position) key.value = scaled(key.value);
  emit.scatter = scaled(emit.scatter);
  const { shape } = emit;
  if (shape.type === 'rect') shape.size = scaled(shape.size);
  if (shape.type === 'line') {
    const angle = shape.angle * RADIANS_PER_DEGREE;
    shape.length = Math.round(shape.length * Math.hypot(Math.cos(angle) * across, Math.sin(angle) * down));
  }
}

/** Origin goes to origin, so that the layers fire as one. Where either is unset, middle goes to middle. */
function moveToWorld(effect: Effect, { size, origin, layers }: Effect): void {
  const hasOrigins = [origin, effect.origin].every((point) => point.some((part) => part !== 0));
  const [dx, dy] = [0, 1].map((axis) =>
    Math.round(hasOrigins ? effect.origin[axis] - origin[axis] : (effect.size[axis] - size[axis]) / 2),
  );
  const ratios = size.map((side, axis) => effect.size[axis] / side) as Pair;
  for (const layer of layers) {
    changeWithEnds(layer, (each) => {
      if (!each.emit.stretch)
        for (const placed of placedParts(each)) placed.position = [placed.position[0] + dx, placed.position[1] + dy];
      else if (ratios.some((ratio) => ratio !== 1)) stretch(each, ratios);
    });
  }
}

/** Puts a clip's layers above the selected one, and returns the index of the one that was copied. */
export function pasteLayer(effect: Effect, clip: LayerClip, selected: number): number {
  const source = copyEffect(clip.effect);
  const { layers } = source;
  const main = layers.find(({ name }) => name === clip.name) as Layer;
  const [own, fosterParent] = [[...effect.layers], effect.layers[selected]];
  // An effect with obstacles has a level of its own. In one without, its other layers must not start to bounce.
  for (const layer of layers)
    if (layer.sharedObstacles && effect.obstacles.length === 0)
      layer.obstacles.push(...structuredClone(source.obstacles));
  bringImages(effect, source);
  bringInputs(effect, source);
  moveToWorld(effect, source);
  const names = new Map<string, string>();
  for (const layer of layers) {
    names.set(layer.name, freeName(layer.name, [...own.map(({ name }) => name), ...names.values()]));
    layer.name = names.get(layer.name) ?? '';
  }
  for (const feed of layers.flatMap(({ subEmitters, trail }) => [...subEmitters, trail]))
    feed.layer = names.get(feed.layer) ?? '';
  effect.layers.splice(selected + 1, 0, ...layers);

  const index = effect.layers.indexOf(main);
  for (const births of clip.parents) {
    const parent = own.find(({ name }) => name === births.name);
    if (parent) addFeed(effect, effect.layers.indexOf(parent), index, births);
  }
  if (fosterParent && clip.parents.length > 0 && isIdle(effect, index))
    addFeed(effect, selected, index, clip.parents[0]);
  return index;
}
