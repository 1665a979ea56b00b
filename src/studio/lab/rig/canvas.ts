export interface Canvas {
  /** In the canvas's own pixels. */
  width: number;
  height: number;
  pixelRatio: number;
}

/** A side may differ by this share, which changes a limit far less than chance does. */
const TOLERANCE = 0.02;

/** Whether what was measured on one holds on the other. */
export function isAlike(one: Canvas, other: Canvas): boolean {
  const isNear = (side: keyof Canvas): boolean => Math.abs(one[side] / other[side] - 1) <= TOLERANCE;
  return isNear('width') && isNear('height') && isNear('pixelRatio');
}
