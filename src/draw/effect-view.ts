import type { Effect } from '../effect/schema/document.ts';
import type { Frame } from '../sim/frame.ts';
import type { Simulation } from '../sim/simulation.ts';
import { type Backend, gpuBackEnd, Placement } from './placement.ts';
import type { MaskSource } from './textures/masks.ts';

/** A `LayerView`, or something that holds one. */
export interface Shown {
  readonly loaded: Promise<unknown>;
  /** Takes note of a change of effect. */
  follow(images: Effect['images']): void;
  /** Takes note that the particles have changed. */
  refresh?(): void;
  destroy(): void;
}

export interface Showing<Layer> {
  backend: Backend;
  /** The one that the simulation finds its masks in. */
  masks: MaskSource;
  createLayer(frame: Frame, placement: Placement): Layer;
  /** Called for each layer after a change of effect, back to front. */
  arrange?(layer: Layer, index: number): void;
}

/** Keeps something to draw for each of a simulation's layers, and loads what they need. */
export class EffectView<Layer extends Shown> {
  /** Back to front. */
  layers: Layer[] = [];
  /** Resolves when the present effect's pictures and code have loaded. */
  ready: Promise<void> = Promise.resolve();
  /** The first effect has loaded, or has failed to. */
  hasStarted = false;
  private readonly simulation: Simulation;
  private readonly showing: Showing<Layer>;
  private shownFrames: readonly Frame[] = [];
  private shownInputs: unknown;

  constructor(simulation: Simulation, showing: Showing<Layer>) {
    this.simulation = simulation;
    this.showing = showing;
    simulation.onChange = (): void => this.sync();
    this.sync();
  }

  sync(): void {
    const { simulation, layers } = this;
    const hasSameInputs = simulation.inputs === this.shownInputs;
    this.shownInputs = simulation.inputs;
    if (simulation.frames !== this.shownFrames) return this.followEffect();
    for (let index = 0; index < layers.length; index++) {
      if (hasSameInputs) layers[index].refresh?.();
      else layers[index].follow(simulation.document.images);
    }
  }

  /** Ends the simulation too. */
  destroy(): void {
    this.simulation.dispose();
    for (const layer of this.layers.splice(0)) layer.destroy();
  }

  private followEffect(): void {
    const { simulation, showing, layers: before, shownFrames } = this;
    this.shownFrames = simulation.frames;
    this.layers = simulation.frames.map((frame, index) => {
      const layer =
        before[shownFrames.indexOf(frame)] ??
        showing.createLayer(frame, new Placement(showing.backend, simulation, simulation.remoteHosts[index]));
      layer.follow(simulation.document.images);
      showing.arrange?.(layer, index);
      return layer;
    });
    for (const layer of before) if (!this.layers.includes(layer)) layer.destroy();
    this.ready = this.load();
    // Whoever awaits it gets the error. This keeps it from being an unhandled rejection for those who do not.
    this.ready.catch(() => {});
  }

  private async loadMasks(): Promise<void> {
    await this.showing.masks.load(this.simulation.document);
    this.simulation.takeMasks();
  }

  private async load(): Promise<void> {
    try {
      await Promise.all([
        this.loadMasks(),
        // Without the GPU's code, layers stay on the CPU and say why.
        this.showing.backend === 'gpu' ? gpuBackEnd.load().catch(() => {}) : Promise.resolve(),
        ...this.layers.map((layer) => layer.loaded),
      ]);
    } finally {
      this.hasStarted = true;
    }
  }
}
