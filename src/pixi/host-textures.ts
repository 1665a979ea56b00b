/** Copies a host's textures, which it goes on owning. */
import { DOMAdapter, Matrix, Rectangle, type Renderer, Sprite, Texture, TextureSource, TextureStyle } from 'pixi.js';
import { type Canvas, createPainter, type Painter, type Picture, platform } from '../draw/textures/canvas.ts';
import type { HostPictures } from '../draw/textures/pictures.ts';
import { EffectError } from '../effect/error.ts';
import { LIMITS } from '../effect/limits.ts';
import { quote, unexpected } from '../effect/messages.ts';

/** By the names that an effect uses. A list stands for several pictures, such as a spritesheet's animation. */
export type HostTextures = Record<string, Texture | Texture[]>;

const PIXI_PLATFORM: typeof platform = {
  createCanvas: (width, height) => DOMAdapter.get().createCanvas(width, height) as Canvas,
  isCrispByDefault: () =>
    (TextureSource.defaultOptions.scaleMode ?? TextureStyle.defaultOptions.scaleMode) === 'nearest',
};

/** From here on, canvases and images follow the host's settings of Pixi too. */
export function meetHost(given: HostTextures | undefined): HostPictures {
  const textures = { ...given };
  Object.assign(platform, PIXI_PLATFORM);
  return { textures, copy: (name) => copyHostTextures(name, textures[name]) };
}

async function copyHostTextures(name: string, given: Texture | Texture[]): Promise<Picture[]> {
  const path = `textures[${quote(name)}]`;
  const textures = [given].flat();
  if (textures.length === 0 || textures.length > LIMITS.frames)
    throw new EffectError(path, `got ${textures.length} textures, expected 1 to ${LIMITS.frames}.`);
  return textures.map((texture) => {
    if (!(texture instanceof Texture)) throw unexpected(path, texture, 'a Pixi Texture, or a list of them');
    if (isGone(texture)) throw new EffectError(path, 'the texture has been destroyed.');
    return copy(texture);
  });
}

const isGone = (texture: Texture): boolean => texture.destroyed || texture.source.destroyed;

function copy(texture: Texture): Picture {
  const { source, orig, defaultAnchor } = texture;
  const scale = Math.min(source.resolution, LIMITS.imageSide / Math.max(orig.width, orig.height));
  const [width, height] = [orig.width, orig.height].map((side) => Math.max(1, Math.round(side * scale)));
  const painter = createPainter(width, height);
  const isCrisp = source.scaleMode === 'nearest';
  const picture: Picture = { image: painter.canvas, x: 0, y: 0, width, height, isCrisp };
  picture.size = [orig.width, orig.height];
  if (defaultAnchor) picture.anchor = [defaultAnchor.x, defaultAnchor.y];
  // A canvas would multiply colours by alpha that a file has multiplied already.
  if (source.uploadMethodId === 'image' && source.alphaMode !== 'premultiplied-alpha') {
    painter.scale(width / orig.width, height / orig.height);
    paintFrame(painter, texture);
  } else {
    let isRead = false;
    picture.readFrom = (renderer: Renderer): void => {
      if (!isRead && !isGone(texture)) readBack(painter, texture, renderer);
      isRead = true;
    };
  }
  return picture;
}

/** The texture's own corners tell how its frame is turned or flipped within the sheet. */
function paintFrame(painter: Painter, { source, frame, orig, trim, uvs }: Texture): void {
  const { resource, resourceWidth, resourceHeight } = source;
  const place = trim ?? { x: 0, y: 0, width: orig.width, height: orig.height };
  const { x0, y0, x1, y1, x3, y3 } = uvs;
  const { a, b, c, d, tx, ty } = new Matrix(x1 - x0, y1 - y0, x3 - x0, y3 - y0, x0, y0)
    .scale(resourceWidth, resourceHeight)
    .invert()
    .scale(place.width, place.height)
    .translate(place.x, place.y);
  const [ratioX, ratioY] = [resourceWidth / source.width, resourceHeight / source.height];
  const part = [frame.x * ratioX, frame.y * ratioY, frame.width * ratioX, frame.height * ratioY] as const;
  painter.transform(a, b, c, d, tx, ty);
  painter.drawImage(resource, ...part, ...part);
}

/** For pixels that must be read back from the GPU: render textures, buffers and compressed files. */
function readBack(painter: Painter, texture: Texture, renderer: Renderer): void {
  const target = new Sprite({ texture, anchor: 0 });
  const { width, height } = painter.canvas;
  const frame = new Rectangle(0, 0, texture.orig.width, texture.orig.height);
  const canvas = renderer.extract.canvas({ target, frame, resolution: width / frame.width });
  painter.drawImage(canvas as HTMLCanvasElement, 0, 0, width, height);
  target.destroy();
}
