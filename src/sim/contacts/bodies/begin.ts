/** Makes the tables ready for one layer's tick. */
import type { Obstacle } from '../../../effect/schema/contacts.ts';
import { Stream, streamSeed } from '../../../math/random.ts';
import type { LayerState } from '../../layer.ts';
import { largestRadius } from '../body.ts';
import { wantsImpacts } from '../impacts.ts';
import { cellMarks } from './cell-marks.ts';
import { blows, contacts, crowd } from './crowd.ts';
import { sorting } from './gather.ts';
import { firstLoads } from './loads.ts';
import { recallLayer } from './memory.ts';
import { reserve } from './scratch.ts';
import { sleep } from './sleep.ts';
import { copyFrom } from './stored.ts';

/** Bodies within this share of the largest radius of each other get a contact, since solving may bring them together. */
const MARGIN = 0.15;
const LEVELS_IN_RADIUS = 8;

/** The store must be packed. */
export function beginCrowd(layer: LayerState): void {
  const { count } = layer.store;
  describeCrowd(layer);
  crowd.count = crowd.particles = crowd.touchingCount = contacts.count = blows.count = 0;
  blows.areWanted = wantsImpacts(layer);
  reserve(crowd, count);
  reserve(sorting, count);
  reserve(cellMarks, count / 4);
  copyFrom(layer.store);
  if (!crowd.isPressed) return;
  reserve(sleep, count);
  reserve(firstLoads, count);
  recallLayer(layer);
}

/** Sets what its bodies have in common. */
function describeCrowd(layer: LayerState): void {
  const { gravityX, gravityY, restingSpeed, bodyRestitution, radius, mass, modes } = layer.plan.contacts;
  const { largestScale } = layer.world;
  const gravity = Math.sqrt(gravityX * gravityX + gravityY * gravityY);
  crowd.gravityX = gravityX * largestScale;
  crowd.gravityY = gravityY * largestScale;
  crowd.gravity = gravity * largestScale;
  crowd.upX = gravity > 0 ? -gravityX / gravity : 0;
  crowd.upY = gravity > 0 ? -gravityY / gravity : -1;
  crowd.restingSpeed = restingSpeed * largestScale;
  crowd.radius = Math.max(largestRadius(layer), 1e-3);
  crowd.margin = crowd.radius * MARGIN;
  crowd.levelsPerPixel = LEVELS_IN_RADIUS / crowd.radius;
  crowd.isPressed = restingSpeed > 0;
  crowd.piles = gravity > 0 && losesEnergy(layer);
  crowd.isDriven = layer.level.isDriven;
  crowd.wraps = modes.includes('wrap');
  crowd.tickRate = layer.plan.tickRate;
  crowd.restitution = bodyRestitution;
  crowd.bulkSeed = streamSeed(layer.seed, Stream.bulk);
  crowd.contactSeed = streamSeed(layer.seed, Stream.contact);
  crowd.leastRadius = radius.min;
  crowd.radiusRange = radius.size;
  crowd.leastMass = mass.min;
  crowd.massRange = mass.size;
}

const slows = ({ mode, restitution, friction }: Obstacle): boolean =>
  mode === 'bounce' && (restitution < 1 || friction > 0);

function losesEnergy({ plan: { contacts: plan, source }, routine }: LayerState): boolean {
  const wallsSlow = plan.restitution < 1 || plan.clamps || plan.frictionAlong + plan.frictionInto > 0;
  const isSlowed = source.drag > 0 || (wallsSlow && plan.modes.includes('bounce')) || routine.obstacles.some(slows);
  return plan.bodyRestitution < 1 || isSlowed;
}
