import { EffectError } from '../../effect/error.ts';
import { LIMITS } from '../../effect/limits.ts';
import { formatCount, quote } from '../../effect/messages.ts';
import type { ImageEntry } from '../../effect/schema/images.ts';
import { type Picture, platform } from './canvas.ts';
import { PATIENCE_SECONDS } from './patience.ts';
import { paintText } from './text.ts';

/** Loads an entry of a document's `images`. Its size is checked before its pixels are decoded. */
export function loadImage(name: string, address: ImageEntry): Promise<Picture> {
  if (typeof address !== 'string') return paintText(address);
  const path = `images[${quote(name)}]`;
  if (address === '')
    return Promise.reject(new EffectError(path, 'it has no address, and no texture was given for it.'));
  let timer: ReturnType<typeof setTimeout> | undefined;
  return new Promise<Picture>((resolve, reject) => {
    const image = new Image();
    const giveUp = (): void => {
      reject(new EffectError(path, `${quote(address)} did not arrive in ${PATIENCE_SECONDS} s.`));
      image.src = '';
    };
    if (!address.startsWith('data:')) timer = setTimeout(giveUp, PATIENCE_SECONDS * 1000);
    image.crossOrigin = 'anonymous';
    image.addEventListener('load', () => {
      const { naturalWidth: width, naturalHeight: height } = image;
      if (Math.min(width, height) > 0 && Math.max(width, height) <= LIMITS.imageSide)
        resolve({ image, x: 0, y: 0, width, height, isCrisp: platform.isCrispByDefault() });
      else
        reject(
          new EffectError(
            path,
            `the image is ${width} × ${height} pixels, expected 1 to ${formatCount(LIMITS.imageSide)} on each side.`,
          ),
        );
    });
    image.addEventListener('error', () => {
      const cause = address.startsWith('data:')
        ? 'the embedded data is damaged, or not an image that this browser reads'
        : `${quote(address)} is missing, not an image, or on another site that does not allow its use (CORS)`;
      reject(new EffectError(path, `${cause}.`));
    });
    image.src = address;
  }).finally(() => clearTimeout(timer));
}
