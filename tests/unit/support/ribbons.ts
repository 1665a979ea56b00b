import { poseSettings } from '../../../src/draw/drawers/appearance.ts';
import { NODE_SIZE, Node } from '../../../src/draw/drawers/ribbons/nodes.ts';
import { buildRibbons, visitRibbons } from '../../../src/draw/drawers/ribbons/ribbon-mesh.ts';
import { VERTEX_WORDS } from '../../../src/draw/drawers/ribbons/triangles.ts';

const FIELDS = Object.entries(Node);

/** What a layer would draw: each strip as its nodes, from its end to its head. */
export function stripsOf(simulation, index = 0) {
  simulation.settleEmitters();
  const frame = simulation.frames[index];
  const strips: Record<string, number>[][] = [];
  visitRibbons(frame, poseSettings(frame), ({ values }, from, to) => {
    function nodeAt(at) {
      const node = {};
      for (const [name, field] of FIELDS) node[name] = values[at + field];
      return node;
    }
    strips.push(Array.from({ length: (to - from) / NODE_SIZE }, (_, node) => nodeAt(from + node * NODE_SIZE)));
  });
  return strips;
}

export const stretchesOf = (strip) =>
  strip.slice(1).map((node, before) => Math.hypot(node.x - strip[before].x, node.y - strip[before].y));

export const lengthOf = (strip) => stretchesOf(strip).reduce((sum, length) => sum + length, 0);

/** The longest way from one node to the next, in any strip. */
export const longestStretch = (simulation, index = 0) =>
  Math.max(0, ...stripsOf(simulation, index).flatMap(stretchesOf));

/** The first layer's triangles, each as three corners. */
export function trianglesOf(simulation) {
  const [frame] = simulation.frames;
  const { floats, indices, indexCount } = buildRibbons(frame, poseSettings(frame), 1);
  const cornerAt = (at) => [floats[indices[at] * VERTEX_WORDS], floats[indices[at] * VERTEX_WORDS + 1]];
  return Array.from({ length: indexCount / 3 }, (_, triangle) => [0, 1, 2].map((at) => cornerAt(triangle * 3 + at)));
}

const sideOf = (a, b, x, y) => Math.sign((b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]));

/** How many triangles cover a point. */
export function coverOf(triangles, x, y) {
  let cover = 0;
  for (const t of triangles)
    if (Math.abs(sideOf(t[0], t[1], x, y) + sideOf(t[1], t[2], x, y) + sideOf(t[2], t[0], x, y)) === 3) cover++;
  return cover;
}
