/** One obstacle while an effect runs: where it is, where it was a tick ago, and its blocks. */
import { angleOf, type Obstacle } from '../../effect/schema/contacts.ts';
import { lerp } from '../../math/scalar.ts';
import { cosOfTurns, sinOfTurns } from '../../math/trig.ts';
import { Answer } from '../kernels/answer.ts';
import { type Block } from '../kernels/blocks.ts';
import type { Box } from '../kernels/solids.ts';
import { type Outline, outlineOf } from './outlines.ts';
import { Probe } from './path-index.ts';

export class Pose {
  x = 0.5;
  y = 0.5;
  turns = 0.5;
  cos = 0.5;
  sin = 0.5;

  set(x: number, y: number, turns: number): void {
    const cos = cosOfTurns(turns);
    const sin = sinOfTurns(turns);
    const length = Math.sqrt(cos * cos + sin * sin);
    this.x = x;
    this.y = y;
    this.turns = turns;
    this.cos = cos / length;
    this.sin = sin / length;
  }

  copy({ x, y, turns }: Pose): void {
    this.set(x, y, turns);
  }

  equals({ x, y, turns }: Pose): boolean {
    return this.x === x && this.y === y && this.turns === turns;
  }

  /** A point of the world in the obstacle's own space, and back. */
  ownX(x: number, y: number): number {
    return (x - this.x) * this.cos + (y - this.y) * this.sin;
  }
  ownY(x: number, y: number): number {
    return (y - this.y) * this.cos - (x - this.x) * this.sin;
  }
  worldX(x: number, y: number): number {
    return this.x + x * this.cos - y * this.sin;
  }
  worldY(x: number, y: number): number {
    return this.y + x * this.sin + y * this.cos;
  }
}

/** A search along a path in the world. Moving obstacles carry its start with them, as `Block.shiftX` describes. */
export class Search extends Probe {
  /** Where the tick began, and the share of the tick that is still to come. */
  fromX = 0.5;
  fromY = 0.5;
  timeLeft = 0.5;
  /** Blocks that have been visited, for the count of work. */
  visits = 0;
}

/** The block is reused. */
export type Visit = (block: Block, solid: Solid) => void;

const ownProbe = new Probe();

