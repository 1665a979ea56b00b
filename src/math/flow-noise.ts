import { random } from './random.ts';
import { TAU } from './scalar.ts';
import { cos, sin } from './trig.ts';

/** Lattice cells on a side. The noise repeats after this many. */
export const NOISE_SIDE = 32;
/** Brings the field's root-mean-square speed to about 1. */
const GAIN = 1.13;

type Points = Record<'x' | 'y', Float32Array>;
type Nudges = Record<'nudgeX' | 'nudgeY', Float32Array>;
type Eddies = Record<'size' | 'strength', number>;

/**
 * Curl noise: the gradient of a Perlin potential, turned by 90°. Such a field has no divergence,
 * so it swirls particles without bunching them. It evolves by spinning the lattice's gradients.
 */
export class FlowNoise {
  /** x and y at each node, row by row. */
  readonly gradients = new Float32Array(NOISE_SIDE * NOISE_SIDE * 2);

  /** Sets the moment; `turns` is how far a typical gradient has spun. */
  evolve(seed: number, turns: number): void {
    for (let node = 0; node < NOISE_SIDE * NOISE_SIDE; node++) {
      const pace = (0.5 + random(seed, node * 2)) * (node & 1 ? 1 : -1);
      const angle = (random(seed, node * 2 + 1) + pace * turns) * TAU;
      this.gradients[node * 2] = cos(angle) * GAIN;
      this.gradients[node * 2 + 1] = sin(angle) * GAIN;
    }
  }

  /** Adds the flow at each point of [from, to) to the nudges, which start at index 0. */
  addFlow({ x, y }: Points, { nudgeX, nudgeY }: Nudges, from: number, to: number, eddies: Eddies): void {
    const { size: cellSize, strength } = eddies;
    const g = this.gradients;
    for (let i = from; i < to; i++) {
      const column = Math.floor(x[i] / cellSize);
      const row = Math.floor(y[i] / cellSize);
      const u = x[i] / cellSize - column;
      const v = y[i] / cellSize - row;
      const left = column & (NOISE_SIDE - 1);
      const right = (column + 1) & (NOISE_SIDE - 1);
      const upper = (row & (NOISE_SIDE - 1)) * NOISE_SIDE;
      const lower = ((row + 1) & (NOISE_SIDE - 1)) * NOISE_SIDE;
      const a = (upper + left) * 2;
      const b = (upper + right) * 2;
      const c = (lower + left) * 2;
      const d = (lower + right) * 2;

      // Each corner's plane, blended by the quintic s(t) = 6t^5 - 15t^4 + 10t^3.
      const planeA = g[a] * u + g[a + 1] * v;
      const planeB = g[b] * (u - 1) + g[b + 1] * v;
      const planeC = g[c] * u + g[c + 1] * (v - 1);
      const planeD = g[d] * (u - 1) + g[d + 1] * (v - 1);
      const su = u * u * u * (u * (u * 6 - 15) + 10);
      const sv = v * v * v * (v * (v * 6 - 15) + 10);
      const twist = planeA - planeB - planeC + planeD;
      const weightA = (1 - su) * (1 - sv);
      const weightB = su * (1 - sv);
      const weightC = (1 - su) * sv;
      const weightD = su * sv;

      // Product rule: the blended gradients, plus the planes times s'(t) = 30t²(1 - t)².
      const slopeX =
        weightA * g[a] +
        weightB * g[b] +
        weightC * g[c] +
        weightD * g[d] +
        30 * u * u * (1 - u) * (1 - u) * (planeB - planeA + sv * twist);
      const slopeY =
        weightA * g[a + 1] +
        weightB * g[b + 1] +
        weightC * g[c + 1] +
        weightD * g[d + 1] +
        30 * v * v * (1 - v) * (1 - v) * (planeC - planeA + su * twist);
      nudgeX[i - from] += slopeY * strength;
      nudgeY[i - from] -= slopeX * strength;
    }
  }
}
