/** The drawing of ribbons starts here. It is loaded only for an effect that has them. */
import { LookRow } from '../../../effect/plan/look.ts';
import { TABLE_SIZE } from '../../../math/curve.ts';
import type { Frame } from '../../../sim/frame.ts';
import type { PoseSettings } from '../../../sim/kernels/pose.ts';
import { NODE_SIZE, Node } from './nodes.ts';
import { buildRibbons, visitRibbons } from './ribbon-mesh.ts';
import { VERTEX_WORDS, Vertex } from './triangles.ts';

export { StripDrawer } from './strip-drawer.ts';
export { TailDrawer } from './tail-drawer.ts';

type Bounds = Record<'minX' | 'minY' | 'maxX' | 'maxY', number>;

function include(bounds: Bounds, x: number, y: number, margin: number): void {
  if (x - margin < bounds.minX) bounds.minX = x - margin;
  if (y - margin < bounds.minY) bounds.minY = y - margin;
  if (x + margin > bounds.maxX) bounds.maxX = x + margin;
  if (y + margin > bounds.maxY) bounds.maxY = y + margin;
}

export function measureRibbons(frame: Frame, bounds: Bounds, pose: PoseSettings): void {
  const { tails } = frame;
  if (!tails) {
    const { floats, vertexCount } = buildRibbons(frame, pose, 1);
    for (let at = 0; at < vertexCount * VERTEX_WORDS; at += VERTEX_WORDS)
      include(bounds, floats[at + Vertex.x], floats[at + Vertex.y], 0);
    return;
  }
  let widest = 0;
  for (let entry = 0; entry < TABLE_SIZE; entry++)
    widest = Math.max(widest, pose.look.table[(LookRow.scale * TABLE_SIZE + entry) * 4 + 3]);
  const { bulge } = tails;
  // The point of a corner is at most a whole width from the knot.
  visitRibbons(frame, pose, ({ values }, from, to) => {
    for (let at = from; at < to; at += NODE_SIZE)
      include(bounds, values[at + Node.x], values[at + Node.y], 2 * widest * values[at + Node.half] + bulge);
  });
}
