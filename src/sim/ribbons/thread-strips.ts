/** Decides which strip each newborn joins, and where a strip breaks. */
import type { KeyframePlan } from '../../effect/plan/keyframes.ts';
import { stepX, stepY } from '../../math/step-code.ts';
import { keyedPlace } from '../birth/keyed.ts';
import type { Emission } from '../emitter-state.ts';
import { type Batch, SERIAL_MASK } from '../kernels/launch.ts';
import type { LayerState } from '../layer.ts';
import { isLeap } from './leap.ts';
import type { Lead, Strips } from './strips.ts';

/** The keys of an emitter's own lead, and of its lead for `burst`. A parent's key is its layer and serial number. */
const Key = { own: -1, placed: -2 } as const;
/** Pixels. The distance along a strip wraps at about this, so that a Float32 keeps its precision. */
const LONGEST_MILEAGE = 2 ** 16;

/** The lead that an emitter's own births join. */
export function ownLead({ strips, world }: LayerState, emission: Emission): Lead | undefined {
  const lead = strips?.find(emission, Key.own);
  if (lead) lead.tick = world.tick;
  return lead;
}

/** The lead for particles that a program adds one by one with `burst`. Only a jump ends its strip. */
export function placedLead({ strips }: LayerState, emission: Emission): Lead | undefined {
  const lead = strips?.find(emission, Key.placed);
  if (strips && lead && hasJumped(lead)) strips.cut(lead);
  return lead;
}

function hasJumped(lead: Lead): boolean {
  const { jumps } = lead;
  lead.jumps = lead.emission.emitter.jumps;
  return lead.jumps !== jumps;
}

/** Whether the keyed path jumps between two times of the loop. */
function keysJump({ progress }: KeyframePlan, from: number, to: number): boolean {
  return progress.some(([time], key) => {
    const before = progress[key - 1];
    return key > 0 && time > from && time <= to && (before[2] === 'step' || before[0] === time);
  });
}

/**
 * Notes that an emitter is emitting in the window of its loop from `first` to `last`, in a tick that ends at `end`.
 * Returns its lead, or nothing if its path jumps there: those births may be on either side, so they join no strip.
 */
export function leadEmitter(
  layer: LayerState,
  strips: Strips,
  emission: Emission,
  first: number,
  last: number,
  end: number,
): Lead | undefined {
  const { emitter } = emission;
  const { keyframes, emission: plan, source } = layer.plan;
  const { followsEmitter } = plan;
  const lead = ownLead(layer, emission) as Lead;
  const pathJumps = keyframes !== undefined && !followsEmitter && keysJump(keyframes, first, last);
  if ((hasJumped(lead) && !followsEmitter) || last <= lead.loopTime || pathJumps) strips.cut(lead);
  lead.loopTime = last;
  lead.early = end - last;
  const x =
    layer.placeX(emitter) +
    (followsEmitter ? emitter.carried.x : emitter.x - emitter.movedX * lead.early) +
    keyedPlace(layer, emitter, last, 0);
  const y =
    layer.placeY(emitter) +
    (followsEmitter ? emitter.carried.y : emitter.y - emitter.movedY * lead.early) +
    keyedPlace(layer, emitter, last, 1);
  // An emitter that goes by distance leaves nothing while it stands, so then its strip's head grows old too.
  const isStreaming = plan.perTick > 0 || (plan.perPixel > 0 && (x !== lead.x || y !== lead.y));
  lead.isReached = isStreaming && source.emit.shape.type === 'point';
  lead.x = x;
  lead.y = y;
  return pathJumps ? undefined : lead;
}

/** Notes that a parent is leaving a trail in this tick. */
export function leadTrail(
  child: LayerState,
  strips: Strips,
  emission: Emission,
  parent: LayerState,
  slot: number,
): Lead {
  const { x, y, step, id } = parent.store.columns;
  const lead = strips.find(emission, (id[slot] & SERIAL_MASK) | (parent.index << 24));
  const dx = x[slot] - stepX(step[slot]) - lead.x;
  const dy = y[slot] - stepY(step[slot]) - lead.y;
  const { left, top, right, bottom } = parent.walls;
  const isLeftBehind = hasJumped(lead) && !child.plan.emission.followsEmitter;
  // A parent that goes along with its emitter is moved between ticks too, so there only a wrap is a leap.
  const breaks = parent.plan.emission.followsEmitter
    ? isLeftBehind || Math.abs(dx) > (right - left) / 2 || Math.abs(dy) > (bottom - top) / 2
    : isLeap(dx, dy, stepX(step[slot]), stepY(step[slot]));
  if (breaks && lead.knots > 0) strips.cut(lead);
  lead.tick = child.world.tick;
  lead.isReached = child.plan.source.emit.shape.type === 'point';
  lead.x = x[slot];
  lead.y = y[slot];
  return lead;
}

