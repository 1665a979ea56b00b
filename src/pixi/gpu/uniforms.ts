/** Sets the passes' uniforms from a layer. The shaders in `shaders/sim` say what each one means. */
import type { Span } from '../../effect/plan/span.ts';
import { EDGE_MODES } from '../../effect/schema/contacts.ts';
import type { LayerState } from '../../sim/layer.ts';
import { jitterSeed } from '../../sim/move.ts';
import { ENDLESS_TICKS } from '../look-uniforms.ts';
import type { Pass } from './pass.ts';

const NO_SPAN: Span = { min: -1, size: 0 };

function setSpans(pass: Pass, name: string, first: Span, second: Span = NO_SPAN): void {
  pass.set(name, first.min, first.size, second.min, second.size);
}

/** What both passes need, since a move may give birth again and a birth meets the same solids. */
export function setShared(pass: Pass, layer: LayerState): void {
  const { motion, launch } = layer.plan;
  pass.set('uSeed', layer.seed);
  pass.set('uLife', Math.min(launch.life.min, ENDLESS_TICKS), launch.life.size);
  pass.set('uDamping', motion.damping);
  pass.set('uGravity', motion.gravityX, motion.gravityY);
  pass.set('uWind', motion.windX, motion.windY);
  pass.set('uDrift', layer.driftX, layer.driftY);
  pass.set('uWholePixels', Number(launch.wholePixels));
  setSpans(pass, 'uSpeed', launch.speed);
  setSpans(pass, 'uAngle', launch.angle);
  setSpans(pass, 'uVelocityX', launch.velocityX);
  setSpans(pass, 'uVelocityY', launch.velocityY);
  pass.set('uOutward', Number(launch.aim === 'outward'));
  pass.set('uQuadrants', Number(launch.aim === 'quadrants'));
  pass.set('uStretch', layer.stretchX, layer.stretchY);
  pass.set('uFirstPace', motion.pace?.table[0] ?? 1);
  setShape(pass, layer);
  setContacts(pass, layer);
}

function setShape(pass: Pass, { plan, mask }: LayerState): void {
  const { shape } = plan.launch;
  if (shape.type === 'annulus') setSpans(pass, 'uShape', shape.radius, shape.arc);
  else if (shape.type === 'fan') pass.set('uShape', shape.rays, shape.radius, shape.first, shape.gap);
  else if (shape.type === 'path') pass.set('uShape', shape.ends.length);
  else if (!mask) pass.set('uShape', shape.width, shape.height);
  else
    pass.set(
      'uShape',
      mask.width,
      mask.height,
      mask.pixels.length,
      Math.min(shape.width / mask.width, shape.height / mask.height),
    );
}

function setContacts(pass: Pass, { plan, walls }: LayerState): void {
  const { modes, radius, restitution, frictionAlong, frictionInto, clamps, obstacles } = plan.contacts;
  const [left, top, right, bottom] = modes.map((mode) => EDGE_MODES.indexOf(mode));
  pass.set('uModes', left, top, right, bottom);
  pass.set('uWalls', walls[0], walls[1], walls[2], walls[3]);
  pass.set('uBounce', restitution, frictionAlong, frictionInto, Number(clamps));
  setSpans(pass, 'uRadius', radius);
  pass.set('uObstacleCount', obstacles.length);
  pass.setAll(
    'uObstacles',
    obstacles.flatMap((solid) => {
      const size = solid.round ? [solid.radius, -1] : [solid.halfWidth, solid.halfHeight];
      return [solid.x, solid.y, ...size, solid.restitution, solid.friction, Number(solid.kills), 0];
    }),
  );
}

export function setMotion(pass: Pass, layer: LayerState): void {
  const { world, plan } = layer;
  const { radial, orbit, turbulence, weave, jitter, speedLimit, fields } = plan.motion;
  const { followsEmitter, inherit } = plan.emission;
  pass.set('uEmitter', layer.emitterX, layer.emitterY);
  pass.set('uInherited', world.movedX * inherit, world.movedY * inherit);
  pass.set('uCarry', followsEmitter ? world.movedX : 0, followsEmitter ? world.movedY : 0);
  pass.set('uSpeedLimit', speedLimit ?? -1);
  if (radial) setSpans(pass, 'uRadial', radial.outward, radial.around);
  if (orbit) setSpans(pass, 'uOrbit', orbit.speed, orbit.endRadius);
  if (turbulence) pass.set('uEddies', turbulence.strength, turbulence.size);
  if (weave) pass.set('uWeaveLength', weave.length);
  if (jitter) setSpans(pass, 'uJitter', jitter);
  pass.set('uJitterSeed', jitterSeed(layer));
  pass.set('uFieldCount', fields.length);
  pass.setAll(
    'uFields',
    fields.flatMap(({ x, y, falloff, outward, around, followPointer }) => {
      const centre = followPointer && world.hasPointer ? [world.pointerX, world.pointerY] : [x, y];
      return [...centre, falloff, 0, outward, around, 0, 0];
    }),
  );
}
