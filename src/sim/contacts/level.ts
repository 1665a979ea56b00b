import { angleOf, type Obstacle } from '../../effect/schema/contacts.ts';
import { HUGE } from '../../math/kernel-language.ts';
import { TAU } from '../../math/scalar.ts';
import { skinAt } from '../kernels/flight.ts';
import type { Group } from '../kernels/near.ts';
import type { Box } from '../kernels/solids.ts';
import { PathIndex, type Probe } from './path-index.ts';
import { type Search, Solid, type Visit } from './solid.ts';

function hasSamePlace(one: Obstacle, other: Obstacle): boolean {
  return (
    one.position[0] === other.position[0] && one.position[1] === other.position[1] && angleOf(one) === angleOf(other)
  );
}

/** It holds nothing. */
const EMPTY: Group = { isUsed: false, x: 0.5, y: 0.5, halfWidth: -HUGE, halfHeight: -HUGE, isRound: false };

function addToGroup(group: Group, bounds: Box): void {
  const margin = skinAt(Math.max(-bounds.left, bounds.right), Math.max(-bounds.top, bounds.bottom)) * 2;
  const left = Math.min(group.x - group.halfWidth, bounds.left - margin);
  const top = Math.min(group.y - group.halfHeight, bounds.top - margin);
  group.halfWidth = (Math.max(group.x + group.halfWidth, bounds.right + margin) - left) / 2;
  group.halfHeight = (Math.max(group.y + group.halfHeight, bounds.bottom + margin) - top) / 2;
  group.x = left + group.halfWidth;
  group.y = top + group.halfHeight;
  group.isUsed = true;
}

/** The obstacles that one layer meets. */
export class Level {
  /** A program has moved or changed one of them. */
  isDriven = false;
  /** Something has moved or changed since the last tick, so what is stuck must check its hold. */
  hasChanged = false;
  /** Rises with every move and change. */
  revision = 0;
  /** After `refresh`, these hold every obstacle between them. */
  readonly groups: Group[] = Array.from({ length: 4 }, () => ({ ...EMPTY }));
  /**
   * After `refresh`, the most radians that any has turned by in this tick. A path is straight in such an obstacle's own
   * space, and may stray from that in the world by this share of its length.
   */
  turn = 0;
  private solids: Solid[] = [];
  private byName = new Map<string, Solid[]>();
  private readonly index = new PathIndex();
  private isStale = false;

  /** Takes a new list. One that keeps its name and its place goes on moving as it was, and any other is there at once. */
  follow(obstacles: readonly Obstacle[]): void {
    const { solids, byName } = this;
    if (obstacles.length === solids.length && obstacles.every((one, at) => one === solids[at].source)) return;
    this.byName = new Map();
    this.solids = obstacles.map((obstacle) => {
      const { name = '' } = obstacle;
      const solid = byName.get(name)?.shift() ?? new Solid(obstacle);
      if (solid.source !== obstacle) solid.change(obstacle, !hasSamePlace(solid.source, obstacle));
      if (name) this.byName.set(name, [...this.named(name), solid]);
      return solid;
    });
    this.noteChange();
  }

  named(name: string): Solid[] {
    return this.byName.get(name) ?? [];
  }

  noteChange(): void {
    this.hasChanged = this.isStale = true;
    this.revision++;
  }

  /** Moves the obstacles to where they are when this share of the frame has passed. */
  travel(share: number): void {
    const { solids } = this;
    for (let at = 0; this.isDriven && at < solids.length; at++) if (solids[at].travel(share)) this.noteChange();
  }

  endFrame(): void {
    const { solids } = this;
    for (let at = 0; this.isDriven && at < solids.length; at++) solids[at].endFrame();
  }

  /** Ends every move at once. */
  settle(): void {
    if (!this.isDriven) return;
    for (const solid of this.solids) solid.change(solid.source, true);
    this.noteChange();
  }

  /** Brings the index and the groups up to date. */
  refresh(): void {
    if (!this.isStale) return;
    const { solids, groups, index } = this;
    this.isStale = false;
    this.turn = 0;
    index.build(solids.length, this.describe);
    for (const group of groups) Object.assign(group, EMPTY);
    // A few have a group each, and more are grouped by quarters of the level.
    for (let at = 0; at < solids.length; at++) {
      const { left, top, right, bottom } = solids[at].bounds;
      const quarter =
        Number(left + right > index.left + index.right) + 2 * Number(top + bottom > index.top + index.bottom);
      const group = groups[solids.length > groups.length ? quarter : at];
      this.turn = Math.max(this.turn, Math.abs(solids[at].pose.turns - solids[at].before.turns) * TAU);
      addToGroup(group, solids[at].bounds);
      group.isRound = solids.length <= groups.length && solids[at].source.type === 'circle' && !solids[at].isMoving;
    }
  }

  /** Visits the blocks that may be within a search's reach. */
  search(search: Search, visit: Visit): void {
    const { index, solids } = this;
    const { reachX, fromX, fromY } = search;
    if (this.turn > 0 && search.timeLeft > 0) {
      const across = Math.abs(search.startX - fromX) + Math.abs(search.endX - fromX);
      search.reachY = search.reachX +=
        this.turn * (across + Math.abs(search.startY - fromY) + Math.abs(search.endY - fromY));
    }
    const count = index.find(search);
    search.reachX = search.reachY = reachX;
    for (let left = count; left > 0; left--) solids[index.found[left - 1]].search(search, visit);
  }

  private readonly describe = (at: number, item: Probe): void => {
    const { left, top, right, bottom } = this.solids[at].bounds;
    item.startX = item.endX = (left + right) / 2;
    item.startY = item.endY = (top + bottom) / 2;
    item.reachX = (right - left) / 2;
    item.reachY = (bottom - top) / 2;
  };
}
