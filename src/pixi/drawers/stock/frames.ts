import { Rectangle, Texture } from 'pixi.js';
import type { Atlas } from '../../textures/atlas.ts';

/** An atlas's pictures, by the pose's `picture`. Destroy them without their source, which the atlas owns. */
export function frameTextures({ source, frames, columns, cellWidth, cellHeight }: Atlas): Texture[] {
  // Half a texel on each side keeps the neighbours out, as in the shader.
  const inset = (side: number): number => (frames > 1 ? Math.min(0.5, side / 4) : 0);
  const [insetX, insetY] = [inset(cellWidth), inset(cellHeight)];
  return Array.from({ length: frames }, (_, index) => {
    const x = (index % columns) * cellWidth + insetX;
    const y = Math.floor(index / columns) * cellHeight + insetY;
    return new Texture({ source, frame: new Rectangle(x, y, cellWidth - 2 * insetX, cellHeight - 2 * insetY) });
  });
}
