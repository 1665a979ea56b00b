// What every contender draws: textured particles that fall, spin, shrink and change colour.
// A scene is { kind, count, size }, with `effects` where the count is split among several.
export const WIDTH = 1280;
export const HEIGHT = 720;
export const TICK_RATE = 60;

/** Pixels across, in every kind of scene but the rich one. */
export const PLAIN_SIZE = 2;

export const SCENE = {
  endScale: 0.6,
  /** px/s, in any direction, from anywhere in the world. */
  speed: [20, 120],
  gravity: 60,
  /** °/s */
  spin: [-180, 180],
  startColor: [255, 220, 120],
  endColor: [80, 160, 255],
  endAlpha: 0.4,
};

/**
 * Lives in seconds, and edges. `steady` and `bounce` outlive the run. In `churn` about 1% die and are born in each tick.
 * Bounces cost the engine more than wrapping, since it must then upload each particle's step as well as its place.
 * `rich` adds the forces of `rich.ts` to `churn`.
 */
export const KINDS = {
  steady: { life: [20, 40], edges: 'wrap', hasBirths: false },
  churn: { life: [1, 2], edges: 'none', hasBirths: true },
  bounce: { life: [20, 40], edges: 'bounce', hasBirths: false },
  rich: { life: [1, 2], edges: 'kill', hasBirths: true },
};

export const between = ([min, max]) => min + (max - min) * Math.random();
export const middle = ([min, max]) => (min + max) / 2;

/**
 * The life and age, in seconds, of a particle picked from a scene that has churned for a long time: long lives are
 * over-represented, and any age is as likely. Starting from these saves two seconds of ticks at full size.
 */
export function pickMidLife(lives) {
  for (;;) {
    const [life, age] = [between(lives), lives[1] * Math.random()];
    if (age < life) return { life, age };
  }
}

/** Brings a particle that has left the world in at the opposite side. */
export function wrap(point) {
  if (point.x < 0 || point.x > WIDTH) point.x -= Math.sign(point.x) * WIDTH;
  if (point.y < 0 || point.y > HEIGHT) point.y -= Math.sign(point.y) * HEIGHT;
}

/** Colour, alpha and scale at a point of a life. */
export function lookAt(progress) {
  const mix = (from, to) => from + (to - from) * progress;
  return {
    rgb: SCENE.startColor.map((start, channel) => Math.round(mix(start, SCENE.endColor[channel]))),
    alpha: mix(1, SCENE.endAlpha),
    scale: mix(1, SCENE.endScale),
  };
}

/** A rounded square, or a disc for the rich scene. Its side is a power of two, so every library gives it mipmaps. */
export function paintTexture({ kind, size }) {
  const side = Math.max(8, 2 ** Math.ceil(Math.log2(size)));
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const painter = canvas.getContext('2d');
  painter.fillStyle = '#fff';
  painter.roundRect(0, 0, side, side, side / (kind === 'rich' ? 2 : 4));
  painter.fill();
  return canvas;
}
