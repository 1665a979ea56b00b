/** Finds a layer's tails on the CPU, as they are at the drawn moment. `tail-shader.ts` finds the same on the GPU. */
import { stepX, stepY } from '../../../math/step-code.ts';
import { type Frame, poseChunks } from '../../../sim/frame.ts';
import type { PoseSettings } from '../../../sim/kernels/pose.ts';
import { Knot, Slice, type Tails } from '../../../sim/ribbons/tails.ts';
import { NODE_SIZE, Node, Nodes, type StripStyle, type StripVisitor } from './nodes.ts';
import { takePose } from './ribbon-pose.ts';

/** Scratch for every layer: a pose for each slot, and the tail in hand. */
const posed = new Nodes();
const tail = new Nodes();
const styles: StripStyle[] = [];

export function visitTails(frame: Frame, pose: PoseSettings, tails: Tails, visit: StripVisitor): void {
  const { columns } = tails.store;
  posed.end = 0;
  poseChunks({ store: tails.store, moment: frame.moment }, pose, false, (count) => {
    for (let i = 0; i < count; i++) {
      const at = posed.add();
      takePose(posed.values, at, columns, i, pose.look.erodes);
      if (columns.shown[i] === 0) posed.values[at + Node.alpha] = -1;
      const style = (styles[at / NODE_SIZE] ??= { picture: 0, pattern: 0, edgeColor: 0 });
      style.picture = columns.picture[i];
      style.pattern = columns.pattern[i];
      style.edgeColor = columns.edgeColor[i];
    }
  });
  const isReversed = frame.plan.source.look.onTop === 'oldest';
  for (let rank = 0; rank < tails.count; rank++) {
    const slot = columns.order[isReversed ? tails.count - 1 - rank : rank];
    const isShown = posed.values[slot * NODE_SIZE + Node.alpha] >= 0;
    if (isShown && traceTail(tails, slot, frame.moment.lag)) visit(tail, 0, tail.end, styles[slot]);
  }
}

/** Fills `tail`. Returns false if there is nothing of it at the drawn moment. */
function traceTail(tails: Tails, slot: number, lag: number): boolean {
  const { knots, phase } = tails;
  const { interval, length, tile } = tails.plan;
  const seenAgo = tails.since(Slice.head, slot);
  const startAgo = tails.since(Slice.start, slot);
  const headAgo = Math.max(lag, seenAgo);
  const endAgo = Math.min(startAgo, lag + length);
  if (headAgo > endAgo) return false;

  tail.end = 0;
  const oldest = Math.ceil((endAgo - phase) / interval);
  for (let back = oldest; back === oldest || phase + back * interval > headAgo; back--) {
    const ago = phase + back * interval;
    addKnot(
      tails,
      slot,
      ago >= startAgo ? Slice.start : Slice.samples + tails.ringPlace(back),
      Math.min(ago, startAgo),
    );
  }
  const head = addKnot(tails, slot, Slice.head, headAgo);
  const { values } = tail;
  const frame = tails.at(Slice.frame, slot);
  const step = tails.store.columns.step[slot];
  const backX = (stepX(step) - knots[frame + 2]) * (headAgo - seenAgo);
  const backY = (stepY(step) - knots[frame + 3]) * (headAgo - seenAgo);
  values[head + Node.x] -= backX;
  values[head + Node.y] -= backY;
  values[head + Node.u] -= Math.sqrt(backX * backX + backY * backY);
  const past = values[Node.age] - endAgo;
  if (past > 0) tail.mix(0, values, NODE_SIZE, past / (values[Node.age] - values[NODE_SIZE + Node.age]));

  const period = tile * (tails.store.columns.scale[slot] ?? 1);
  const wholeTiles = Math.floor(values[Node.u] / period);
  for (let at = 0; at < tail.end; at += NODE_SIZE) {
    const along = Math.max(0, values[at + Node.age] - lag) / Math.max(endAgo - lag, 1e-6);
    values[at + Node.x] += knots[frame] - knots[frame + 2] * lag;
    values[at + Node.y] += knots[frame + 1] - knots[frame + 3] * lag;
    values[at + Node.along] = along;
    values[at + Node.u] = tile > 0 ? values[at + Node.u] / period - wholeTiles : 1 - along;
  }
  return true;
}

function addKnot(tails: Tails, slot: number, slice: number, ago: number): number {
  const at = tail.copy(posed.values, slot * NODE_SIZE);
  const knot = tails.at(slice, slot);
  const { values } = tail;
  values[at + Node.x] = tails.knots[knot + Knot.x];
  values[at + Node.y] = tails.knots[knot + Knot.y];
  values[at + Node.u] = tails.knots[knot + Knot.mileage];
  values[at + Node.age] = ago;
  return at;
}
