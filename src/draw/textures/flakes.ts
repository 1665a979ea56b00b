import { TAU } from '../../math/scalar.ts';
import type { Painter } from './canvas.ts';

/** One half of one arm of each crystal, pointing right. It is mirrored, and repeated six times. */
const HALF_ARMS: { lines: string; width: number; plates?: string }[] = [
  // Stellar dendrite.
  { lines: 'M0 0H.9M.36 0L.52.26M.6 0L.74.2', width: 0.075 },
  // Fern.
  { lines: 'M0 0H.92M.26 0L.34.13M.42 0L.57.25M.58 0L.7.2M.74 0L.81.12', width: 0.055 },
  // Sectored plate.
  { lines: 'M0 0H.86M.3 0L.225.13', width: 0.06, plates: 'M.3 0L.58.2L.78.17L.9 0Z' },
  // Open hexagon with forked tips.
  { lines: 'M.2 0H.9M.2 0L.15.087M.46 0L.345.2M.68 0L.8.17', width: 0.07 },
  // Star with diamond tips.
  { lines: 'M0 0H.62M.56 0L.72.12L.92 0', width: 0.06, plates: 'M0 0H.46L.173.1Z' },
  // Six petals.
  { lines: 'M0 0H.6M.12 0Q.56.36.9 0', width: 0.06, plates: 'M0 0Q.5.3.9 0Z' },
  // Twelve-branched star.
  { lines: 'M0 0H.92M0 0L.5.289M.6 0L.72.13M.346.2L.46.17', width: 0.06 },
];

export function paintFlake(painter: Painter, variant: number): void {
  const { lines, width, plates = '' } = HALF_ARMS[variant];
  const whole = (halfArm: string): Path2D => {
    const path = new Path2D();
    for (let arm = 0; arm < 12; arm++) {
      const [cos, sin] = [Math.cos(((arm >> 1) * TAU) / 6), Math.sin(((arm >> 1) * TAU) / 6)];
      const mirror = arm & 1 ? -1 : 1;
      path.addPath(new Path2D(halfArm), { a: cos, b: sin, c: -sin * mirror, d: cos * mirror });
    }
    return path;
  };
  painter.globalAlpha = 0.5;
  painter.fill(whole(plates));
  painter.globalAlpha = 1;
  painter.lineWidth = width;
  // A faint halo gives a flake body when it is drawn small.
  painter.shadowColor = '#fffa';
  painter.shadowBlur = 5;
  painter.stroke(whole(lines));
}
