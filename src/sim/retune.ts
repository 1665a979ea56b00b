/** Changes to a running layer that keep its particles in flight. */

import type { LayerPlan } from '../effect/plan.ts';
import type { Effect } from '../effect/schema/document.ts';
import { isMaskShape, shapesOf } from '../effect/shapes-of.ts';
import { packStep, stepX, stepY } from '../math/step-code.ts';
import { fillPopulation } from './birth/emission.ts';
import { isEmitting } from './birth/schedule.ts';
import { launchWaiting, markEndless } from './birth/spawn.ts';
import { shiftLayer } from './carry.ts';
import { recount } from './census.ts';
import { runStep, stepOf } from './kernel.ts';
import { changeLife } from './kernels.generated.ts';
import type { LayerState } from './layer.ts';
import { CHUNK } from './memory/layout.ts';
import { runFrom, settleNewborn } from './move.ts';

/** For each new plan, the running layer that it continues: the one of its name, or else the one in its place. */
export function matchLayers(running: LayerState[], plans: LayerPlan[]): (LayerState | undefined)[] {
  const free = new Set(running);
  const take = (layer: LayerState | undefined): LayerState | undefined =>
    layer && free.delete(layer) ? layer : undefined;
  const byName = plans.map(({ source }) => take([...free].find((layer) => layer.name === source.name)));
  return byName.map((layer, index) => layer ?? take(running[index]));
}

/** `spare` is how many particles past its new limit an `auto` layer may keep in flight. */
export function retune(layer: LayerState, plan: LayerPlan, spare: number): void {
  const old = layer.plan;
  const tickRatio = plan.tickRate / old.tickRate;
  const { first, hasPlays } = layer.world;
  const [oldX, oldY] = [layer.placeX(first), layer.placeY(first)];
  takePlan(layer, plan);
  layer.capacity = plan.limit;
  if (layer.remote) return;

  const before = layer.count;
  const emission = layer.emissionIn(0);
  // Otherwise `refill` thins each emitter's own particles.
  const surplus = hasPlays || first.intensity !== 1 ? 0 : Math.max(0, emission.filled - layer.population);
  emission.filled -= surplus;
  layer.store.pack();
  layer.store.thinTo(Math.max(Math.min(before, layer.population), before - surplus));
  // `auto` makes room for what is in flight; a set capacity is kept to at once.
  if (plan.source.capacity === 'auto') layer.capacity += Math.max(0, Math.min(layer.count - plan.limit, spare));
  layer.store.thinTo(layer.capacity);
  const keptOrigin = layer.store.kept.includes('originX');
  layer.fitStore();
  recount(layer);

  if (tickRatio !== 1) changeTickRate(layer, tickRatio);
  const hasMoved = keptOrigin === layer.store.kept.includes('originX');
  followChanges(layer, old, hasMoved ? layer.placeX(first) - oldX : 0, hasMoved ? layer.placeY(first) - oldY : 0);
  layer.store.noteChange();
}

/** As `retune`, for a change of inputs, which may come in every frame: no store is packed, shrunk or uploaded again. */
export function tune(layer: LayerState, plan: LayerPlan, spare: number): void {
  const old = layer.plan;
  const { first } = layer.world;
  const [oldX, oldY] = [layer.placeX(first), layer.placeY(first)];
  takePlan(layer, plan);
  layer.capacity += Math.max(0, Math.min(plan.limit - layer.capacity, spare));
  if (layer.remote) return;
  if (!layer.hasItsColumns) layer.fitStore();
  followChanges(layer, old, layer.placeX(first) - oldX, layer.placeY(first) - oldY);
}

function takePlan(layer: LayerState, plan: LayerPlan): void {
  const { remote, plan: old } = layer;
  const mayStay = remote && plan.tickRate === old.tickRate && !movesHomes(old, plan);
  if (!mayStay || !remote.canFollow(plan, layer.routineFor(plan))) layer.recall();
  layer.plan = plan;
  layer.updateRoutine();
}

/** Whether particles in flight need new places in the target's shape, or new colours from its pixels. */
function movesHomes(old: LayerPlan, plan: LayerPlan): boolean {
  const lastingShapes = ({ source: { target, emit }, paintedBy }: LayerPlan): unknown[] => [
    target !== 'none' && target.shape,
    paintedBy === 'emit' && emit.shape,
  ];
  const before = lastingShapes(old);
  return lastingShapes(plan).some(
    (shape, at) => shape !== before[at] && JSON.stringify(shape) !== JSON.stringify(before[at]),
  );
}