/** Puts a batch in the slots [from, to) on its lead's strip, or else on one of its own. */
export function thread(
  layer: LayerState,
  strips: Strips,
  lead: Lead | undefined,
  batch: Batch,
  from: number,
  to: number,
): void {
  const { strip, knot, reachX, reachY, reachTime } = layer.store.columns;
  const { shape } = layer.plan.launch;
  const path = shape.type === 'path' && shape.isOrdered ? shape : undefined;
  // A stream without a lead is one whose path has jumped.
  const isApart = !lead && batch.strideAge !== 0;
  let own = lead?.strip ?? strips.next();
  for (let i = from; i < to; i++) {
    const ordinal = i - from + (path?.order.bySerial ? batch.serial : batch.ordinal);
    if (isApart || path?.breaks.has(ordinal % path.order.period)) {
      if (lead) strips.cut(lead);
      own = lead?.strip ?? strips.next();
    }
    strip[i] = own;
    knot[i] = lead ? lead.knots++ : i - from;
    reachX[i] = reachY[i] = 0;
    reachTime[i] = -1;
  }
}

/** Finds the leads' newest particles again, if slots have moved. They are mostly near the end. */
function locate({ store }: LayerState, strips: Strips): void {
  if (strips.located.store === store && strips.located.revision === store.layoutRevision) return;
  strips.located = { store, revision: store.layoutRevision };
  const { strip, knot } = store.columns;
  let missing = 0;
  for (const lead of strips.byStrip.values()) {
    lead.slot = -1;
    if (lead.lastKnot >= 0) missing++;
  }
  for (let i = store.used - 1; i >= 0 && missing > 0; i--) {
    const lead = strips.byStrip.get(strip[i]);
    if (lead?.lastKnot !== knot[i] || lead.slot >= 0) continue;
    lead.slot = i;
    missing--;
  }
}

/** Makes the particles in the slots [from, to), which have been launched, the newest of their strips. */
export function tieOn(layer: LayerState, strips: Strips, from: number, to: number): void {
  const { x, y, strip, knot, mileage, scale } = layer.store.columns;
  const tile = layer.plan.look.ribbon?.tile || 1;
  const round = Math.ceil(LONGEST_MILEAGE / tile) * tile;
  locate(layer, strips);
  for (let i = from; i < to; i++) {
    const lead = strips.byStrip.get(strip[i]);
    mileage[i] = 0;
    if (!lead) continue;
    const last = lead.slot;
    // The distance from a dead particle is NaN.
    if (last >= 0)
      mileage[i] = (mileage[last] + (Math.hypot(x[i] - x[last], y[i] - y[last]) || 0) / (scale[i] ?? 1)) % round;
    lead.slot = i;
    lead.lastKnot = knot[i];
  }
}

/** Gives strips to the particles that were in flight before the layer had any: one for each emitter, unless they have parents. */
function threadOlder(layer: LayerState, strips: Strips): void {
  const { store, plan } = layer;
  const { strip, knot, reachTime } = store.columns;
  for (let i = 0; i < store.used; i++) {
    if (strip[i] !== 0) continue;
    const lead = plan.parents.length > 0 ? undefined : ownLead(layer, layer.emissionIn(layer.rowOf(i)));
    strip[i] = lead?.strip ?? strips.next();
    knot[i] = lead ? lead.knots++ : 0;
    reachTime[i] = -1;
    tieOn(layer, strips, i, i + 1);
  }
}

/** Call it after each round of births. It ends the strips whose leads have stopped, and leads the rest up to their sources. */
export function updateStrips(layer: LayerState, strips: Strips, isBetweenTicks: boolean): void {
  const { store, moment, world } = layer;
  const { x, y, born, strip, reachX, reachY, reachTime } = store.columns;
  if (store.used > 0 && strip[0] === 0) threadOlder(layer, strips);
  tieOn(layer, strips, store.used - layer.newborn, store.used);
  if (isBetweenTicks) return;
  for (const lead of strips.byStrip.values()) {
    const { slot } = lead;
    if (lead.key !== Key.placed && lead.tick < world.tick) strips.drop(lead);
    else if (lead.isReached && slot >= 0 && lead.tick === world.tick) {
      reachX[slot] = lead.x - x[slot];
      reachY[slot] = lead.y - y[slot];
      reachTime[slot] = Math.max(0, moment.now - lead.early - born[slot]);
    }
    lead.isReached = false;
  }
}
