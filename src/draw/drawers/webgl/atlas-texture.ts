/**
 * An atlas as an array texture. Each picture has a layer to itself, so no neighbour shows in it at any size. One that
 * is smaller than the largest lies in its layer's corner, unstretched, with its edges repeated over the rest.
 */
import { ArrayTexture } from '../../gl/array-texture.ts';
import { GlContext } from '../../gl/context.ts';
import type { Program } from '../../gl/program.ts';
import type { Atlas } from '../../textures/atlas.ts';
import { type Canvas, createPainter, paintWithMargins } from '../../textures/canvas.ts';

/** The texture unit of `uAtlas`. */
export const ATLAS_UNIT = 0;

/** Each picture's share of its layer's width and height. A side of one pixel looks the same all the way. */
function partsOf({ cells, cellWidth, cellHeight }: Atlas): Float32Array | undefined {
  const share = (side: number, whole: number): number => (side === 1 ? 1 : side / whole);
  const parts = new Float32Array(Math.ceil(cells.length / 2) * 4).fill(1);
  parts.set(cells.flatMap(({ width, height }) => [share(width, cellWidth), share(height, cellHeight)]));
  return parts.some((part) => part < 1) ? parts : undefined;
}

/** For a vertex shader: `inAtlas` gives the place in `uAtlas` of a point of a picture, whose sides run from 0 to 1. */
export function atlasCode(atlas: Atlas): string {
  const parts = partsOf(atlas);
  if (!parts) return 'vec3 inAtlas(vec2 at, float picture) { return vec3(at, picture); }';
  return `uniform vec4 uParts[${parts.length / 4}];
vec3 inAtlas(vec2 at, float picture) {
  vec4 pair = uParts[int(picture) >> 1];
  return vec3(at * ((int(picture) & 1) == 0 ? pair.xy : pair.zw), picture);
}`;
}

function filling(cell: Canvas, width: number, height: number): Canvas {
  if (cell.width === width && cell.height === height) return cell;
  const painter = createPainter(width, height);
  paintWithMargins(painter, cell, 0, 0, [0, 0, width - cell.width, height - cell.height]);
  return painter.canvas;
}

class AtlasTexture {
  readonly texture: ArrayTexture;
  readonly parts: Float32Array | undefined;
  private readonly context: GlContext;

  constructor(context: GlContext, atlas: Atlas) {
    const { gl } = context;
    const { cells, cellWidth: width, cellHeight: height, isCrisp } = atlas;
    const texels = {
      internal: gl.RGBA8,
      format: gl.RGBA,
      type: gl.UNSIGNED_BYTE,
      filter: isCrisp ? gl.NEAREST : gl.LINEAR,
    };
    // Mipmaps keep a detailed picture from sparkling when it is drawn a few pixels wide.
    const levels = isCrisp ? 1 : 32 - Math.clz32(Math.max(width, height));
    this.context = context;
    this.parts = partsOf(atlas);
    this.texture = new ArrayTexture(gl, ATLAS_UNIT, texels, width, height, cells.length, levels);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    for (const [layer, cell] of cells.entries()) {
      const canvas = filling(cell, width, height);
      gl.texSubImage3D(gl.TEXTURE_2D_ARRAY, 0, 0, 0, layer, width, height, 1, texels.format, texels.type, canvas);
    }
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    if (levels > 1) gl.generateMipmap(gl.TEXTURE_2D_ARRAY);
  }

  destroy(): void {
    // Deleting what a lost context had is an error once it has been restored.
    if (this.context === GlContext.of(this.context.gl)) this.texture.destroy();
  }
}

/** Binds `uAtlas` for a program that is in use and has `atlasCode`. Call it inside `Surface.borrow`. */
export function bindAtlas(context: GlContext, atlas: Atlas, program: Program): void {
  const { texture, parts } = atlas.hold(context, () => new AtlasTexture(context, atlas));
  texture.bind();
  if (parts) context.gl.uniform4fv(program.locate('uParts'), parts);
}
