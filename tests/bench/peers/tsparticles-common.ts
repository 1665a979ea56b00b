// What the scenes of tsParticles share. It imports none of that library, since they use different versions.
import { TICK_RATE } from '../page/scene.ts';

/** A particle moves by its velocity × half of `move.speed` in a tick, so with this its velocity is in px a tick. */
export const MOVE_SPEED = 2;
export const BARE_OPTIONS = { autoPlay: false, fullScreen: false, detectRetina: false, hdr: false, zLayers: 1 };
export const WHITE = { value: { hsl: { h: 0, s: 0, l: 100 } } };
const DELTA = { value: 1000 / TICK_RATE, factor: 60 / TICK_RATE };

/** The two halves of its own frame. */
export function driveByHand({ canvas, particles }) {
  return {
    painter: canvas.render.draw((painter) => painter),
    update: () => particles.update(DELTA),
    draw() {
      canvas.render.clear();
      particles.drawParticles(DELTA);
    },
  };
}
