/** What the player needs of whatever draws for it: a bare WebGL2 context, or Pixi where there is none. */
import type { Effect } from '../effect/schema/document.ts';
import type { Rgba } from '../math/color.ts';
import type { Simulation, SimulationOptions } from '../sim/simulation.ts';

/** Device pixels. */
export interface Size {
  width: number;
  height: number;
}

/** A picture's size, the way from the world's pixels to its own, and what it is cleared to. */
export interface Shot extends Size {
  x: number;
  y: number;
  scaleX: number;
  scaleY: number;
  background: Rgba;
}

/** The element that a scene is drawn for. */
export interface Client {
  /** For copies of a picture that was drawn elsewhere. */
  readonly canvas: HTMLCanvasElement;
  /** Puts a canvas on show. */
  show(canvas: HTMLCanvasElement): void;
  /** Its picture is gone or out of date. */
  redraw(): void;
  fail(error: unknown): void;
}

export interface Scene {
  readonly simulation: Simulation;
  /** Resolves when the present effect can be drawn. */
  readonly ready: Promise<unknown>;
  draw(shot: Shot): void;
  destroy(): void;
}

export type SceneMaker = (effect: Effect, options: SimulationOptions) => Scene;
