/** What the drawers need of whoever owns a WebGL2 context: a Pixi renderer, or the element. */

export interface Surface {
  /** Null once its owner has been destroyed. */
  readonly gl: WebGL2RenderingContext | null;
  /** `work` may use any program, vertex array and array texture. */
  borrow(work: () => void): void;
  /** As `borrow`, for work that also binds a framebuffer and sets the viewport. It starts with no blending or scissor. */
  borrowTarget(work: () => void): void;
}

/** Where one layer is drawn on a surface. */
export interface Spot {
  readonly surface: Surface;
  /** The screen's pixels in one of the layer's. */
  readonly zoom: number;
  readonly viewport: { width: number; height: number };
  /** Corners go to whole pixels. */
  readonly roundsPixels: boolean;
  /** Sets the layer's blending, and writes `View` for it. */
  enter(view: Float32Array): void;
}

/** The vectors of `uView`. */
export const View = {
  /** From the layer to clip space: a, b, c, d. */
  matrix: 0,
  /** Its tx and ty, and then the target's pixels in a unit of clip space, across and down. */
  shift: 1,
  /** The ancestors' tint and alpha, premultiplied. */
  tint: 2,
} as const;
