/** Completes a look's plan with what only its pictures can tell: their proportions, sizes and anchors. */
import { TABLE_SIZE } from '../../math/curve.ts';
import type { Pair } from '../../math/scalar.ts';
import type { Look } from '../schema/document.ts';
import { type LookPlan, LookRow } from './look.ts';

export interface PictureShape {
  /** As large as a Sprite would draw it. */
  size: Pair;
  anchor?: Pair;
  isText?: boolean;
}

/** A picture's size at scale 1. The pictures of one flipbook are scaled alike, so that it does not jitter. */
export function fittedSize({ fit, size }: Look, picture: PictureShape, flipbook: PictureShape[] = [picture]): Pair {
  if (fit === 'own') return picture.size;
  if (fit === 'stretch' || (fit === 'auto' && !picture.isText)) return size;
  const scale = Math.min(...flipbook.map(({ size: [width, height] }) => Math.min(size[0] / width, size[1] / height)));
  return [picture.size[0] * scale, picture.size[1] * scale];
}

export function fitLook(plan: LookPlan, look: Look, pictures: PictureShape[]): LookPlan {
  const { frames } = look.flipbook;
  const entries = pictures.map((picture, index) => {
    const first = index - (index % frames);
    const anchor = look.anchor === 'auto' ? (picture.anchor ?? [0.5, 0.5]) : look.anchor;
    return [...fittedSize(look, picture, pictures.slice(first, first + frames)), ...anchor];
  });
  const [width, height, anchorX, anchorY] = entries[0];
  const picturesDiffer = entries.some((entry) => entry.some((value, at) => value !== entries[0][at]));
  const isAnchored = entries.some(([, , x, y]) => x !== 0.5 || y !== 0.5);
  // Erosion reads the sizes too, to keep its holes round.
  const needsRow = picturesDiffer || plan.erodes;
  const table = needsRow ? plan.table.slice() : plan.table;
  if (needsRow) table.set(entries.flat(), LookRow.pictures * TABLE_SIZE * 4);
  return { ...plan, table, width, height, anchorX, anchorY, isAnchored, picturesDiffer };
}

/** An eroding look's pictures: each one's sides, as shares of the longer. */
export function proportionsOf({ table }: LookPlan, pictures: number): Pair[] {
  return Array.from({ length: pictures }, (_, picture) => {
    const [width, height] = table.subarray((LookRow.pictures * TABLE_SIZE + picture) * 4);
    const longer = Math.max(width, height, 1e-6);
    return [width / longer, height / longer];
  });
}
