import type { GUI } from 'lil-gui';
import type { Container, Renderer } from 'pixi.js';
import type { Effect } from '../effect/schema/document.ts';
import type { PageAddress } from './page-address.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** In CSS pixels. */
export interface Viewport {
  width: number;
  height: number;
  pixelRatio: number;
  /** The part of the stage that the bar and the panel leave in sight. */
  clear: Box;
}

export interface Playback {
  paused: boolean;
  /** For a scene that has a use for Space. Until `signal` is aborted, P pauses. */
  lendSpace(signal: AbortSignal): void;
}

/** What the page lends a scene. It is all cleared away when the scene is left. */
export interface SceneContext {
  root: Container;
  gui: GUI;
  /** For the scene's own elements, above the stage. */
  overlay: HTMLElement;
  canvas: HTMLCanvasElement;
  renderer: Renderer;
  playback: Playback;
  address: PageAddress;
  /** Aborted when the scene is left. Pass it to every listener. */
  signal: AbortSignal;
}

/** A scene's live particles, for the readout. */
export interface Census {
  /** Those that the scene is about, which are the ones that its Count sets. */
  readonly count: number;
  readonly noun?: readonly [one: string, many: string];
  /** The rest, by what they are. */
  readonly others?: Record<string, number>;
}

export interface Scene extends Census {
  /** Called before the first frame, and whenever the viewport changes. */
  resize(viewport: Viewport): void;
  /** Lets real time pass. Not called while paused. */
  update(seconds: number): void;
  /** Runs one tick. */
  step(): void;
  restart(): void;
  /** Its effect as the sliders have it, to open in the studio. */
  tunedEffect?(): Effect;
  /** Called before each frame is drawn, paused or not. */
  beforeDraw?(): void;
}

export interface SceneInfo {
  /** Its address is `#/id`. */
  id: string;
  title: string;
  /** Its heading in the picker. */
  group: string;
  summary: string;
  formula?: string;
  /** How to play with it. */
  hint: string;
  /** The same for a touch screen, where `hint` names keys. */
  touchHint?: string;
  start(context: SceneContext): Promise<Scene>;
}
