/** Where a scene's world goes on the stage. */
import type { Container } from 'pixi.js';
import type { Effect, Layer } from '../../../effect/schema/document.ts';
import type { Simulation } from '../../../sim/simulation.ts';
import { byId } from '../../dom.ts';
import type { Box, Viewport } from '../../scene.ts';

export type Size = Pick<Box, 'width' | 'height'>;

const GAP = 12;
/** A world that fills the stage is at most this many times its own height. In a taller one 80 flakes leave a gap. */
const TALLEST = 1.32;
/** Below this scale a world is too small to follow, and a dock that can be spared gives way. */
const LEAST_SCALE = 0.25;

export interface Framing {
  /** The room that is left for the world, and the scale at which it fits. */
  room: Box;
  scale: number;
  dock: Box;
}

/**
 * Shares the clear part of the stage between a world and a dock of at least this size. The dock goes beside the
 * explanation, under the world or to its right, whichever leaves the world largest.
 */
export function frameWorld({ clear, height }: Viewport, world: Size, dock: Size): Framing {
  const [right, bottom] = [clear.x + clear.width, clear.y + clear.height];
  const strip = (left: number, end: number, base: number): Omit<Framing, 'scale'> => ({
    room: { ...clear, height: Math.min(bottom, base - dock.height - GAP / 2) - clear.y },
    dock: { x: left, y: base - dock.height, width: end - left - GAP / 2, height: dock.height },
  });
  const column = {
    room: { ...clear, width: clear.width - dock.width - GAP },
    dock: { ...dock, x: right - dock.width - GAP / 2, y: bottom - dock.height },
  };
  const [card, panel] = ['about', 'panel'].map((id) => byId(id).getBoundingClientRect());
  const isPanelLow = panel.bottom > height - GAP - dock.height;
  const besideCard = strip(card.right + GAP, isPanelLow ? Math.min(right, panel.left) : right, height - GAP);
  return [...(besideCard.dock.width >= dock.width ? [besideCard] : []), strip(clear.x + GAP / 2, right, bottom), column]
    .map(({ room, dock: box }) => ({
      room,
      dock: box,
      scale: Math.max(0.02, Math.min(room.width / world.width, room.height / world.height)),
    }))
    .reduce((best, next) => (next.scale > best.scale ? next : best));
}

/** The same for a dock that the scene can do without. It gets none where the world needs all the room. */
export function frameWorldFirst(
  viewport: Viewport,
  world: Size,
  dock: Size | undefined,
): Omit<Framing, 'dock'> & { dock?: Box } {
  const shared = dock && frameWorld(viewport, world, dock);
  if (shared && shared.scale >= LEAST_SCALE) return shared;
  const { room, scale } = frameWorld(viewport, world, { width: 0, height: 0 });
  return { room, scale };
}

/** Without a box it is hidden. */
export function placeElement(node: HTMLElement, box: Box | undefined): void {
  node.hidden = !box;
  if (!box) return;
  const { x, y, width, height } = box;
  Object.assign(node.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

/** In a world that is stretched over the whole stage, draws a layer's bursts together into the part that is in sight. */
export function burstInSight({ size }: Effect, { emit }: Layer, { clear, width, height }: Viewport): void {
  const [across, down] = [clear.width / width, clear.height / height];
  emit.position = [
    (clear.x / width) * size[0] + emit.position[0] * across,
    (clear.y / height) * size[1] + emit.position[1] * down,
  ];
  emit.scatter = [emit.scatter[0] * across, emit.scatter[1] * down];
}

/** Gives an effect the stage's shape. Its world keeps its area, so it is as dense on a phone as on a wall. */
export function fillStage(view: Container & { simulation: Simulation }, { width, height }: Size): void {
  const { size } = view.simulation.effect;
  const scale = Math.max(Math.sqrt((width * height) / (size[0] * size[1])), height / (size[1] * TALLEST));
  view.scale.set(scale);
  view.simulation.resize(width / scale, height / scale);
}