/** Asks again for the pixels of the layer's image and text shapes. */
export function followMasks(layer: LayerState, effect: Effect): void {
  const [mask, targetMask] = shapesOf(layer.plan.source).map(({ shape }) =>
    isMaskShape(shape) ? layer.world.findMask?.(shape, effect) : undefined,
  );
  if (mask === layer.mask && targetMask === layer.targetMask) return;
  if (mask?.pixels.length === 0 || layer.routine.lasting.length > 0) layer.recall();
  Object.assign(layer, { mask, targetMask });
  layer.updateRoutine();
  redrawHomes(layer);
}

/** Gives the particles in flight their places in the present shape, so that one picture flows into the next. */
function redrawHomes(layer: LayerState): void {
  const { store, moment, routine } = layer;
  if (routine.lasting.length === 0 || layer.isWaitingForMask) return;
  for (let from = 0; from < store.used; from += CHUNK)
    for (const step of routine.lasting) runStep(step, store, moment, from, Math.min(store.used, from + CHUNK));
  store.noteChange();
}

/** Brings the particles in line with a new plan, under which their emitter lies (dx, dy) further on. */
function followChanges(layer: LayerState, old: LayerPlan, dx: number, dy: number): void {
  const { plan, store } = layer;
  const [life, oldLife] = [plan.launch.life, old.launch.life];
  if (plan.tickRate !== old.tickRate || life.min !== oldLife.min || life.size !== oldLife.size) {
    runFrom(stepOf(changeLife, life), layer, 0);
    markEndless(layer, 0, store.used);
    store.noteChange();
  }
  if (plan.emission.followsEmitter) shiftLayer(layer, dx, dy);
  if (movesHomes(old, plan)) redrawHomes(layer);
  if (plan.contacts === old.contacts) return;
  runFrom(layer.routine.contacts.confine, layer, 0);
  store.motionRevision++;
}

/** Brings a changed `emit.count` about now, so that it shows even while time stands still. */
export function refill(layer: LayerState): void {
  const plan = layer.plan.emission;
  layer.newborn = 0;
  for (const { emissions, isStopped, isEmitting: isOn } of layer.isWaitingForMask ? [] : layer.world.emitters) {
    const emission = emissions[layer.index];
    if (isOn && !isStopped && isEmitting(emission, plan) && emission.filled !== layer.population)
      fillPopulation(layer, emission);
  }
  launchWaiting(layer);
  settleNewborn(layer);
  layer.ribbons?.updateRibbons(layer, true);
}

function changeTickRate(layer: LayerState, ratio: number): void {
  const { vx, vy, born, life, step } = layer.store.columns;
  const { now } = layer.moment;
  for (let i = 0; i < layer.store.used; i++) {
    vx[i] /= ratio;
    vy[i] /= ratio;
    born[i] = now - (now - born[i]) * ratio;
    life[i] *= ratio;
    step[i] = packStep(stepX(step[i]) / ratio, stepY(step[i]) / ratio);
  }
}

/** Follows a change of the world's size. A layer that fills the world is stretched with it, so it stays even. */
export function followWorld(layer: LayerState): void {
  const before = layer.walls;
  layer.updateRoutine();
  const { walls, plan } = layer;
  const { modes } = plan.contacts;
  if (plan.source.emit.stretch || modes.includes('wrap') || modes.includes('respawn')) {
    layer.recall();
    const { store } = layer;
    for (const [axis, low, high] of [
      ['x', 'left', 'right'],
      ['y', 'top', 'bottom'],
    ] as const) {
      const scroll = axis === 'x' ? layer.world.scrollX : layer.world.scrollY;
      const factor = Math.max(1, walls[high] - walls[low]) / Math.max(1, before[high] - before[low]);
      for (const column of store.placesOn(axis))
        for (let i = 0; i < store.used; i++)
          column[i] = scroll + walls[low] + (column[i] - scroll - before[low]) * factor;
      const shift = scroll + walls[low] - (scroll + before[low]) * factor;
      layer.tails?.transform(() => (axis === 'x' ? [factor, 0, 0, 1, shift, 0] : [1, 0, 0, factor, 0, shift]));
    }
  }
  // On the GPU, the next tick does this.
  if (!layer.remote) runFrom(layer.routine.contacts.confine, layer, 0);
  layer.store.motionRevision++;
}
