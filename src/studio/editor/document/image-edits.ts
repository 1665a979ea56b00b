import type { Effect, Layer, Look } from '../../../effect/schema/document.ts';
import { textPictureParam } from '../../../effect/schema/images.ts';
import { BUILT_IN_TEXTURES } from '../../../effect/schema/look.ts';
import { shapesOf } from '../../../effect/shapes-of.ts';
import { freeName } from './effects.ts';

const FALLBACK = 'soft';

/** Returns the name that the image goes by. The same picture is kept once. */
export function addImage(effect: Effect, fileName: string, address: string): string {
  const names = Object.keys(effect.images);
  const name =
    names.find((known) => effect.images[known] === address) ??
    freeName(fileName.replace(/\.\w+$/, '') || 'image', [...names, ...Object.keys(BUILT_IN_TEXTURES)]);
  effect.images = { ...effect.images, [name]: address };
  return name;
}

/** Adds a picture of text for the user to change, and returns its name. */
export function addTextPicture(effect: Effect): string {
  const name = freeName('text', Object.keys(effect.images));
  effect.images = { ...effect.images, [name]: { ...textPictureParam.default, text: '★' } };
  return name;
}

/** Adds an image that starts as a copy of another, and is mixed in wherever that is drawn. Returns its name. */
export function addBeside(effect: Effect, original: string, fileName: string): string {
  const name = freeName(fileName, [...Object.keys(effect.images), ...Object.keys(BUILT_IN_TEXTURES)]);
  effect.images = { ...effect.images, [name]: effect.images[original] };
  for (const { look } of effect.layers) if (look.texture.includes(original)) look.texture.push(name);
  return name;
}

/** It plays several images one after another, and not the cells of one sheet. */
export const isAnimation = ({ texture, flipbook }: Look): boolean => flipbook.frames > 1 && texture.length > 1;

/** Gives a look a picture that has just been added. It keeps its shape, inside a square as large as the particle was. */
export function showNewPicture(look: Look, texture: string[]): void {
  const side = Math.max(...look.size);
  if (look.fit === 'auto') look.size = [side, side];
  // Its frames are gone.
  if (isAnimation(look)) look.flipbook = { ...look.flipbook, frames: 1 };
  chooseTextures(look, texture, true);
}

/** While a particle is square, the user's own pictures keep their shape in it. The built-in ones are square anyway. */
export function chooseTextures(look: Look, texture: string[], hasOwn: boolean): void {
  look.texture = texture;
  if (look.size[0] === look.size[1] && ['auto', 'contain'].includes(look.fit)) look.fit = hasOwn ? 'contain' : 'auto';
}

export function renameImages(layers: Layer[], names: Map<string, string>): void {
  for (const layer of layers) {
    layer.look.texture = layer.look.texture.map((name) => names.get(name) ?? name);
    for (const { shape } of shapesOf(layer))
      if (shape.type === 'image') shape.image = names.get(shape.image) ?? shape.image;
  }
}

/** Whatever used the image gets a soft dot in its place. */
export function deleteImage(effect: Effect, name: string): void {
  delete effect.images[name];
  for (const layer of effect.layers) {
    const { look } = layer;
    look.texture = look.texture.filter((texture) => texture !== name);
    if (look.texture.length === 0) look.texture = [FALLBACK];
    for (const { shape } of shapesOf(layer)) if (shape.type === 'image' && shape.image === name) shape.image = FALLBACK;
  }
}
