/** Moves particles that are attached to their emitters to where those now are: one pass, however many changes there were. */

import { packStep, stepX, stepY } from '../math/step-code.ts';
import { cosOfTurns, sinOfTurns } from '../math/trig.ts';
import type { EmitterState } from './emitter-state.ts';
import type { LayerState } from './layer.ts';
import type { Affine } from './ribbons/tails.ts';
import { shiftColumn } from './store.ts';
import type { World } from './world.ts';

/** For each row: a point's image is (along × x - across × y + shiftX, across × x + along × y + shiftY). */
const Change = { along: 0, across: 1, shiftX: 2, shiftY: 3, turn: 4, moveX: 5, moveY: 6, reach: 7 } as const;
const CHANGE_SIZE = 8;
/** Whose particles a change reaches. Those in world space are only ever moved, and only before the first tick. */
const Reach = { none: 0, attached: 1, all: 2 } as const;
let changes = new Float64Array(0);

const isAttached = ({ plan }: LayerState): boolean => plan.emission.followsEmitter;

/** Works out an emitter's change since its particles were last carried. */
function noteChange(emitter: EmitterState, world: World, turnsParticles: boolean): number {
  const { carried, turn, scale, tint } = emitter;
  // Among plays they go straight to the target, with no lag. A lone emitter's are carried tick by tick, as by a wind.
  const x = world.hasPlays ? emitter.targetX : emitter.x;
  const y = world.hasPlays ? emitter.targetY : emitter.y;
  const isSame =
    x === carried.x && y === carried.y && turn === carried.turn && scale === carried.scale && tint === carried.tint;
  const hasJumped = emitter.x === emitter.targetX && emitter.y === emitter.targetY;
  const reach = isSame ? Reach.none : emitter.isFresh && hasJumped ? Reach.all : Reach.attached;
  const at = emitter.row * CHANGE_SIZE;
  changes[at + Change.reach] = reach;
  if (isSame) return reach;
  changes[at + Change.moveX] = x - carried.x;
  changes[at + Change.moveY] = y - carried.y;
  if (turnsParticles) {
    const along = (cosOfTurns(turn - carried.turn) * scale) / carried.scale;
    const across = (sinOfTurns(turn - carried.turn) * scale) / carried.scale;
    const pivotX = world.origin[0] + carried.x + world.scrollOf(emitter, 0);
    const pivotY = world.origin[1] + carried.y + world.scrollOf(emitter, 1);
    changes[at + Change.along] = along;
    changes[at + Change.across] = across;
    changes[at + Change.shiftX] = x - carried.x - (along - 1) * pivotX + across * pivotY;
    changes[at + Change.shiftY] = y - carried.y - across * pivotX - (along - 1) * pivotY;
    changes[at + Change.turn] = turn - carried.turn;
  }
  carried.x = x;
  carried.y = y;
  carried.turn = turn;
  carried.scale = scale;
  carried.tint = tint;
  if (reach === Reach.all && emitter.row > 0) [emitter.startX, emitter.startY] = [x, y];
  if (reach === Reach.attached) emitter.isFresh = false;
  return reach;
}

export function carryWithEmitters(world: World, layers: LayerState[]): void {
  const { emitters, rows } = world;
  world.hasEmitterChanges = false;
  if (changes.length < rows.length * CHANGE_SIZE) changes = new Float64Array(rows.length * CHANGE_SIZE * 2);
  const turnsParticles = layers.some(isAttached);
  let furthest: number = Reach.none;
  for (let index = 0; index < emitters.length; index++)
    furthest = Math.max(furthest, noteChange(emitters[index], world, turnsParticles));
  for (let index = 0; index < layers.length; index++) {
    const layer = layers[index];
    if (furthest < (isAttached(layer) ? Reach.attached : Reach.all)) continue;
    if (!world.hasPlays) shiftLayer(layer, changes[Change.moveX], changes[Change.moveY]);
    else if (isAttached(layer)) carryEach(layer);
    else moveFresh(layer);
    if (!world.hasPlays || !layer.tails) continue;
    layer.tails.transform(isAttached(layer) ? attachedChange : freshChange);
    layer.ribbons?.updateTails(layer, layer.tails, true);
  }
}

function attachedChange(row: number): Affine | undefined {
  const at = row * CHANGE_SIZE;
  if (changes[at + Change.reach] === Reach.none) return undefined;
  const along = changes[at + Change.along];
  const across = changes[at + Change.across];
  return [along, across, -across, along, changes[at + Change.shiftX], changes[at + Change.shiftY]];
}

function freshChange(row: number): Affine | undefined {
  const at = row * CHANGE_SIZE;
  if (changes[at + Change.reach] !== Reach.all) return undefined;
  return [1, 0, 0, 1, changes[at + Change.moveX], changes[at + Change.moveY]];
}

export function shiftLayer(layer: LayerState, dx: number, dy: number): void {
  if (dx === 0 && dy === 0) return;
  layer.recall();
  const { store } = layer;
  for (const column of store.placesOn('x')) shiftColumn(column, store.used, dx);
  for (const column of store.placesOn('y')) shiftColumn(column, store.used, dy);
  store.motionRevision++;
  layer.tails?.transform(() => [1, 0, 0, 1, dx, dy]);
}

function moveFresh({ store }: LayerState): void {
  const { emitter } = store.columns;
  for (const [axis, move] of [
    ['x', Change.moveX],
    ['y', Change.moveY],
  ] as const) {
    for (const column of store.placesOn(axis)) {
      for (let i = 0; i < store.used; i++) {
        const at = emitter[i] * CHANGE_SIZE;
        if (changes[at + Change.reach] === Reach.all) column[i] += changes[at + move];
      }
    }
  }
  store.motionRevision++;
}

function carryEach({ store, world }: LayerState): void {
  const {
    emitter,
    x,
    y,
    vx,
    vy,
    step,
    turn,
    scale,
    tint,
    heading,
    originX,
    originY,
    anchorX,
    anchorY,
    startX,
    startY,
  } = store.columns;
  for (let i = 0; i < store.used; i++) {
    const at = emitter[i] * CHANGE_SIZE;
    if (changes[at + Change.reach] === Reach.none || !store.isAlive(i)) continue;
    const owner = world.rows[emitter[i]];
    transform(x, y, i, at, 1);
    transform(vx, vy, i, at, 0);
    if (originX.length > 0) transform(originX, originY, i, at, 1);
    if (anchorX.length > 0) transform(anchorX, anchorY, i, at, 1);
    if (startX.length > 0) transform(startX, startY, i, at, 1);
    if (heading.length > 0) heading[i] += changes[at + Change.turn];
    const dx = stepX(step[i]);
    const dy = stepY(step[i]);
    const along = changes[at + Change.along];
    const across = changes[at + Change.across];
    step[i] = packStep(along * dx - across * dy, across * dx + along * dy);
    turn[i] = owner.turn;
    scale[i] = owner.scale;
    tint[i] = owner.tint;
  }
  store.noteChange();
}

/** `shifts` is 1 for a place, and 0 for a velocity. */
function transform(xs: Float32Array, ys: Float32Array, slot: number, at: number, shifts: number): void {
  const x = xs[slot];
  const y = ys[slot];
  xs[slot] = changes[at + Change.along] * x - changes[at + Change.across] * y + changes[at + Change.shiftX] * shifts;
  ys[slot] = changes[at + Change.across] * x + changes[at + Change.along] * y + changes[at + Change.shiftY] * shifts;
}
