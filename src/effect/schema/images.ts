import { LIMITS } from '../limits.ts';
import { group, number, table, text, textOr } from '../param.ts';

export const fontFields = {
  font: text('sans-serif', 'A CSS font family.'),
  weight: number(800, { unit: '', limits: [1, 1000], slider: [100, 900], whole: true }, 'The CSS font weight.'),
};

export const textPictureParam = group('Text or emoji as a picture, white where it has no colours of its own.', {
  text: text('Text', 'What it says. A line break starts a new line.', 500),
  ...fontFields,
  size: number(
    96,
    { unit: 'px', limits: [1, 1024], slider: [8, 256], whole: true },
    { label: 'Font size', description: 'How large it is painted. Raise it for a picture that is drawn larger.' },
  ),
});

export const imagesParam = table(
  textOr(text('', 'A data URL or an address.', LIMITS.documentSize), textPictureParam),
  LIMITS.images,
  'Your own pictures, by name: each a data URL, an address, or a text.',
);

export type TextPicture = typeof textPictureParam.default;
/** An entry of `images`. */
export type ImageEntry = string | TextPicture;

/** Empty for a text, which has none. */
export const addressOf = (image: ImageEntry): string => (typeof image === 'string' ? image : '');

/** The same for two entries that give the same picture. An address, which may be megabytes long, is not copied. */
export const imageKey = (image: ImageEntry): string => (typeof image === 'string' ? image : JSON.stringify(image));

/** The images with each address replaced. Texts stay as they are. */
export function mapAddresses(
  images: Record<string, ImageEntry>,
  replace: (address: string) => string,
): Record<string, ImageEntry> {
  const entries = Object.entries(images);
  return Object.fromEntries(entries.map(([name, image]) => [name, typeof image === 'string' ? replace(image) : image]));
}
