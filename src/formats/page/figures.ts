/** Paints circles, polygons and stars that no built-in texture matches, with any outline. */
import { hexToRgba, type Rgba } from '../../math/color.ts';
import { clamp, type Pair, TAU } from '../../math/scalar.ts';
import { toDataUrl, toPng } from '../images/write.ts';

/** Lengths are in particle radii. */
export interface Figure {
  /** 0 is a circle. */
  sides: number;
  /** From the centre to a corner. */
  reach: number;
  /** A star's inner corners, as a share of `reach`. */
  inset?: number;
  /** Turns from upright, where one corner is at the top. */
  turn: number;
  isHollow?: boolean;
}

export interface Paint {
  fill: string;
  fillAlpha: number;
  outline: string;
  outlineWidth: number;
}

/** From the figure's edge, negative inside. The point is folded into the half sector between a corner and the next dip. */
function distanceTo({ sides, reach, inset, turn }: Figure, [x, y]: Pair): number {
  const length = Math.hypot(x, y);
  if (sides === 0) return length - reach;
  const half = TAU / sides / 2;
  const around = Math.atan2(x, -y) - turn * TAU;
  const angle = Math.abs(around - 2 * half * Math.round(around / (2 * half)));
  const dip = reach * (inset ?? Math.cos(half));
  const [edgeX, edgeY] = [dip * Math.cos(half) - reach, dip * Math.sin(half)];
  const [fromX, fromY] = [length * Math.cos(angle) - reach, length * Math.sin(angle)];
  const along = clamp((fromX * edgeX + fromY * edgeY) / (edgeX ** 2 + edgeY ** 2), 0, 1);
  return Math.hypot(fromX - edgeX * along, fromY - edgeY * along) * Math.sign(fromX * edgeY - fromY * edgeX);
}

/** RGBA, `side` pixels wide, which reaches `frame` radii from its centre. */
export function paintPixels(
  figure: Figure,
  frame: number,
  side: number,
  { fill, fillAlpha, outline, outlineWidth }: Paint,
): Uint8Array {
  const data = new Uint8Array(side * side * 4);
  const pixel = (2 * frame) / side;
  const [inner, outer]: Rgba[] = [hexToRgba(fill), hexToRgba(outline)];
  for (let at = 0; at < side * side; at++) {
    const place = [at % side, Math.floor(at / side)].map((index) => (index + 0.5) * pixel - frame) as Pair;
    const distance = distanceTo(figure, place);
    const filled = figure.isHollow ? 0 : clamp(0.5 - distance / pixel, 0, 1) * fillAlpha;
    const line = outlineWidth > 0 ? clamp(0.5 + (outlineWidth / 2 - Math.abs(distance)) / pixel, 0, 1) : 0;
    // The fill lies over the line, as the libraries draw them.
    const alpha = filled + line * (1 - filled);
    const share = alpha > 0 ? filled / alpha : Number(outlineWidth === 0);
    for (let channel = 0; channel < 3; channel++)
      data[at * 4 + channel] = Math.round(255 * (inner[channel] * share + outer[channel] * (1 - share)));
    data[at * 4 + 3] = Math.round(255 * alpha);
  }
  return data;
}

/** The same as a PNG's data URL. */
export function paintFigure(figure: Figure, frame: number, side: number, paint: Paint): string {
  return toDataUrl(toPng({ width: side, height: side, data: paintPixels(figure, frame, side, paint) }, {}));
}
