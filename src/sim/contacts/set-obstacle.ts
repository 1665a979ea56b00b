import { quote } from '../../effect/messages.ts';
import { obstaclesOf } from '../../effect/obstacles-of.ts';
import type { Plan } from '../../effect/plan.ts';
import type { Obstacle } from '../../effect/schema/contacts.ts';
import type { Effect } from '../../effect/schema/document.ts';
import type { LayerState } from '../layer.ts';
import type { World } from '../world.ts';
import { withKeys } from './changes.ts';

const namesByEffect = new WeakMap<Effect, Map<string, Obstacle>>();

/** A document's obstacles by name. Of several with one name, the last stands for all. */
function namedIn(effect: Effect): Map<string, Obstacle> {
  const known =
    namesByEffect.get(effect) ??
    new Map(obstaclesOf(effect).flatMap(([one]) => (one.name ? [[one.name, one] as const] : [])));
  namesByEffect.set(effect, known);
  return known;
}

/** Changes, adds or removes the obstacles of one name, in every layer. A change that is refused changes nothing. */
export function setObstacle(
  { world, plan, layers }: { world: World; plan: Plan; layers: LayerState[] },
  name: string,
  changes: unknown,
  jumps: boolean,
): void {
  if (typeof name !== 'string' || name === '')
    throw new RangeError(`setObstacle: got the name ${quote(name)}, expected a text that is not empty.`);
  const named = namedIn(plan.effect);
  const wasThere = layers.some(({ loadedLevel }) => loadedLevel?.named(name).length);
  const keys = changes === null ? undefined : world.obstacles.set(name, changes, named);
  if (!keys) world.obstacles.remove(name, named.get(name));
  for (const layer of layers) {
    const level = layer.loadedLevel;
    // If the obstacles' code is missing, that has asked for it. The obstacle appears once it has loaded.
    if (!level) {
      layer.updateRoutine();
      layer.fitStore();
      continue;
    }
    const solids = level.named(name);
    const changesRoutine =
      !keys || !wasThere || solids.some(({ source }) => (keys.mode ?? source.mode) !== source.mode);
    for (const solid of keys ? solids : []) solid.change(withKeys(solid.source, keys ?? {}), jumps);
    const hadIt = solids.length > 0;
    const meetsIt =
      hadIt || (changesRoutine && world.obstacles.resolve(layer.plan.contacts).some((one) => one.name === name));
    if (!meetsIt) continue;
    layer.recall();
    level.isDriven = true;
    level.noteChange();
    if (!changesRoutine) continue;
    layer.updateRoutine();
    if (!layer.hasItsColumns) layer.fitStore();
  }
}
