/** Where a scene's world goes on the stage. */
import type { Container } from 'pixi.js';
import type { Simulation } from '../../../sim/simulation.ts';
import { byId } from '../../dom.ts';
import type { Box, Viewport } from '../../scene.ts';

export type Size = Pick<Box, 'width' | 'height'>;

const GAP = 12;
/** A world that fills the stage is at most this many times its own height. In a taller one 80 flakes leave a gap. */
const TALLEST = 1.32;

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
  const strip = (left: number, base: number): Omit<Framing, 'scale'> => ({
    room: { ...clear, height: Math.min(bottom, base - dock.height - GAP / 2) - clear.y },
    dock: { x: left, y: base - dock.height, width: right - left - GAP / 2, height: dock.height },
  });
  const column = {
    room: { ...clear, width: clear.width - dock.width - GAP },
    dock: { ...dock, x: right - dock.width - GAP / 2, y: bottom - dock.height },
  };
  const besideCard = strip(byId('about').getBoundingClientRect().right + GAP, height - GAP);
  return [...(besideCard.dock.width >= dock.width ? [besideCard] : []), strip(clear.x + GAP / 2, bottom), column]
    .map(({ room, dock: box }) => ({
      room,
      dock: box,
      scale: Math.max(0.02, Math.min(room.width / world.width, room.height / world.height)),
    }))
    .reduce((best, next) => (next.scale > best.scale ? next : best));
}

export function placeElement({ style }: HTMLElement, { x, y, width, height }: Box): void {
  Object.assign(style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

/** Gives an effect the stage's shape. Its world keeps its area, so it is as dense on a phone as on a wall. */
export function fillStage(view: Container & { simulation: Simulation }, { width, height }: Size): void {
  const { size } = view.simulation.effect;
  const scale = Math.max(Math.sqrt((width * height) / (size[0] * size[1])), height / (size[1] * TALLEST));
  view.scale.set(scale);
  view.simulation.resize(width / scale, height / scale);
}
