/** SVG files, which a page's config often names. */
import { SVG_TYPE } from './picture.ts';
import { type ImageFile } from './write.ts';

/** Pixels. The size that a file states is made for a page: too small to be sharp, too large for a texture, or none. */
const SIDE = 256;

function withSide(root: string): string {
  const sides = ['width', 'height'].map(
    (name) => new RegExp(`\\s${name}\\s*=\\s*["']([\\d.]+)(?:px)?["']`).exec(root)?.[1],
  );
  const hasViewBox = /\sviewBox\b/.test(root);
  if (!hasViewBox && !sides.every(Boolean)) return root;
  // The libraries stretch it to the particle's shape.
  const own = ` width="${SIDE}" height="${SIDE}" preserveAspectRatio="none"${hasViewBox ? '' : ` viewBox="0 0 ${sides.join(' ')}"`}`;
  return root
    .replace(/\s(?:width|height|preserveAspectRatio)\s*=\s*(?:"[^"]*"|'[^']*')/g, '')
    .replace('<svg', `<svg${own}`);
}

function rewritten(bytes: Uint8Array, change: (text: string) => string): ImageFile {
  const text = change(new TextDecoder().decode(bytes));
  return { bytes: new TextEncoder().encode(text), type: SVG_TYPE, width: SIDE, height: SIDE };
}

export function sizeSvg({ bytes }: ImageFile): ImageFile {
  return rewritten(bytes, (text) => text.replace(/<svg\b[^<>]{0,4000}>/, withSide));
}

/** So that a tint gives it the particle's colour. */
export function whitenSvg({ bytes }: ImageFile): ImageFile {
  const colors =
    /((?:fill|stroke|color)\s?[=:]\s?["']?)(?:#[\da-f]{3,8}\b|(?:rgb|hsl)a?\([^()]{0,60}\)|currentColor)/gi;
  return rewritten(bytes, (text) => text.replace(colors, '$1#fff'));
}
