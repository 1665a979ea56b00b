/** Where particles start, and which way they head. */
import type { Layer } from '../../effect/schema/document.ts';
import type { Pair } from '../../math/scalar.ts';
import { shift } from '../draft.ts';
import type { Warn } from '../report.ts';
import { ordered } from '../settings.ts';
import type { Spawn, Traits } from './traits.ts';

export function applySpawn(layer: Layer, { spawn, heading }: Traits, waveSize: number, warn: Warn): void {
  const { emit } = layer;
  const moveBy = (x: number, y: number): void => {
    emit.position = [emit.position[0] + x, emit.position[1] + y];
  };
  layer.angle = heading;
  if (spawn.type === 'rect') {
    moveBy(spawn.corner[0] + spawn.size[0] / 2, spawn.corner[1] + spawn.size[1] / 2);
    emit.shape = { type: 'rect', size: [Math.abs(spawn.size[0]), Math.abs(spawn.size[1])] };
  } else if (spawn.type === 'torus') {
    moveBy(...spawn.centre);
    applyTorus(layer, spawn.radius, spawn.turnsOutward);
  } else if (spawn.type === 'chain') emit.shape = { type: 'polyline', paths: spawn.paths };
  else if (spawn.type === 'burst') applyBurst(layer, spawn, waveSize, warn);
}

function applyTorus(layer: Layer, radii: Pair, turnsOutward: boolean): void {
  const [low, high] = ordered(...radii);
  // A negative radius lies on the far side of the centre, from where the same heading points inwards.
  const radius: Pair = high <= 0 ? [-high, -low] : [Math.max(0, low), Math.max(high, -low)];
  const circle = { arc: [0, 360] as Pair, spread: 'radius' as const };
  if (radius[1] === 0) {
    if (turnsOutward) layer.angle = [0, 360];
    return;
  }
  layer.emit.shape =
    radius[0] > 0 ? { type: 'ring', radius, ...circle } : { type: 'circle', radius: radius[1], ...circle };
  if (turnsOutward) layer.aim = 'outward';
  if (turnsOutward && high <= 0) layer.angle = shift(layer.angle, 180);
}

function applyBurst(layer: Layer, burst: Extract<Spawn, { type: 'burst' }>, waveSize: number, warn: Warn): void {
  const { start, spacing, distance } = burst;
  const [least, most] = layer.angle;
  const scatter = most - least;
  const sweep = spacing * (waveSize - 1);
  if (spacing === 0 || (distance === 0 && scatter >= 360)) {
    applyTorus(layer, [distance, distance], true);
    return;
  }
  if (waveSize === 1 && distance === 0) {
    layer.angle = shift(layer.angle, start);
    return;
  }

  // A fan launches straight along its rays. Where rays are turned or blur into each other, an arc is nearer.
  if (scatter >= Math.abs(spacing) || distance < 0 || (distance > 0 && (least + most) / 2 !== 0)) {
    if (waveSize > 1)
      warn(
        'A burst’s even rays cannot be combined with this rotation, so its particles are spread at random over the same arc.',
      );
    const margin = waveSize > 1 ? spacing / 2 : 0;
    const arc = shift(ordered(start - margin, start + sweep + margin), distance < 0 ? 180 : 0);
    layer.emit.shape = { type: 'ring', radius: [Math.abs(distance), Math.abs(distance)], arc, spread: 'radius' };
    layer.aim = 'outward';
    layer.angle = shift(layer.angle, distance < 0 ? 180 : 0);
    return;
  }
  if (scatter > 0) warn(`A burst’s rays cannot be scattered, so the ${scatter}° range of its rotation is left out.`);
  const first = start + (least + most) / 2;
  // A fan over exactly a full turn leaves out the ray that would double the first. Counting round again brings it back.
  layer.emit.shape = { type: 'fan', rays: Math.abs(sweep) === 360 ? waveSize - 1 : waveSize, radius: distance };
  layer.angle = [first, first + sweep];
}
