/**
 * The loop that one would write by hand for a look that depends on age alone: two tables, and no random numbers.
 * `Poser` does any look, but takes several times as long as Pixi's own work, which would flatter the engine.
 */
import type { Look } from '../../../effect/schema/document.ts';
import { bakeCurve, TABLE_SIZE } from '../../../math/curve.ts';
import { gradientChannels } from '../../../math/gradient.ts';
import { observe } from '../../../sim/glide.ts';
import type { LayerState } from '../../../sim/layer.ts';
import { stepX, stepY } from '../../../sim/step-code.ts';

export function isPlain(look: Look, pictures: number): boolean {
  const { sizeFactor, rotation, spin, tumble, stretch, sway, vary } = look;
  const extras = [sizeFactor[1] - sizeFactor[0], rotation, spin, tumble, stretch, sway.distance, Object.values(vary)];
  const isUpright = look.align === 'none' && look.endRotation === 'none';
  return (
    pictures === 1 && isUpright && look.onTop === 'newest' && look.palette.length === 0 && !extras.flat(2).some(Boolean)
  );
}

export class PlainLooks {
  /** Over life. Colours are packed as ABGR, as a `ParticleContainer` takes them. */
  readonly colors: Int32Array;
  readonly scales: Float32Array;
  private readonly layer: LayerState;

  constructor(layer: LayerState) {
    this.layer = layer;
    const { look } = layer.plan.source;
    const [red, green, blue, opacity] = gradientChannels(look.color).map((curve) => bakeCurve(curve));
    const byte = (value: number, place: number): number => Math.round(value * 255) << (place * 8);
    this.colors = Int32Array.from(
      bakeCurve(look.alpha),
      (alpha, i) => byte(red[i], 0) | byte(green[i], 1) | byte(blue[i], 2) | byte(opacity[i] * alpha, 3),
    );
    this.scales = bakeCurve(look.scale).map((scale) => scale * look.sizeFactor[0]);
  }

  /** As `Poser.forEach`. `entry` is the particle's place in the tables. */
  forEach(lag: number, visit: (order: number, x: number, y: number, entry: number) => void): number {
    observe(this.layer, true);
    const { count, x, y, step, age, life } = this.layer.store;
    let shown = 0;
    for (let i = 0; i < count; i++) {
      if (age[i] < lag) continue;
      const entry = (Math.min(1, (age[i] - lag) / life[i]) * (TABLE_SIZE - 1) + 0.5) | 0;
      visit(shown++, x[i] - stepX(step[i]) * lag, y[i] - stepY(step[i]) * lag, entry);
    }
    return shown;
  }
}
