/** One effect at one particle size on one path and canvas: everything about a run but its count. */
import { formatCount } from '../../../effect/messages.ts';
import { HEAVY } from '../../shared/limits.ts';
import { type EffectProfile, paintedArea, scaleTo, splitsFor } from '../load/profile.ts';
import { PATHS, type PathId, usesObjects } from '../paths.ts';
import { roundCount, SMALLEST_COUNT } from '../search/steps.ts';
import type { Bench } from '../search/trial.ts';
import type { LabSettings } from '../settings.ts';
import type { Canvas } from './canvas.ts';
import { engineDrawing } from './drawing.ts';
import { objectDrawing } from './object-drawing.ts';
import type { Rig } from './rig.ts';

/** Any device takes this many particles, unless they paint the canvas more often than this, or collide. */
const SAFE_COUNT = 2000;
const SAFE_OVERDRAW = 10;
const NOTICEABLE_SPLIT = 1.5;

/** The most Pixi objects that one particle takes, with its half of each of its links. */
function objectsEach({ layers, effect }: EffectProfile): number {
  return effect.layers.reduce(
    (sum, { look: { links } }, index) => sum + (links === 'none' ? 0 : (layers[index].share * links.perParticle) / 2),
    1,
  );
}

export class Load {
  readonly profile: EffectProfile;
  readonly path: PathId;
  readonly size: LabSettings['size'];
  readonly canvas: Canvas;
  /** The canvas's pixels that one particle paints. */
  readonly area: number;
  /** The count that was last asked for. */
  count = 0;
  /** The canvas's pixels in one of the world's. The world is fitted inside it. */
  private readonly zoom: number;
  private readonly side: number | undefined;

  /** @throws {Error} if no count is safe. */
  constructor(profile: EffectProfile, path: PathId, size: LabSettings['size'], canvas: Canvas) {
    this.profile = profile;
    this.path = path;
    this.size = size;
    this.canvas = canvas;
    const [width, height] = profile.effect.size;
    this.zoom = Math.min(canvas.width / width, canvas.height / height);
    this.side = size === 'own' ? undefined : size / this.zoom;
    this.area = paintedArea(profile, (canvas.width * canvas.height) / this.zoom ** 2, this.side) * this.zoom ** 2;
    if (this.overdraw(profile.smallestBatch) > HEAVY.overdraw)
      throw new Error(
        `One birth can set off ${formatCount(profile.smallestBatch)} particles, which is too many at this size.`,
      );
  }

  get first(): number {
    const collides = this.profile.effect.layers.some(({ body }) => body.collide);
    const count = collides
      ? SMALLEST_COUNT
      : Math.min(SAFE_COUNT / this.profile.simulatedEach, SAFE_OVERDRAW / this.overdraw(1));
    return Math.min(Math.max(SMALLEST_COUNT, roundCount(count)), this.most);
  }

  get most(): number {
    const { profile, path } = this;
    return Math.min(profile.most, usesObjects(path) ? roundCount(PATHS[path].most / objectsEach(profile)) : Infinity);
  }

  /** A sentence for each way in which the stage differs from the effect, besides its count. */
  get remarks(): string[] {
    const { profile, count } = this;
    const isSplit = splitsFor(profile, count).some((split) => split >= NOTICEABLE_SPLIT);
    return [
      profile.hasHiddenLayers ? 'Hidden layers are not counted.' : [],
      isSplit
        ? 'To keep this count level, more particles set off sub-emitters and trails, and each sets off less.'
        : [],
    ].flat();
  }

  /** How often this many particles paint each pixel, if all of them are on the canvas. */
  overdraw(count: number): number {
    return (count * this.area) / (this.canvas.width * this.canvas.height);
  }

  benchOn(rig: Rig, signal: AbortSignal): Bench {
    return { load: (count) => this.put(rig, count, signal), nextFrame: () => rig.nextFrame(signal) };
  }

  private async put(rig: Rig, count: number, signal: AbortSignal): Promise<boolean> {
    const { profile, path, canvas, zoom } = this;
    signal.throwIfAborted();
    // The old particles go first, or both would need room at once.
    rig.clear();
    this.count = count;
    const effect = scaleTo(profile, count, this.side);
    try {
      const drawing = usesObjects(path) ? objectDrawing(effect, path) : engineDrawing(effect, path);
      const [x, y] = [canvas.width - effect.size[0] * zoom, canvas.height - effect.size[1] * zoom];
      drawing.view.position.set(x / 2 / canvas.pixelRatio, y / 2 / canvas.pixelRatio);
      drawing.view.scale.set(zoom / canvas.pixelRatio);
      await drawing.ready
        .then(() => signal.throwIfAborted())
        .catch((error: unknown) => {
          drawing.destroy();
          throw error;
        });
      rig.show(drawing, profile.warmUpTicks, path === 'gpu');
      return true;
    } catch (error) {
      // This is how browsers refuse an array.
      if (error instanceof RangeError) return false;
      throw error;
    }
  }
}
