import { LINK_LIMITS, type Links } from '../../effect/schema/links.ts';
import { WHITE } from '../../math/color.ts';
import { type Frame, poseChunks } from '../frame.ts';
import type { PoseSettings } from '../kernels/pose.ts';

/** The particles that links may join, as they are drawn in one frame, oldest first. It is scratch, and only grows. */
export class LinkPoints {
  count = 0;
  x = new Float32Array(0);
  y = new Float32Array(0);
  /** Of its play. */
  scale = new Float32Array(0);
  /** What a line takes from its end: an alpha, and a colour as 0xRRGGBB. */
  alpha = new Float32Array(0);
  color = new Int32Array(0);

  gather(frame: Frame, settings: PoseSettings, { followAlpha, followColor }: Links): void {
    const { store, moment } = frame;
    const most = Math.min(store.used, LINK_LIMITS.particles);
    if (this.x.length < most) this.grow(Math.min(store.slots, LINK_LIMITS.particles));
    const { x, y, scale, alpha, color } = this;
    const posed = store.columns;
    const { hasPlays } = moment;
    let count = 0;
    let first = 0;
    poseChunks(frame, atOwnPoint(settings), false, (length) => {
      for (let i = 0; i < length && count < most; i++) {
        if (posed.shown[i] === 0 || (followAlpha && !(posed.alpha[i] > 0))) continue;
        x[count] = posed.centreX[i];
        y[count] = posed.centreY[i];
        scale[count] = hasPlays ? posed.scale[first + i] : 1;
        alpha[count] = followAlpha ? posed.alpha[i] : 1;
        // The pose's colour has the play's tint in it.
        if (followColor) color[count] = packColor(posed.red[i], posed.green[i], posed.blue[i]);
        else color[count] = hasPlays ? posed.tint[first + i] : WHITE;
        count++;
      }
      first += length;
    });
    this.count = count;
  }

  private grow(length: number): void {
    this.x = new Float32Array(length);
    this.y = new Float32Array(length);
    this.scale = new Float32Array(length);
    this.alpha = new Float32Array(length);
    this.color = new Int32Array(length);
  }
}

/** One instance serves every layer in turn. */
export const linkPoints = new LinkPoints();

/** A line ends at the head of a stretched particle, not in the middle of its tail, and at a picture's anchor. */
function atOwnPoint(settings: PoseSettings): PoseSettings {
  const { look } = settings;
  return look.stretch > 0 || look.isAnchored
    ? { ...settings, look: { ...look, stretch: 0, isAnchored: false } }
    : settings;
}

export function packColor(red: number, green: number, blue: number): number {
  return ((red * 255 + 0.5) << 16) | ((green * 255 + 0.5) << 8) | (blue * 255 + 0.5);
}
