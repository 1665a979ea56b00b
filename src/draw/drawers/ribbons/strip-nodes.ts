/** Finds the strips through a layer's particles, as they are at the drawn moment. */
import type { RibbonPlan } from '../../../effect/plan/ribbon.ts';
import { RIBBON_LIMITS } from '../../../effect/schema/ribbon.ts';
import { HUGE } from '../../../math/kernel-language.ts';
import { hash, unitOf } from '../../../math/random.ts';
import { type Frame, poseChunks } from '../../../sim/frame.ts';
import type { PoseSettings } from '../../../sim/kernels/pose.ts';
import { pose as poseKernel } from '../../../sim/kernels.generated.ts';
import { distanceBetween, NODE_SIZE, Node, Nodes, type StripStyle, type StripVisitor } from './nodes.ts';
import { takePose } from './ribbon-pose.ts';

/** Scratch for every layer: a node for each slot, the strip in hand, and one side of a wrap. */
const posed = new Nodes();
const strip = new Nodes();
const piece = new Nodes();
const style: StripStyle = { picture: 0, pattern: 0, edgeColor: 0 };
/** For each slot, the next of its strip. */
let following = new Int32Array(0);
const slots: number[] = [];

export function visitStrips(frame: Frame, pose: PoseSettings, ribbon: RibbonPlan, visit: StripVisitor): void {
  const { knot, born } = frame.store.columns;
  const { plan, moment } = frame;
  const { modes, obstacles } = plan.contacts;
  const respawns = modes.includes('respawn');
  const diesYoung = respawns || modes.includes('kill') || obstacles.some(({ mode }) => mode === 'kill');
  poseAll(frame, pose);
  for (const first of findFirsts(frame)) {
    slots.length = 0;
    for (let slot = first; slot >= 0; slot = following[slot]) slots.push(slot);
    // One that is born again keeps its slot.
    if (respawns) slots.sort((one, other) => knot[one] - knot[other]);
    let from = 0;
    for (let to = 1; to <= slots.length; to++) {
      // A strip joins across particles that died of age, and is cut where an edge or an obstacle killed any.
      const older = slots[to - 1];
      const isCut =
        to === slots.length ||
        (diesYoung && knot[slots[to]] > knot[older] + 1 && moment.now - born[older] < plan.launch.life.min);
      if (!isCut) continue;
      visitRun(frame, pose, ribbon, from, to, visit);
      from = to;
    }
  }
}

function poseAll(frame: Frame, pose: PoseSettings): void {
  const { columns } = frame.store;
  const { centreX, centreY, born, life, mileage } = columns;
  const now = frame.moment.now - frame.moment.lag;
  let slot = 0;
  posed.end = 0;
  poseChunks(frame, pose, false, (count) => {
    for (let i = 0; i < count && slot < mostSlots(frame); i++, slot++) {
      const at = posed.add();
      const { values } = posed;
      takePose(values, at, columns, i, pose.look.erodes);
      values[at + Node.x] = centreX[i];
      values[at + Node.y] = centreY[i];
      values[at + Node.u] = mileage[slot];
      values[at + Node.age] = now - born[slot];
      values[at + Node.left] = Math.min(life[slot], HUGE) - (now - born[slot]);
    }
  });
}

function mostSlots({ store }: Frame): number {
  return Math.min(store.used, RIBBON_LIMITS.stripParticles + store.dead);
}

/** Fills `following`, and returns each strip's first slot, back to front. */
function findFirsts(frame: Frame): number[] {
  const { store, plan } = frame;
  const { strip: numbers } = store.columns;
  if (following.length < store.used) following = new Int32Array(store.slots);
  const firsts = new Map<number, number>();
  for (let slot = mostSlots(frame) - 1; slot >= 0; slot--) {
    if (!store.isAlive(slot)) continue;
    following[slot] = firsts.get(numbers[slot]) ?? -1;
    firsts.set(numbers[slot], slot);
  }
  const way = plan.source.look.onTop === 'oldest' ? -1 : 1;
  return [...firsts.values()].sort((one, other) => (numbers[one] - numbers[other]) * way);
}

/** The strip through `slots` [from, to). */
function visitRun(
  frame: Frame,
  pose: PoseSettings,
  ribbon: RibbonPlan,
  from: number,
  to: number,
  visit: StripVisitor,
): void {
  strip.end = 0;
  for (let index = from; index < to; index++) strip.copy(posed.values, slots[index] * NODE_SIZE);
  if (to === slots.length) reachOn(frame, pose, slots[to - 1]);
  const hasWraps = undoWraps(frame);
  cutAtPresent();
  const start = drawInEnd();
  if (strip.end - start < 2 * NODE_SIZE) return;
  measureAlong(start, ribbon.tile, frame.store.columns.scale[slots[from]] ?? 1);
  findStyle(frame, pose, slots[from]);
  if (hasWraps) visitPieces(start, visit);
  else visit(strip, start, strip.end, style);
}

