import type { Backend } from '../../../draw/placement.ts';
import { emitsByDistance, emitsByItself } from '../../../effect/emits.ts';
import { isMovedByPointer, usesPointer } from '../../../effect/pointer.ts';
import type { Effect, Layer } from '../../../effect/schema/document.ts';
import type { Pair } from '../../../math/scalar.ts';
import { EffectContainer } from '../../../pixi/effect-container.ts';

/** One simulation of an effect that can be brought to any tick exactly, a slice of work at a time. */
export class SeekableRun {
  readonly view: EffectContainer;
  /** Its images have loaded, or failed to. */
  isReady = false;
  /** Its state is the one that running from the start would give. */
  isExact: boolean;
  effect: Effect;
  readonly wanders: boolean;
  private readonly onError: (error: unknown) => void;

  constructor(effect: Effect, wanders: boolean, onError: (error: unknown) => void, backend?: Backend) {
    // It starts empty, so that an effect whose prewarm is refused is still there to be mended.
    this.view = new EffectContainer({ ...effect, layers: [] }, { autoUpdate: false, backend });
    this.effect = effect;
    this.wanders = wanders;
    this.isExact = !wanders;
    this.onError = onError;
    this.view.simulation.setEffect(effect);
    this.rewind();
    this.awaitImages();
  }

  get tick(): number {
    return this.view.simulation.tick;
  }

  setEffect(effect: Effect, movesTheSame: boolean): void {
    this.effect = effect;
    this.view.simulation.setEffect(effect);
    this.view.simulation.resize(...effect.size);
    this.isExact &&= movesTheSame;
    this.awaitImages();
  }

  /** Shows the pointer to the effect. Links follow it at once, and forces only in `advance`. */
  point(pointer: Pair | undefined): void {
    const isUsed = pointer && this.layers.some(usesPointer);
    this.view.simulation.setPointer(isUsed ? { x: pointer[0], y: pointer[1] } : null);
  }

  click([x, y]: Pair): void {
    this.view.simulation.click(x, y);
    this.isExact = false;
  }

  /** Lets real time pass. `pointer` is in the world. */
  advance(seconds: number, pointer: Pair | undefined): void {
    const { simulation } = this.view;
    this.point(pointer);
    if (this.wanders) {
      const move = this.tick === 0 ? 'jumpTo' : 'moveTo';
      simulation[move](...this.offsetTo(pointer ?? this.wanderAt(simulation.time + seconds)));
    }
    if (this.wanders || (pointer && this.layers.some(isMovedByPointer))) this.isExact = false;
    simulation.advance(seconds);
  }

  /** Works towards a tick until `deadline`, on the clock of `performance.now`. True once it is there. */
  runTo(tick: number, deadline: number): boolean {
    if (!this.isReady) return false;
    const { simulation } = this.view;
    simulation.setPointer(null);
    if (!this.isExact || this.tick > tick) {
      simulation.jumpTo(...(this.wanders ? this.offsetTo(this.wanderAt(0)) : ([0, 0] as Pair)));
      this.rewind();
      this.isExact = true;
    }
    while (this.tick < tick) {
      if (this.wanders) simulation.moveTo(...this.offsetTo(this.wanderAt((this.tick + 1) / this.effect.tickRate)));
      simulation.step();
      if (performance.now() > deadline) break;
    }
    simulation.settle();
    return this.tick === tick;
  }

  /** As the inputs have made them. */
  private get layers(): Layer[] {
    return this.view.simulation.frames.map(({ plan }) => plan.source);
  }

  private get emitterPosition(): Pair {
    return this.layers.find(emitsByItself)?.emit.position ?? [0, 0];
  }

  /** A figure of eight. It depends on time alone, so it scrubs as exactly as the particles do. */
  private wanderAt(seconds: number): Pair {
    const { size } = this.effect;
    // An effect that emits by distance needs a fast emitter to show. Any other only needs to show that it can be moved.
    const pace = this.layers.some(emitsByDistance) ? 1.3 : 0.5;
    return this.emitterPosition.map((emitterPosition, axis) => {
      const room = Math.max(0, Math.min(emitterPosition, size[axis] - emitterPosition));
      return emitterPosition + room * (axis ? 0.45 : 0.6) * Math.sin(seconds * pace * (axis + 1));
    }) as Pair;
  }

  /** The offset that puts the first emitter at a point. */
  private offsetTo([x, y]: Pair): Pair {
    const [emitterX, emitterY] = this.emitterPosition;
    return [x - emitterX, y - emitterY];
  }

  private rewind(): void {
    try {
      this.view.simulation.seek(0);
    } catch (error) {
      this.onError(error);
    }
  }

  private awaitImages(): void {
    const { ready } = this.view;
    const isCurrent = (): boolean => ready === this.view.ready && !this.view.destroyed;
    this.isReady = false;
    void ready
      .catch((error: unknown) => isCurrent() && this.onError(error))
      .then(() => {
        this.isReady ||= isCurrent();
      });
  }
}
