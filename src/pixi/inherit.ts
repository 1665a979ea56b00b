import { type Container, Matrix, type Renderer } from 'pixi.js';
import { View } from '../draw/surface.ts';

const toClip = new Matrix();

/** Writes the transform, tint and alpha to `uView` as a Sprite gets them: from its render group, and from within it. */
export function inheritFromAncestors(renderer: Renderer, container: Container, view: Float32Array): void {
  const { projectionMatrix, worldTransformMatrix, worldColor, offset, resolution } =
    renderer.globalUniforms.globalUniformData;
  toClip
    .appendFrom(container.groupTransform, worldTransformMatrix)
    .translate(-offset.x, -offset.y)
    .prepend(projectionMatrix);
  view[View.matrix * 4] = toClip.a;
  view[View.matrix * 4 + 1] = toClip.b;
  view[View.matrix * 4 + 2] = toClip.c;
  view[View.matrix * 4 + 3] = toClip.d;
  view[View.shift * 4] = toClip.tx;
  view[View.shift * 4 + 1] = toClip.ty;
  view[View.shift * 4 + 2] = resolution[0] / 2;
  view[View.shift * 4 + 3] = resolution[1] / 2;

  // Both colours are packed as ABGR.
  const own = container.groupColorAlpha;
  const alpha = ((own >>> 24) * (worldColor >>> 24)) / 255 ** 2;
  for (let channel = 0; channel < 3; channel++) {
    const shift = channel * 8;
    view[View.tint * 4 + channel] = (alpha * ((own >> shift) & 0xff) * ((worldColor >> shift) & 0xff)) / 255 ** 2;
  }
  view[View.tint * 4 + 3] = alpha;
}