/** Adds a node where the strip's source was last seen, which looks as its newest particle would if it were born there. */
function reachOn({ store, moment }: Frame, pose: PoseSettings, slot: number): void {
  const { reachX, reachY, reachTime } = store.columns;
  if (reachTime[slot] < 0) return;
  const at = strip.copy(strip.values, strip.end - NODE_SIZE);
  const { values } = strip;
  poseKernel.runScalar(store, pose, { ...moment, now: moment.now - reachTime[slot] }, slot, slot + 1);
  takePose(values, at, store.columns, 0, pose.look.erodes);
  values[at + Node.x] += reachX[slot];
  values[at + Node.y] += reachY[slot];
  values[at + Node.u] += Math.hypot(reachX[slot], reachY[slot]) / (store.columns.scale[slot] ?? 1);
  values[at + Node.age] -= reachTime[slot];
  values[at + Node.left] += reachTime[slot];
}

/** Puts each node beside the one before, as if the world went on. Returns whether any had to move. */
function undoWraps({ plan: { contacts }, walls }: Frame): boolean {
  const { values } = strip;
  let hasMoved = false;
  for (let axis = 0; axis < 2; axis++) {
    const wraps = contacts.modes[axis] === 'wrap' || contacts.modes[axis + 2] === 'wrap';
    const span = Math.max(1, axis ? walls.bottom - walls.top : walls.right - walls.left);
    for (let at = NODE_SIZE; wraps && at < strip.end; at += NODE_SIZE) {
      const shift = Math.round((values[at - NODE_SIZE + axis] - values[at + axis]) / span) * span;
      values[at + axis] += shift;
      values[at + Node.shiftX + axis] = shift;
      hasMoved ||= shift !== 0;
    }
  }
  return hasMoved;
}

/** The drawn moment is before the end of the tick, so the head is somewhere between two births. */
function cutAtPresent(): void {
  const { values } = strip;
  for (let at = strip.end - NODE_SIZE; at >= 0 && values[at + Node.age] < 0; at -= NODE_SIZE) {
    const age = values[at + Node.age];
    const older = at > 0 ? values[at - NODE_SIZE + Node.age] : 0;
    if (older > 0) strip.mix(at, values, at - NODE_SIZE, age / (age - older));
    else strip.end = at;
  }
}

/** The end slides to the next node before the oldest dies, so that it never jumps. Returns where the strip then starts. */
function drawInEnd(): number {
  const { values, end } = strip;
  const gap = values[Node.age] - values[NODE_SIZE + Node.age];
  if (end < 2 * NODE_SIZE || gap <= 0) return 0;
  // A particle is last drawn up to a tick before its death.
  const margin = Math.min(1 + gap, (values[Node.age] + values[Node.left]) / 2);
  for (let at = 0; at + NODE_SIZE < end; at += NODE_SIZE) {
    const left = values[at + Node.left];
    const next = values[at + NODE_SIZE + Node.left];
    if (left >= margin || next <= left) return at;
    if (next <= margin) continue;
    strip.mix(at, values, at + NODE_SIZE, (margin - left) / (next - left));
    return at;
  }
  return end;
}

/** Tiles start from the mileage of the oldest node, which is in its `u`, so that they stay put on the ground. */
function measureAlong(start: number, tile: number, scale: number): void {
  const { values, end } = strip;
  const mileage = values[start + Node.u];
  let length = 0;
  for (let at = start; at < end; at += NODE_SIZE) {
    if (at > start) length += distanceBetween(values, at - NODE_SIZE, at);
    values[at + Node.u] = length;
  }
  for (let at = start; at < end; at += NODE_SIZE) {
    const gone = values[at + Node.u];
    const share = length > 0 ? gone / length : 1;
    values[at + Node.along] = 1 - share;
    values[at + Node.u] = tile > 0 ? ((mileage % tile) + gone / scale) / tile : share;
  }
}

/** A strip keeps one flipbook and one pattern, whichever particles it has. Its oldest tells how far that has played. */
function findStyle({ store, moment }: Frame, pose: PoseSettings, slot: number): void {
  const { count, length, hasSeveral, isOrdered } = pose.flipbook;
  const { strip: numbers, picture, edgeColor } = store.columns;
  const luck = hash(numbers[slot] + moment.seed);
  if (hasSeveral || pose.look.erodes) poseKernel.runScalar(store, pose, moment, slot, slot + 1);
  const pick = (isOrdered ? numbers[slot] - 1 : luck) >>> 0;
  style.picture = hasSeveral ? (pick % count) * length + (picture[0] % length) : 0;
  style.pattern = unitOf(luck);
  style.edgeColor = edgeColor[0];
}

/** Each side of a wrap is a strip that runs one node further, out of the world. */
function visitPieces(start: number, visit: StripVisitor): void {
  const { values, end } = strip;
  for (let from = start, to = start + NODE_SIZE; from < end; to += NODE_SIZE) {
    const shiftX = values[from + Node.shiftX];
    const shiftY = values[from + Node.shiftY];
    if (to < end && values[to + Node.shiftX] === shiftX && values[to + Node.shiftY] === shiftY) continue;
    piece.end = 0;
    for (let at = Math.max(start, from - NODE_SIZE); at < Math.min(end, to + NODE_SIZE); at += NODE_SIZE) {
      const copy = piece.copy(values, at);
      piece.values[copy + Node.x] -= shiftX;
      piece.values[copy + Node.y] -= shiftY;
    }
    visit(piece, 0, piece.end, style);
    from = to;
  }
}
