/**
 * Puts joints on a curve through a strip's nodes, as few as look smooth. Each stretch is a cubic. Its slope at a node is
 * the way from the node before to the node after, over the path between them, so it is short at a sharp corner and
 * the curve cannot overshoot.
 */
import { distanceBetween, NODE_SIZE, Node, type Nodes } from './nodes.ts';

/** Pixels of the screen by which a straight edge may miss the curve that it stands for. */
export const TOLERANCE = 0.2;
/** The joints that a whole strip needs to show its width and colour along it. */
export const JOINTS_ALONG = 32;
const MOST_PIECES = 32;
/** Pixels. Nodes nearer than this have no direction between them. */
const SAME_PLACE = 1e-3;

export interface CurveOptions {
  isSmooth: boolean;
  isShaped: boolean;
  /** The screen's pixels in one of the layer's. */
  zoom: number;
}

/** Of nodes in one place the newest stays. Returns the new `to`. */
function dropRepeats({ values }: Nodes, from: number, to: number): number {
  let end = from + NODE_SIZE;
  for (let at = end; at < to; at += NODE_SIZE) {
    if (distanceBetween(values, end - NODE_SIZE, at) >= SAME_PLACE) end += NODE_SIZE;
    if (end - NODE_SIZE !== at) values.copyWithin(end - NODE_SIZE, at, at + NODE_SIZE);
  }
  return end;
}

/** Fills `joints` from the nodes [from, to), which it may change. */
export function traceCurve(
  joints: Nodes,
  nodes: Nodes,
  from: number,
  to: number,
  { isSmooth, isShaped, zoom }: CurveOptions,
): void {
  const { values } = nodes;
  const last = dropRepeats(nodes, from, to) - NODE_SIZE;
  joints.end = 0;
  let lengthBefore = 0;
  let length = from < last ? distanceBetween(values, from, from + NODE_SIZE) : 0;
  for (let start = from; start < last; start += NODE_SIZE) {
    const end = start + NODE_SIZE;
    const before = Math.max(from, start - NODE_SIZE);
    const after = Math.min(last, end + NODE_SIZE);
    const lengthAfter = distanceBetween(values, end, after);
    const wayX = values[end] - values[start];
    const wayY = values[end + 1] - values[start + 1];
    // How the slopes at the two ends differ from the straight way.
    const leaving = length / (lengthBefore + length);
    const arriving = length / (length + lengthAfter);
    const leavingX = isSmooth ? (values[end] - values[before]) * leaving - wayX : 0;
    const leavingY = isSmooth ? (values[end + 1] - values[before + 1]) * leaving - wayY : 0;
    const arrivingX = isSmooth ? (values[after] - values[start]) * arriving - wayX : 0;
    const arrivingY = isSmooth ? (values[after + 1] - values[start + 1]) * arriving - wayY : 0;
    // A cubic leaves the straight way by an eighth of this, and each of n pieces by 1 / n² of that.
    const bulge =
      (Math.abs(leavingX * wayY - leavingY * wayX) + Math.abs(arrivingX * wayY - arrivingY * wayX)) / length;
    const forShape = isShaped ? (values[start + Node.along] - values[end + Node.along]) * JOINTS_ALONG : 0;
    const pieces = Math.min(MOST_PIECES, Math.ceil(Math.max(Math.sqrt((bulge * zoom) / (8 * TOLERANCE)), forShape)));
    joints.copy(values, start);
    for (let piece = 1; piece < pieces; piece++) {
      const share = piece / pieces;
      const at = joints.copy(values, start);
      joints.mix(at, values, end, share);
      joints.values[at + Node.x] += share * (1 - share) * (leavingX * (1 - share) - arrivingX * share);
      joints.values[at + Node.y] += share * (1 - share) * (leavingY * (1 - share) - arrivingY * share);
    }
    lengthBefore = length;
    length = lengthAfter;
  }
  joints.copy(values, last);
}
