// The rich scene's physics, as a plain model. It sets the rate of births, and every contender is held to it.
import { between, HEIGHT, KINDS, middle, pickMidLife, SCENE, TICK_RATE, WIDTH } from './scene.ts';

/** px/s², towards the middle of the world. */
export const PULL = 80;
/** px/s², clockwise around the middle. It falls evenly to nothing at the radius, which is past the corners. */
export const VORTEX = { strength: 240, radius: 800 };

/** Enough to know the mean life to a quarter of a percent. */
const TRIALS = 30_000;

// Fractions from the start, so that each field is stored as a double.
const push = new (class {
  x = 0.5;
  y = 0.5;
})();

/** What the pull and the vortex add to a velocity in one tick, in pixels a tick. The object is reused. */
export function pushAt(x, y) {
  const dx = x - WIDTH / 2;
  const dy = y - HEIGHT / 2;
  const distance = Math.sqrt(dx * dx + dy * dy) + 1e-9;
  const share = 1 / (distance * TICK_RATE * TICK_RATE);
  const around = VORTEX.strength * (1 - distance / VORTEX.radius);
  push.x = (-dx * PULL - dy * around) * share;
  push.y = (dx * around - dy * PULL) * share;
  return push;
}

export const isOutside = (x, y) => x < 0 || x > WIDTH || y < 0 || y > HEIGHT;

/** A new particle after `seconds`, or undefined if an edge has killed it by then. */
function fly(seconds) {
  const [angle, speed] = [Math.random() * Math.PI * 2, between(SCENE.speed) / TICK_RATE];
  let [x, y] = [Math.random() * WIDTH, Math.random() * HEIGHT];
  let [vx, vy] = [Math.cos(angle) * speed, Math.sin(angle) * speed];
  for (let ticks = Math.round(seconds * TICK_RATE); ticks > 0; ticks--) {
    pushAt(x, y);
    vx += push.x;
    vy += push.y + SCENE.gravity / TICK_RATE ** 2;
    x += vx;
    y += vy;
    if (isOutside(x, y)) return undefined;
  }
  return { x, y, vx, vy };
}

/** Any particle of a rich scene that has run for a long time, with its life and age in seconds. */
export function pickInFlight() {
  for (;;) {
    const { life, age } = pickMidLife(KINDS.rich.life);
    const body = fly(age);
    if (body) return { ...body, life, age };
  }
}

let survivors;

/** Of `TRIALS` particles that would be alive but for the edges, those that are. */
function listSurvivors() {
  survivors ??= Array.from({ length: TRIALS }, () => fly(pickMidLife(KINDS.rich.life).age)).filter(Boolean);
  return survivors;
}

/** The births a second that keep `count` alive in a scene of any kind. Killing edges cut lives short, so need more. */
export function birthRate(kind, count) {
  const spared = kind === 'rich' ? listSurvivors().length / TRIALS : 1;
  return count / (middle(KINDS[kind].life) * spared);
}

/** Mean speeds in px/s, each of which one force decides. */
function measureFlow(bodies) {
  const flow = { clockwise: 0, inwards: 0, downwards: 0 };
  const weight = TICK_RATE / bodies.length;
  for (const { x, y, vx, vy } of bodies) {
    const angle = Math.atan2(y - HEIGHT / 2, x - WIDTH / 2);
    flow.clockwise += (vy * Math.cos(angle) - vx * Math.sin(angle)) * weight;
    flow.inwards -= (vx * Math.cos(angle) + vy * Math.sin(angle)) * weight;
    flow.downwards += vy * weight;
  }
  return flow;
}

/** The light of a picture barely shows whether a force or the edges were left out, so the particles are asked. */
export function checkFlight(bodies) {
  const strays = bodies.filter(({ x, y }) => isOutside(x, y)).length;
  if (strays > bodies.length / 200) throw new Error(`${strays} of its particles are alive beyond the edges.`);
  const expected = measureFlow(listSurvivors());
  // A little for the order of steps within a tick, and over four standard errors of speeds that vary by 100 px/s.
  const tolerance = 3 + 450 / Math.sqrt(bodies.length);
  for (const [way, speed] of Object.entries(measureFlow(bodies))) {
    if (!(Math.abs(speed - expected[way]) <= tolerance))
      throw new Error(`Its particles move ${way} at ${speed.toFixed(1)} px/s, not ${expected[way].toFixed(1)}.`);
  }
}
