/** Brings images into a document, and checks those that come with one. */
import { EffectError } from '../../../effect/error.ts';
import { LIMITS } from '../../../effect/limits.ts';
import { formatCount, quote } from '../../../effect/messages.ts';
import type { Effect } from '../../../effect/schema/document.ts';
import type * as Pictures from '../../../formats/images/picture.ts';
import { createPainter, type Picture } from '../../../pixi/textures/canvas.ts';
import { loadImage } from '../../../pixi/textures/images.ts';
import { STUDIO_LIMITS } from '../limits.ts';
import { isRemote, isUnknownDrawing } from './addresses.ts';
import { megabytes, readUpTo, toBinaryText } from './bytes.ts';

/** What a browser can draw, beyond what the importers read. */
const SIGNATURES: [RegExp, string][] = [
  [/^BM/, 'image/bmp'],
  [/^(\xef\xbb\xbf)?\s*(?=<).*<svg[\s>]/s, 'image/svg+xml'],
];
/** Base64 takes four characters for three bytes. */
const LARGEST_IMAGE_BYTES = (LIMITS.documentSize * 3) / 4;
/** Pixels on the longer side of an SVG, once it is a texture. */
const DRAWING_SIDE = 512;
const BUILT_IN = { width: 128, height: 128 };
const FETCH_TIMEOUT = 20_000;

const loadPictures = (): Promise<typeof Pictures> => import('../../../formats/images/picture.ts');

/** The kind of image, by content: a file's name and stated type are often wrong. */
export async function imageType(bytes: Uint8Array): Promise<string | undefined> {
  const { isTiff, peekPicture } = await loadPictures();
  const type = isTiff(bytes) ? 'tiff' : peekPicture(bytes)?.type;
  return type ? `image/${type}` : browserOnlyType(bytes);
}

export function browserOnlyType(bytes: Uint8Array): string | undefined {
  const head = toBinaryText(bytes.subarray(0, 1024));
  return SIGNATURES.find(([signature]) => signature.test(head))?.[1];
}

export function redraw({ image, width, height }: Picture, scale: number, type: string): string {
  const painter = createPainter(Math.ceil(width * scale), Math.ceil(height * scale));
  painter.drawImage(image, 0, 0, painter.canvas.width, painter.canvas.height);
  return painter.canvas.toDataURL(type, 0.85);
}

/** An image file as a data URL that is known to load. */
export async function embedImage(name: string, bytes: Uint8Array): Promise<string> {
  const type = await imageType(bytes);
  if (!type) throw new EffectError('', 'It is damaged, or not a PNG, JPEG, WebP, GIF, AVIF, TIFF, BMP or SVG image.');
  if (bytes.length > LARGEST_IMAGE_BYTES)
    throw new EffectError(
      '',
      `It is ${megabytes(bytes.length)}, and an image may be up to ${megabytes(LARGEST_IMAGE_BYTES)}.`,
    );
  const { readPicture, toDataUrl } = await loadPictures();
  // Few browsers show a TIFF, so it becomes a PNG.
  if (type === 'image/tiff') return toDataUrl(readPicture(bytes));
  const address = `data:${type};base64,${btoa(toBinaryText(bytes))}`;
  const picture = await loadImage(name, address);
  if (isUnknownDrawing(address))
    return redraw(picture, DRAWING_SIDE / Math.max(picture.width, picture.height), 'image/png');
  await checkWhole(name, picture);
  return address;
}

/** An image file that is known to load, in a form that the importers read. */
export async function plainImage(name: string, bytes: Uint8Array): Promise<Uint8Array> {
  const address = await embedImage(name, bytes);
  if (!browserOnlyType(bytes)) return bytes;
  const { readEmbedded } = await loadPictures();
  return readEmbedded(redraw(await loadImage(name, address), 1, 'image/png')).bytes;
}

/** An image that is cut short still loads, as far as it goes. Only a full decoding tells. */
async function checkWhole(name: string, { image }: Picture): Promise<void> {
  const bitmap = await createImageBitmap(image).catch(() => {
    throw new EffectError(`images[${quote(name)}]`, 'the image is damaged or cut short.');
  });
  bitmap.close();
}

/** Fetches an image that the user has agreed to load, without cookies or a referrer. */
export async function fetchImage(name: string, address: string): Promise<string> {
  const refuse = (cause: string): never => {
    throw new EffectError('', `${quote(address)} ${cause}.`);
  };
  const options = {
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
    signal: AbortSignal.timeout(FETCH_TIMEOUT),
  } as const;
  const response = await fetch(address, options).catch(() =>
    refuse('did not answer, or its site does not allow its use (CORS)'),
  );
  if (!response.ok || !response.body) return refuse(`answered with status ${response.status}`);
  const bytes = await readUpTo(response.body, LARGEST_IMAGE_BYTES);
  return embedImage(name, bytes ?? refuse(`is larger than ${megabytes(LARGEST_IMAGE_BYTES)}`));
}

/** Refuses an effect whose embedded images are broken or too large. No pixel is decoded before all sizes have passed. */
export async function checkImages({ images, layers }: Effect): Promise<void> {
  const sizes = new Map<string, Picture>();
  for (const [name, address] of Object.entries(images))
    if (!isRemote(address) && !isUnknownDrawing(address)) sizes.set(name, await loadImage(name, address));

  // Layers that differ in their textures or their sheet each get an atlas, whose cells fit the largest picture.
  const atlases = new Map<string, number>();
  for (const { look } of layers) {
    const cells = look.texture.map((name) => sizes.get(name) ?? BUILT_IN);
    const cell = Math.max(...cells.map(({ width }) => width)) * Math.max(...cells.map(({ height }) => height));
    atlases.set(JSON.stringify([look.texture, look.sheet]), Math.min(cell * cells.length, LIMITS.imageSide ** 2));
  }
  const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);
  const pixels = Math.max(
    sum([...atlases.values()]),
    sum([...sizes.values()].map(({ width, height }) => width * height)),
  );
  if (pixels > STUDIO_LIMITS.imagePixels) {
    const limit = formatCount(STUDIO_LIMITS.imagePixels);
    throw new EffectError('images', `they take ${formatCount(pixels)} pixels in all, and the limit is ${limit}.`);
  }
  for (const [name, picture] of sizes) await checkWhole(name, picture);
}
