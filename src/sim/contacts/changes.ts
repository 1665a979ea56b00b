/** What a program has done to obstacles with `setObstacle`. It is kept by name, so it outlasts any change of effect. */
import { LIMITS } from '../../effect/limits.ts';
import { formatCount, quote, suggest, unexpected } from '../../effect/messages.ts';
import type { ContactPlan } from '../../effect/plan/contacts.ts';
import { isDictionary, read } from '../../effect/read.ts';
import { checkPoints, type Obstacle, obstacleParam } from '../../effect/schema/contacts.ts';

export type Keys = Partial<Obstacle>;

/** Keys that name another type make another obstacle. */
export function withKeys(obstacle: Obstacle, keys: Keys): Obstacle {
  const { type = obstacle.type } = keys;
  const base =
    type === obstacle.type ? obstacle : { ...(obstacleParam.types[type].default as object), name: obstacle.name };
  return { ...base, ...keys } as Obstacle;
}

export class ObstacleChanges {
  /** For the document's obstacles: the keys that have been set, and the names that have been taken away. */
  private readonly keys = new Map<string, Keys>();
  private readonly removed = new Set<string>();
  /** Those that the document did not have. They count as shared. */
  private readonly added = new Map<string, Obstacle>();

  /** The obstacles that a layer with this plan meets. It is the plan's own list if no change touches that. */
  resolve({ obstacles, meetsShared }: ContactPlan): readonly Obstacle[] {
    if (this.keys.size + this.removed.size + this.added.size === 0) return obstacles;
    const kept = obstacles.flatMap((obstacle) => {
      const { name = '' } = obstacle;
      const keys = this.keys.get(name);
      if (this.removed.has(name) || this.added.has(name)) return [];
      return keys ? withKeys(obstacle, keys) : obstacle;
    });
    const all = meetsShared ? [...kept, ...this.added.values()] : kept;
    return all.length === obstacles.length && all.every((one, at) => one === obstacles[at]) ? obstacles : all;
  }

  remove(name: string, original: Obstacle | undefined): void {
    this.added.delete(name);
    if (original) this.removed.add(name);
  }

  /**
   * Checks and notes a change, and returns its keys. Only those are read, so moving a large level costs no more than a small one.
   * `named` has the document's obstacles.
   */
  set(name: string, given: unknown, named: ReadonlyMap<string, Obstacle>): Keys {
    const path = `setObstacle(${quote(name)})`;
    if (!isDictionary(given)) throw unexpected(path, given, 'an object { … }, or null');
    const original = named.get(name);
    const present = this.added.get(name) ?? (original && withKeys(original, this.keys.get(name) ?? {}));
    if (!present && given.type === undefined) {
      const hint = suggest(name, [...named.keys(), ...this.added.keys()]);
      throw new RangeError(`${path}: no obstacle has that name, and a new one needs a "type". ${hint}`.trim());
    }
    if (!present && this.added.size === LIMITS.obstacles)
      throw new RangeError(`${path}: a program may add up to ${formatCount(LIMITS.obstacles)} obstacles.`);
    const whole = read({ ...given, type: given.type ?? present?.type, name }, obstacleParam, path);
    checkPoints([[whole, path]]);
    const keys: Keys = Object.fromEntries(Object.entries(whole).filter(([key]) => given[key] !== undefined));
    if (!original || this.added.has(name)) this.added.set(name, withKeys(present ?? whole, keys));
    else this.keys.set(name, whole.type === present?.type ? { ...this.keys.get(name), ...keys } : keys);
    this.removed.delete(name);
    return keys;
  }
}
