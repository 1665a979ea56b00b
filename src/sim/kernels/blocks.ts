/**
 * Every obstacle is made of blocks: boxes with round corners. A circle is a block with no sides, a line one with no height,
 * and a run of tiles one with no rounding. A body meets a block where its centre meets that block grown by its radius.
 */
import type { Particle } from '../../effect/columns.ts';

/** The `hitTime` of a leg that meets nothing. */
export const NO_HIT = 2;

export interface Block {
  x: number;
  y: number;
  /** The direction of its width. */
  cos: number;
  sin: number;
  halfWidth: number;
  halfHeight: number;
  radius: number;
  /** 1 if it is solid only from above, before it is turned. */
  oneWay: number;
  /** A block that moves stands where it ends the tick. This carries the start of the leg along with it. */
  shiftX: number;
  shiftY: number;
  answer: number;
  restitution: number;
  friction: number;
}

export type HitField = 'hitTime' | 'hitDepth' | 'hitX' | 'hitY' | 'hitAnswer' | 'hitRestitution' | 'hitFriction';
export type Seeker = Particle<'x' | 'y' | 'legX' | 'legY' | 'radius' | 'skin', HitField>;

/** `time` is a share of the leg, x and y are the normal, and `depth` is how far the leg's end lies behind the surface. */
export interface Hit {
  time: number;
  depth: number;
  x: number;
  y: number;
  answer: number;
  restitution: number;
  friction: number;
}

function orElse(difference: number, next: number): number {
  return difference === 0 ? next : difference;
}

/** Keeps the earlier hit. Ties go by the hits themselves, so the order in which they are offered changes nothing. */
export function offer(seeker: Seeker, hit: Hit): void {
  const byPlace = orElse(hit.depth - seeker.hitDepth, orElse(hit.x - seeker.hitX, hit.y - seeker.hitY));
  const bySurface = orElse(seeker.hitRestitution - hit.restitution, hit.friction - seeker.hitFriction);
  if (orElse(seeker.hitTime - hit.time, orElse(byPlace, orElse(hit.answer - seeker.hitAnswer, bySurface))) <= 0) return;
  seeker.hitTime = hit.time;
  seeker.hitDepth = hit.depth;
  seeker.hitX = hit.x;
  seeker.hitY = hit.y;
  seeker.hitAnswer = hit.answer;
  seeker.hitRestitution = hit.restitution;
  seeker.hitFriction = hit.friction;
}

/** The way out of an unrounded box about (0, 0), and how far outside it a point is. From inside, by the nearest face. */
export function wayOut(x: number, y: number, block: Block): { x: number; y: number; gap: number } {
  const pastX = Math.abs(x) - block.halfWidth;
  const pastY = Math.abs(y) - block.halfHeight;
  const isCorner = pastX > 0 && pastY > 0;
  const gap = isCorner ? Math.sqrt(pastX * pastX + pastY * pastY) : Math.max(pastX, pastY);
  const wayX = isCorner ? pastX / gap : pastX > pastY ? 1 : 0;
  const wayY = isCorner ? pastY / gap : 1 - wayX;
  return { x: x > 0 ? wayX : -wayX, y: y > 0 ? wayY : -wayY, gap };
}

/** When a line is between two parallel faces. Almost no move puts both times far away, so standing still is no special case. */
function crossSlab(place: number, move: number, halfSize: number): { enters: number; leaves: number } {
  const way = Math.abs(move) < 1e-20 ? 1e-20 : move;
  const side = way > 0 ? halfSize : -halfSize;
  return { enters: (-side - place) / way, leaves: (side - place) / way };
}

/** When a line from (x, y) enters a circle about (0, 0): at once if it starts inside. */
export function enterCircle(x: number, y: number, dx: number, dy: number, radius: number): number {
  const square = dx * dx + dy * dy;
  const toward = -(x * dx + y * dy);
  // By the cross product, which keeps its digits where the line is far longer than the radius.
  const across = x * dy - y * dx;
  const room = square * radius * radius - across * across;
  const time = (toward - Math.sqrt(Math.max(room, 0))) / Math.max(square, 1e-30);
  return x * x + y * y <= radius * radius ? 0 : room >= 0 && toward > 0 ? time : NO_HIT;
}

/**
 * @kernel gpu Offers the hit of the present leg on one block. It is met half a skin from its face, and a body is put a whole
 * skin away. So rounding cannot leave a body inside, and one that slides does not catch on the joint between two blocks.
 */
export function seekBlock(seeker: Seeker, block: Block): void {
  const { cos, sin, halfWidth, halfHeight } = block;
  const reach = block.radius + seeker.radius + seeker.skin / 2;
  const startX = seeker.legX + block.shiftX - block.x;
  const startY = seeker.legY + block.shiftY - block.y;
  const endX = seeker.x - block.x;
  const endY = seeker.y - block.y;
  const x = startX * cos + startY * sin;
  const y = startY * cos - startX * sin;
  const dx = endX * cos + endY * sin - x;
  const dy = endY * cos - endX * sin - y;
  const across = crossSlab(x, dx, halfWidth + reach);
  const down = crossSlab(y, dy, halfHeight + reach);
  const enters = Math.max(0, Math.max(across.enters, down.enters));
  const passes = block.oneWay > 0 && (y > 0 || dy < 0);
  if (passes || enters > Math.min(Math.min(1, seeker.hitTime), Math.min(across.leaves, down.leaves))) return;

  const entryX = x + dx * enters;
  const entryY = y + dy * enters;
  let time = enters;
  if (Math.abs(entryX) > halfWidth && Math.abs(entryY) > halfHeight) {
    const cornerX = entryX > 0 ? halfWidth : -halfWidth;
    time += enterCircle(entryX - cornerX, entryY - (entryY > 0 ? halfHeight : -halfHeight), dx, dy, reach);
  }
  const way = wayOut(x + dx * time, y + dy * time, block);
  const depth = reach - way.gap - (dx * way.x + dy * way.y) * (1 - time);
  if (time > 1 || depth <= 0) return;
  offer(seeker, {
    time,
    depth: depth + seeker.skin / 2,
    x: way.x * cos - way.y * sin,
    y: way.x * sin + way.y * cos,
    answer: block.answer,
    restitution: block.restitution,
    friction: block.friction,
  });
}
