/** Moves one layer by one tick: optional forces, the hot pass and the edges, chunk by chunk, and then contacts. */

import type { MotionPlan } from '../effect/plan/motion.ts';
import { childSeed, Stream, streamSeed } from '../math/random.ts';
import { collide } from './contacts/collisions.ts';
import { confineToWalls, meetEdges, writeEdgeBoxes } from './contacts/edges.ts';
import { meetObstacles } from './contacts/obstacles.ts';
import { applyFields } from './forces/fields.ts';
import { applyGravityAndDrag } from './forces/gravity.ts';
import { applyOrbit } from './forces/orbit.ts';
import { applyPace } from './forces/pace.ts';
import { applyRadial } from './forces/radial.ts';
import { applySpeedLimit } from './forces/speed-limit.ts';
import { applyTurbulence } from './forces/turbulence.ts';
import { applyWeave } from './forces/weave.ts';
import { updateDrift } from './forces/wind.ts';
import { startsGlide } from './glide.ts';
import * as Layout from './hot-pass/layout.ts';
import { moveInTypeScript } from './hot-pass/twin.ts';
import type { LayerState } from './layer.ts';
import { shiftColumn } from './store.ts';
import { sweep } from './sweep.ts';

/** Whether any force reads the velocity after gravity and drag, which must then be applied ahead of the hot pass. */
function readsVelocity({ speedLimit, pace, weave, orbit }: MotionPlan): boolean {
  return (speedLimit ?? pace ?? weave ?? orbit) !== undefined;
}

function hasNudges({ pace, weave, orbit, turbulence }: MotionPlan): boolean {
  return pace !== undefined || weave !== undefined || orbit !== undefined || turbulence !== undefined;
}

export function moveLayer(layer: LayerState): void {
  layer.deaths.count = layer.impacts.count = 0;
  if (layer.homeTicks > 0) layer.homeTicks--;
  if (layer.world.wantsImpacts) layer.recall();
  updateDrift(layer);
  if (layer.remote) layer.remote.move();
  else moveStore(layer);
}

function moveStore(layer: LayerState): void {
  const { store, plan, world } = layer;
  const { count } = store;
  layer.wasEmpty = count === 0;
  const glides = startsGlide(layer) && count > 0;
  if (count > 0) writeSettings(layer, glides);
  store.unaged = glides ? store.unaged + 1 : 0;
  store.staleMotionFrom = 0;
  if (!glides) store.staleAgesFrom = 0;

  let write = 0;
  for (let from = 0; from < count; from += Layout.CHUNK) {
    const to = Math.min(count, from + Layout.CHUNK);
    applyForces(layer, from, to);
    write = store.simdMove
      ? store.simdMove(from, to, write, store.stride, store.columns)
      : moveInTypeScript(store, from, to, write);
    meetEdges(layer);
  }
  store.count = write;
  if (write !== count) store.touch(0);
  if (plan.emission.followsEmitter && plan.keepsOrigin && (world.movedX !== 0 || world.movedY !== 0)) {
    shiftColumn(store.originX, write, world.movedX);
    shiftColumn(store.originY, write, world.movedY);
  }

  const { collides, obstacles } = plan.contacts;
  if (collides && count > 0) collide(layer);
  const killed = meetObstacles(layer, 0);
  if (collides || obstacles.length > 0) confineToWalls(layer, 0);
  if (killed || plan.reportsDeaths) sweep(layer, 0, plan.reportsDeaths);
}

/** Holds the particles from `from` on, which were just born, to the same solids and lifetimes as the rest. */
export function settleNewborn(layer: LayerState, from: number): void {
  if (layer.remote || from >= layer.count) return;
  meetObstacles(layer, from);
  confineToWalls(layer, from);
  sweep(layer, from, false);
}

function applyForces(layer: LayerState, from: number, to: number): void {
  const { motion } = layer.plan;
  applyRadial(layer, from, to);
  applyFields(layer, from, to);
  if (readsVelocity(motion)) applyGravityAndDrag(layer, from, to);
  applySpeedLimit(layer, from, to);
  if (!hasNudges(motion)) return;
  layer.store.workspace.nudgeX.fill(0, 0, to - from);
  layer.store.workspace.nudgeY.fill(0, 0, to - from);
  applyPace(layer, from, to);
  applyWeave(layer, from, to);
  applyOrbit(layer, from, to);
  applyTurbulence(layer, from, to);
}

function writeSettings(layer: LayerState, glides: boolean): void {
  const { floats, integers } = layer.store.workspace;
  const { motion, launch, reportsDeaths } = layer.plan;
  const accelerates = !readsVelocity(motion);
  floats[Layout.DAMPING] = accelerates ? motion.damping : 1;
  floats[Layout.GRAVITY_X] = accelerates ? motion.gravityX : 0;
  floats[Layout.GRAVITY_Y] = accelerates ? motion.gravityY : 0;
  floats[Layout.GUARD] = motion.damping < 1 ? Layout.DENORMAL_GUARD : 0;
  floats[Layout.AGE_STEP] = layer.store.unaged + 1;
  floats[Layout.DRIFT_X] = layer.driftX;
  floats[Layout.DRIFT_Y] = layer.driftY;
  if (motion.jitter) {
    floats[Layout.JITTER_MIN] = motion.jitter.min;
    floats[Layout.JITTER_SIZE] = motion.jitter.size;
    integers[Layout.JITTER_SEED] = jitterSeed(layer);
  }
  integers[Layout.FLAGS] =
    (glides ? Layout.GLIDES : 0) |
    (layer.plan.impliesStep ? Layout.IMPLIED_STEP : 0) |
    (motion.damping === 1 && motion.gravityX === 0 ? Layout.STEADY_VX : 0) |
    (motion.jitter ? Layout.HAS_JITTER : 0) |
    (launch.wholePixels ? Layout.WHOLE_JITTER : 0) |
    (hasNudges(motion) ? Layout.HAS_NUDGES : 0) |
    (reportsDeaths ? Layout.KEEP_DEAD : 0) |
    (writeEdgeBoxes(layer, !reportsDeaths) ? Layout.HAS_EDGES : 0);
}

export function jitterSeed({ seed, world }: LayerState): number {
  return childSeed(streamSeed(seed, Stream.jitter), world.tick);
}
