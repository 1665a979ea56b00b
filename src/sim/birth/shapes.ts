/**
 * Shape kernels. For each particle of [from, to) they write its offset from the emitter to x and y,
 * and the angle of the way out of the shape to vx, where the launch picks it up.
 */

import type { ShapePlan } from '../../effect/plan/launch.ts';
import { random, Stream, streamSeed } from '../../math/random.ts';
import { cos, sin } from '../../math/trig.ts';
import type { LayerState } from '../layer.ts';
import type { Mask } from '../world.ts';

type PlanOf<Type> = Extract<ShapePlan, { type: Type }>;

/** `ordinal` is the first particle's number in its burst or stream. */
export function placeInShape(layer: LayerState, from: number, to: number, ordinal: number): void {
  const { shape, aim } = layer.plan.launch;
  if (shape.type === 'annulus') placeInAnnulus(layer, shape, from, to);
  else if (shape.type === 'fan') placeOnFan(layer, shape, from, to, ordinal);
  else {
    if (shape.type === 'path') placeOnPath(layer, shape, from, to);
    else if (layer.mask) placeOnMask(layer, shape, layer.mask, from, to);
    else placeInBox(layer, shape, from, to);
    const { x, y, vx } = layer.store;
    if (aim === 'outward') for (let i = from; i < to; i++) vx[i] = Math.atan2(y[i] + 0, x[i] + 0);
  }
}

function placeInBox({ store, seed }: LayerState, { width, height }: PlanOf<'box'>, from: number, to: number): void {
  const { x, y, id } = store;
  const across = streamSeed(seed, Stream.placeA);
  const down = streamSeed(seed, Stream.placeB);
  for (let i = from; i < to; i++) {
    x[i] = (random(across, id[i]) - 0.5) * width;
    y[i] = (random(down, id[i]) - 0.5) * height;
  }
}

function placeInAnnulus(
  { store, seed }: LayerState,
  { radius, arc, byArea }: PlanOf<'annulus'>,
  from: number,
  to: number,
): void {
  const { x, y, vx, id } = store;
  const around = streamSeed(seed, Stream.placeA);
  const outward = streamSeed(seed, Stream.placeB);
  // Area grows with r², so an even cover draws r² uniformly.
  const innerSquared = radius.min ** 2;
  const bandSquared = (radius.min + radius.size) ** 2 - innerSquared;
  for (let i = from; i < to; i++) {
    const angle = arc.min + arc.size * random(around, id[i]);
    const share = random(outward, id[i]);
    const distance = byArea ? Math.sqrt(innerSquared + bandSquared * share) : radius.min + radius.size * share;
    x[i] = cos(angle) * distance;
    y[i] = sin(angle) * distance;
    vx[i] = angle;
  }
}

function placeOnFan({ store }: LayerState, fan: PlanOf<'fan'>, from: number, to: number, ordinal: number): void {
  const { x, y, vx } = store;
  for (let i = from; i < to; i++) {
    const angle = fan.first + fan.gap * ((ordinal + i - from) % fan.rays);
    x[i] = cos(angle) * fan.radius;
    y[i] = sin(angle) * fan.radius;
    vx[i] = angle;
  }
}

function placeOnPath({ store, seed }: LayerState, { segments, ends }: PlanOf<'path'>, from: number, to: number): void {
  const { x, y, id } = store;
  const along = streamSeed(seed, Stream.placeA);
  for (let i = from; i < to; i++) {
    const distance = random(along, id[i]) * ends[ends.length - 1];
    let segment = 0;
    for (let last = ends.length - 1; segment < last; ) {
      const middle = (segment + last) >> 1;
      if (ends[middle] > distance) last = middle;
      else segment = middle + 1;
    }
    const start = segment > 0 ? ends[segment - 1] : 0;
    const share = ends[segment] > start ? (distance - start) / (ends[segment] - start) : 0;
    const at = segment * 4;
    x[i] = segments[at] + (segments[at + 2] - segments[at]) * share;
    y[i] = segments[at + 1] + (segments[at + 3] - segments[at + 1]) * share;
  }
}

function placeOnMask({ store, seed }: LayerState, box: PlanOf<'box'>, mask: Mask, from: number, to: number): void {
  const { x, y, id } = store;
  const { width, height, pixels } = mask;
  const across = streamSeed(seed, Stream.placeA);
  const down = streamSeed(seed, Stream.placeB);
  const which = streamSeed(seed, Stream.placeC);
  const pixelSize = Math.min(box.width / width, box.height / height);
  for (let i = from; i < to; i++) {
    const pixel = pixels[Math.floor(random(which, id[i]) * pixels.length)];
    x[i] = ((pixel % width) + random(across, id[i]) - width / 2) * pixelSize;
    y[i] = (Math.floor(pixel / width) + random(down, id[i]) - height / 2) * pixelSize;
  }
}