export class Solid {
  source: Obstacle;
  /** At the end of the latest tick, and at its start. */
  readonly pose = new Pose();
  readonly before = new Pose();
  isMoving = false;
  /** Its one block, or what all of its blocks share. */
  readonly block: Block = {
    x: 0.5,
    y: 0.5,
    cos: 0.5,
    sin: 0.5,
    halfWidth: 0.5,
    halfHeight: 0.5,
    radius: 0.5,
    oneWay: 0,
    shiftX: 0.5,
    shiftY: 0.5,
    answer: 0,
    restitution: 0.5,
    friction: 0.5,
  };
  /** Around all that it covers in the latest tick. */
  readonly bounds: Box = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };
  /** Where it was when the present frame began, and where it is to be when that ends. */
  private readonly from = new Pose();
  private readonly target = new Pose();
  /** Undefined for a box or a circle, which is one block. */
  private outline: Outline | undefined = undefined;

  constructor(source: Obstacle) {
    this.source = source;
    this.change(source, true);
  }

  /** Its shape changes at once. Unless it `jumps`, it travels to its new place during the next frame. */
  change(source: Obstacle, jumps: boolean): void {
    const { block, target } = this;
    this.source = source;
    this.outline = outlineOf(source);
    block.answer = Answer[source.mode];
    block.restitution = source.restitution;
    block.friction = source.friction;
    block.radius = source.type === 'circle' ? source.radius : source.type === 'polyline' ? source.thickness / 2 : 0;
    block.halfWidth = source.type === 'box' ? source.size[0] / 2 : 0;
    block.halfHeight = source.type === 'box' ? source.size[1] / 2 : 0;
    block.oneWay = Number(source.type === 'polyline' && source.oneWay);
    const turns = angleOf(source) / 360;
    // It turns the short way round.
    target.set(source.position[0], source.position[1], jumps ? turns : turns - Math.round(turns - this.from.turns));
    if (jumps) for (const pose of [this.from, this.pose, this.before]) pose.copy(target);
    this.noteMotion();
  }

  /** Goes on to where it is when this share of the frame has passed. Returns whether anything about it has changed. */
  travel(share: number): boolean {
    const { pose, from, target } = this;
    if (!this.isMoving && pose.equals(target)) return false;
    this.before.copy(pose);
    if (share >= 1) pose.copy(target);
    else pose.set(lerp(from.x, target.x, share), lerp(from.y, target.y, share), lerp(from.turns, target.turns, share));
    this.noteMotion();
    return true;
  }

  endFrame(): void {
    if (!this.from.equals(this.target)) this.from.copy(this.target);
  }

  /** How far the latest tick has carried its point that began at (x, y). */
  carryX(x: number, y: number): number {
    return this.pose.worldX(this.before.ownX(x, y), this.before.ownY(x, y)) - x;
  }
  carryY(x: number, y: number): number {
    return this.pose.worldY(this.before.ownX(x, y), this.before.ownY(x, y)) - y;
  }

  /** Visits its blocks that may be within a search's reach. */
  search(search: Search, visit: Visit): void {
    const { block, pose, isMoving } = this;
    block.shiftX = isMoving ? this.carryX(search.fromX, search.fromY) * search.timeLeft : 0;
    block.shiftY = isMoving ? this.carryY(search.fromX, search.fromY) * search.timeLeft : 0;
    const { outline } = this;
    if (!outline) {
      search.visits++;
      return visit(block, this);
    }
    const startX = search.startX + block.shiftX;
    const startY = search.startY + block.shiftY;
    ownProbe.startX = pose.ownX(startX, startY);
    ownProbe.startY = pose.ownY(startX, startY);
    ownProbe.endX = pose.ownX(search.endX, search.endY);
    ownProbe.endY = pose.ownY(search.endX, search.endY);
    ownProbe.reachX = ownProbe.reachY = search.reachX + block.radius;
    for (let more = outline.first(ownProbe, block); more; more = outline.next(ownProbe, block)) {
      const { x, y, cos, sin } = block;
      block.x = pose.worldX(x, y);
      block.y = pose.worldY(x, y);
      block.cos = cos * pose.cos - sin * pose.sin;
      block.sin = cos * pose.sin + sin * pose.cos;
      search.visits++;
      visit(block, this);
    }
  }

  private noteMotion(): void {
    const { bounds, pose, before, block, outline } = this;
    const { left = -block.halfWidth, top = -block.halfHeight, right = -left, bottom = -top } = outline?.bounds ?? {};
    block.x = pose.x;
    block.y = pose.y;
    block.cos = pose.cos;
    block.sin = pose.sin;
    this.isMoving = !pose.equals(before);
    bounds.left = bounds.top = Infinity;
    bounds.right = bounds.bottom = -Infinity;
    // A corner that turns swings out past both of its ends, by less than half of its way.
    const furthest = Math.max(-left, right) + Math.max(-top, bottom);
    const margin = this.block.radius + furthest * Math.abs(pose.turns - before.turns) * Math.PI;
    for (let corner = 0; corner < 8; corner++) {
      const at = corner & 4 ? before : pose;
      const x = at.worldX(corner & 1 ? left : right, corner & 2 ? top : bottom);
      const y = at.worldY(corner & 1 ? left : right, corner & 2 ? top : bottom);
      bounds.left = Math.min(bounds.left, x - margin);
      bounds.top = Math.min(bounds.top, y - margin);
      bounds.right = Math.max(bounds.right, x + margin);
      bounds.bottom = Math.max(bounds.bottom, y + margin);
    }
  }
}
