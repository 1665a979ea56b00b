import type { Effect, Look } from '../../../effect/schema/document.ts';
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

/** Gives a look a picture that has just been added. It keeps its shape, inside a square as large as the particle was. */
export function showNewPicture(look: Look, texture: string[]): void {
  const side = Math.max(...look.size);
  if (look.fit === 'auto') look.size = [side, side];
  chooseTextures(look, texture, true);
}

/** While a particle is square, the user's own pictures keep their shape in it. The built-in ones are square anyway. */
export function chooseTextures(look: Look, texture: string[], hasOwn: boolean): void {
  look.texture = texture;
  if (look.size[0] === look.size[1] && ['auto', 'contain'].includes(look.fit)) look.fit = hasOwn ? 'contain' : 'auto';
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
