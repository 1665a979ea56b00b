/** What a layer's document says about its own births. Those from sub-emitters and trails are set by its parents. */
import type { Layer } from './schema/document.ts';

/** It has an emission of any kind, so it needs no other layer to feed it. */
export function emitsByItself(layer: Layer): boolean {
  return emitsAtRest(layer) || emitsByDistance(layer);
}

/** It emits even if its emitter never moves. */
export function emitsAtRest(layer: Layer): boolean {
  return layer.emit.burst > 0 || layer.emit.count > 0 || emitsOverTime(layer);
}

export function emitsByDistance({ emit }: Layer): boolean {
  return emit.perDistance > 0;
}

/** It emits by distance, and has no keyed path to move it. */
export function emitsWhenMoved(layer: Layer): boolean {
  return emitsByDistance(layer) && layer.keyframes.position.length < 2;
}

/** It has a rate or timed bursts, and not just particles that are there from the start. */
export function emitsOverTime({ emit }: Layer): boolean {
  return emit.rate > 0 || emit.bursts.length > 0;
}

/** Its particles come one by one, so a moving emitter leaves a line of them. */
export function emitsStream(layer: Layer): boolean {
  return layer.emit.rate > 0 || emitsByDistance(layer);
}

/** A birth may come at any moment of its emission: from a stream, or to replace the dead. */
export function emitsContinually(layer: Layer): boolean {
  const { count, burst, repeatWhenEmpty } = layer.emit;
  return emitsStream(layer) || count > 0 || (repeatWhenEmpty && burst > 0);
}

/** It has births after its start, even at rest. So it shows where its emitter is. */
export function goesOnEmitting(layer: Layer): boolean {
  return emitsOverTime(layer) || (layer.emit.count > 0 && layer.life !== 'forever');
}
