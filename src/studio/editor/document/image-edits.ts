import type { Effect } from '../../../effect/schema/document.ts';
import { textPictureParam } from '../../../effect/schema/images.ts';
import { BUILT_IN_TEXTURES } from '../../../effect/schema/look.ts';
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

/** Whatever used the image gets a soft dot in its place. */
export function deleteImage(effect: Effect, name: string): void {
  delete effect.images[name];
  for (const { look, emit } of effect.layers) {
    look.texture = look.texture.filter((texture) => texture !== name);
    if (look.texture.length === 0) look.texture = [FALLBACK];
    if (emit.shape.type === 'image' && emit.shape.image === name) emit.shape.image = FALLBACK;
  }
}
