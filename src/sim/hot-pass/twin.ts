import { hash } from '../../math/random.ts';
import { packStep } from '../step-code.ts';
import type { Store } from '../store.ts';
import * as Layout from './layout.ts';

const f32 = Math.fround;

/**
 * The hot pass in TypeScript: moves the particles of [from, to) by one tick and packs the survivors, in order,
 * from index `write` on. Returns the next `write`. Every operation rounds to Float32, as a SIMD lane does.
 */
export function moveInTypeScript(store: Store, from: number, to: number, write: number): number {
  const { x, y, vx, vy, age, life, id, step, extras } = store;
  const { floats, integers, strays, nudgeX, nudgeY } = store.workspace;
  const flags = integers[Layout.FLAGS];
  const hasJitter = (flags & Layout.HAS_JITTER) !== 0;
  const wholeJitter = (flags & Layout.WHOLE_JITTER) !== 0;
  const hasNudges = (flags & Layout.HAS_NUDGES) !== 0;
  const hasEdges = (flags & Layout.HAS_EDGES) !== 0;
  const glides = (flags & Layout.GLIDES) !== 0;
  const mortal = !glides && (flags & Layout.KEEP_DEAD) === 0;
  const storesStep = !glides || (flags & Layout.IMPLIED_STEP) === 0;
  const ageStep = glides ? 0 : floats[Layout.AGE_STEP];
  const guard = floats[Layout.GUARD];
  const damping = floats[Layout.DAMPING];
  const gravityX = floats[Layout.GRAVITY_X];
  const gravityY = floats[Layout.GRAVITY_Y];
  const driftX = floats[Layout.DRIFT_X];
  const driftY = floats[Layout.DRIFT_Y];
  const jitterMin = floats[Layout.JITTER_MIN];
  const jitterSize = floats[Layout.JITTER_SIZE];
  const jitterSeed = integers[Layout.JITTER_SEED];
  const kill = Layout.KILL_BOX;
  const stray = Layout.STRAY_BOX;
  let strayCount = 0;
  let next = write;

  for (let i = from; i < to; i++) {
    const newAge = f32(age[i] + ageStep);
    if (mortal && !(newAge < life[i])) continue;
    const newVx = f32(f32(f32(f32(vx[i] * damping) + gravityX) + guard) - guard);
    const newVy = f32(f32(f32(f32(vy[i] * damping) + gravityY) + guard) - guard);
    let dx = f32(newVx + driftX);
    let dy = f32(newVy + driftY);
    if (hasJitter) {
      const bits = hash((id[i] + jitterSeed) | 0);
      const extra = f32(((bits >>> 8) / 0x1000000) * jitterSize);
      const length = f32(jitterMin + (wholeJitter ? Math.floor(extra) : extra));
      dx = f32(dx + length * (1 - 2 * (bits & 1)));
    }
    if (hasNudges) {
      dx = f32(dx + nudgeX[i - from]);
      dy = f32(dy + nudgeY[i - from]);
    }
    const newX = f32(x[i] + dx);
    const newY = f32(y[i] + dy);
    if (hasEdges) {
      if ((newX < floats[kill] && dx <= 0) || (newX > floats[kill + 2] && dx >= 0)) continue;
      if ((newY < floats[kill + 1] && dy <= 0) || (newY > floats[kill + 3] && dy >= 0)) continue;
      if (
        newX <= floats[stray] ||
        newY <= floats[stray + 1] ||
        newX >= floats[stray + 2] ||
        newY >= floats[stray + 3]
      ) {
        strays[strayCount++] = next;
      }
    }

    x[next] = newX;
    y[next] = newY;
    vx[next] = newVx;
    vy[next] = newVy;
    age[next] = newAge;
    if (storesStep) step[next] = packStep(dx, dy);
    if (next !== i) {
      life[next] = life[i];
      id[next] = id[i];
      for (let column = 0; column < extras.length; column++) extras[column][next] = extras[column][i];
    }
    next++;
  }
  integers[Layout.STRAY_COUNT] = strayCount;
  return next;
}
