/** Changes to a running layer that keep its particles in flight. */
import type { LayerPlan } from '../effect/plan.ts';
import { random, Stream, streamSeed } from '../math/random.ts';
import { fillPopulation } from './birth/emitter.ts';
import { isEmitting } from './birth/schedule.ts';
import { confineToWalls, placeWalls } from './contacts/edges.ts';
import { stopGliding } from './glide.ts';
import type { LayerState } from './layer.ts';
import { settleNewborn } from './move.ts';
import { packStep, stepX, stepY } from './step-code.ts';
import { roundAge, shiftColumn } from './store.ts';

/** For each new plan, the running layer that it continues: the one of its name, or else the one in its place. */
export function matchLayers(running: LayerState[], plans: LayerPlan[]): (LayerState | undefined)[] {
  const free = new Set(running);
  const take = (layer: LayerState | undefined): LayerState | undefined =>
    layer && free.delete(layer) ? layer : undefined;
  const byName = plans.map(({ source }) => take([...free].find((layer) => layer.name === source.name)));
  return byName.map((layer, index) => layer ?? take(running[index]));
}

/** `tickRatio` is the new tick rate over the old. */
export function retune(layer: LayerState, plan: LayerPlan, tickRatio: number): void {
  if (tickRatio === 1 && layer.remote?.canFollow(plan)) {
    layer.plan = plan;
    placeWalls(layer);
    return;
  }
  layer.recall();
  // The shader must not carry the steps on under the new forces until a full pass has stored them.
  stopGliding(layer);
  const old = layer.plan;
  const { emitterX, emitterY } = layer;
  layer.plan = plan;

  const before = layer.count;
  const surplus = Math.max(0, layer.filled - plan.emission.population);
  layer.filled -= surplus;
  layer.store.thinTo(Math.max(Math.min(before, plan.emission.population), before - surplus));
  // `auto` makes room for what is in flight; a set capacity is kept to at once.
  if (plan.source.capacity === 'auto') plan.limit = Math.max(plan.limit, layer.count);
  layer.store.thinTo(plan.limit);

  layer.fitStore();

  if (tickRatio !== 1) changeTickRate(layer, tickRatio);
  if (
    tickRatio !== 1 ||
    old.launch.life.min !== plan.launch.life.min ||
    old.launch.life.size !== plan.launch.life.size
  ) {
    changeLives(layer);
  }
  if (old.keepsOrigin === plan.keepsOrigin)
    carryWithEmitter(layer, layer.emitterX - emitterX, layer.emitterY - emitterY);
  placeWalls(layer);
  confineToWalls(layer, 0);
}

/** Brings a changed `emit.count` about now, so that it shows even while time stands still. */
export function refill(layer: LayerState): void {
  if (!isEmitting(layer) || layer.filled === layer.plan.emission.population) return;
  const from = layer.count;
  fillPopulation(layer);
  settleNewborn(layer, from);
}

function changeTickRate(layer: LayerState, ratio: number): void {
  const { vx, vy, age, life, step, count } = layer.store;
  layer.clock *= ratio;
  for (let i = 0; i < count; i++) {
    vx[i] /= ratio;
    vy[i] /= ratio;
    age[i] *= ratio;
    life[i] *= ratio;
    step[i] = packStep(stepX(step[i]) / ratio, stepY(step[i]) / ratio);
  }
}

/** Gives each particle its new lifetime and keeps how far through it it is, so nothing pops or dies in a wave. */
function changeLives({ store, plan, seed }: LayerState): void {
  const { age, life, id, count } = store;
  const { min, size } = plan.launch.life;
  const lifeSeed = streamSeed(seed, Stream.life);
  const ageSeed = streamSeed(seed, Stream.age);
  for (let i = 0; i < count; i++) {
    const progress = life[i] > 0 && life[i] < Infinity ? age[i] / life[i] : random(ageSeed, id[i]);
    life[i] = min + size * random(lifeSeed, id[i]);
    if (min < Infinity) age[i] = roundAge(life[i] * progress);
  }
}

/** Moves the particles that follow the emitter, after it has jumped. */
export function carryWithEmitter(layer: LayerState, dx: number, dy: number): void {
  if (!layer.plan.emission.followsEmitter || (dx === 0 && dy === 0)) return;
  layer.recall();
  const { store } = layer;
  for (const column of [store.x, store.originX]) shiftColumn(column, Math.min(store.count, column.length), dx);
  for (const column of [store.y, store.originY]) shiftColumn(column, Math.min(store.count, column.length), dy);
}

/** Follows a change of the world's size. A layer that fills the world is stretched with it, so it stays even. */
export function followWorld(layer: LayerState): void {
  const { walls, plan } = layer;
  const before = walls.slice();
  placeWalls(layer);
  const { modes } = plan.contacts;
  const fillsWorld = plan.source.emit.stretch || modes.includes('wrap') || modes.includes('respawn');
  if (fillsWorld) layer.recall();
  const { store } = layer;
  for (let axis = 0; fillsWorld && axis < 2; axis++) {
    const factor = Math.max(1, walls[axis + 2] - walls[axis]) / Math.max(1, before[axis + 2] - before[axis]);
    for (const column of axis ? [store.y, store.originY] : [store.x, store.originX]) {
      for (let i = 0; i < Math.min(store.count, column.length); i++)
        column[i] = walls[axis] + (column[i] - before[axis]) * factor;
    }
  }
  // On the GPU, the next tick does this.
  if (!layer.remote) confineToWalls(layer, 0);
}
