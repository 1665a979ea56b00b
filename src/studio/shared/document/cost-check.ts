import { withInputsFixed } from '../../../effect/inputs/rewrite.ts';
import { LIMITS } from '../../../effect/limits.ts';
import { formatCount } from '../../../effect/messages.ts';
import { ribbonLoad } from '../../../effect/ribbon-load.ts';
import type { Effect, Layer } from '../../../effect/schema/document.ts';
import { LINK_LIMITS, linkCap } from '../../../effect/schema/links.ts';
import { measureWorkload } from '../../../effect/workload.ts';
import { isUntrustedSvg } from '../images/addresses.ts';
import { pictureBox, topExtraScale } from '../images/sizes.ts';
import { HEAVY } from '../limits.ts';
import { obstacleCost } from './obstacle-cost.ts';

/** Seconds. */
const SHORTEST_WAY = 0.05;

const largest = (numbers: number[]): number => Math.max(...numbers.map(Math.abs));

/** Roughly the fastest that a particle moves, in pixels a second. */
function topSpeed(layer: Layer): number {
  const { life, drag, gravity, radial, tangential, forces, speedOverLife } = layer;
  const seconds = Math.min(life === 'forever' ? 10 : largest(life), 1 / drag);
  const push = largest([...gravity, ...radial, ...tangential, ...forces.map(({ strength }) => strength)]);
  const keyed = layer.keyframes.speed.map(({ value }) => value);
  const launch = largest([...layer.speed, ...layer.velocityX, ...layer.velocityY]) * largest([1, ...keyed]);
  const air = largest([...layer.wind, ...layer.jitter, layer.gust.strength, layer.turbulence.strength]);
  return (launch + push * seconds) * largest(speedOverLife.map((stop) => stop[1])) + air;
}

/** On the way to a target, which is taken to be as far off as the world is wide. */
function homingSpeed({ target, life }: Layer, worldSide: number): number {
  if (target === 'none') return 0;
  const seconds = (life === 'forever' ? target.time : largest(life)) * (target.until - target.from);
  return worldSide / Math.max(seconds, SHORTEST_WAY);
}

/** The share of the stage that one particle paints. The world's longer side is taken to span the stage. */
function coverage(layer: Layer, images: Effect['images'], worldSide: number): number {
  const { sizeFactor, scale, vary, stretch, swell } = layer.look;
  const size = pictureBox(layer.look, images).map((side) => side * topExtraScale(layer.look));
  // A burst is all at one age, so the largest scale counts, not the mean.
  const peak = largest(scale.map((stop) => stop[1]));
  const own = (peak + Math.max(vary.startScale, vary.endScale) / 2) * ((sizeFactor[0] + sizeFactor[1]) / 2);
  // All of them may be near the pointer at once.
  const factor = swell === 'none' || swell.scale === 'same' || swell.radius === 0 ? own : Math.max(own, swell.scale);
  const speed = topSpeed(layer) + homingSpeed(layer, worldSide);
  const length = size[0] * factor + stretch * speed;
  const { ribbon } = layer.look;
  if (ribbon === 'none') return Math.min(1, length / worldSide) * Math.min(1, (size[1] * factor) / worldSide);
  const width = size[1] * factor * largest(ribbon.width.map((stop) => stop[1]));
  const { shape } = layer.emit;
  // A strip through a shape at random runs to and fro across it, and any other goes about a frame's way for each particle.
  const isOrderly = shape.type === 'point' || ('steps' in shape && shape.steps !== 'random');
  const stripLength = isOrderly ? speed / 60 : worldSide / 4;
  const span = ribbon.mode === 'particle' ? ribbon.length * speed + width : stripLength;
  return Math.min(ribbon.points, span / worldSide) * Math.min(1, width / worldSide);
}

/** The most lines that so many particles can have: to each other, and to the pointer. */
function mostLinks({ look: { links } }: Layer, count: number): number {
  if (links === 'none') return 0;
  const neighbours = links.distance > 0 ? Math.min(linkCap(links, count), Math.max(0, count - 1)) : 0;
  return Math.min(count, LINK_LIMITS.particles) * (neighbours / 2 + Number(links.pointer.distance > 0));
}

/** As `coverage`, for one line. Within a circle, the mean distance from its centre is two thirds of the radius. */
function linkCoverage({ look: { links } }: Layer, worldSide: number): number {
  if (links === 'none') return 0;
  const length = (2 / 3) * Math.max(links.distance, links.pointer.distance);
  return Math.min(1, length / worldSide) * Math.min(1, links.width / worldSide);
}

/** For one particle and one second. */
function obstacleWork({ obstacles: shared, tickRate }: Effect, layer: Layer): number {
  const span = 2 * largest(layer.body.radius) + topSpeed(layer) / tickRate + 1;
  return obstacleCost([...layer.obstacles, ...(layer.sharedObstacles ? shared : [])], span) * tickRate;
}

/** A burst with a chance rolls for each particle, born or not, so its work does not show in any count. */
function rollsPerSecond({ emit }: Layer, tickRate: number): number {
  const loops = emit.loop && emit.duration !== 'forever' ? 1 / Math.max(emit.duration + emit.pause, 1 / tickRate) : 0;
  return emit.bursts.reduce((sum, { count, chance, interval }) => {
    const waves = Math.max(1, loops) + (interval && 1 / Math.max(interval, LIMITS.shortestInterval));
    return chance < 1 ? sum + count * waves : sum;
  }, 0);
}

/** Tells whether an effect could freeze the tab: from its document, and again from its live counts as it runs. */
export class CostCheck {
  private readonly effect: Effect;
  private readonly layers: {
    predicted: number;
    reserve: number;
    work: number;
    warmSeconds: number;
    coverage: number;
    linkCoverage: number;
  }[];

  /** `scale` is how much larger than written the effect is played. Its inputs count as they start. */
  constructor(written: Effect, scale = 1) {
    const effect = withInputsFixed(written);
    this.effect = effect;
    const loads = measureWorkload(effect).layers;
    this.layers = loads.map(({ alive, limit, reserve, workPerSecond, warmSeconds }, index) => ({
      // One click is foreseen. Further ones show in the live counts.
      predicted: Math.min(limit, alive + effect.layers[index].emit.perClick),
      reserve,
      warmSeconds,
      work:
        (alive > 0 ? workPerSecond / alive : workOfOne(effect, effect.layers[index])) +
        obstacleWork(effect, effect.layers[index]),
      coverage: coverage(effect.layers[index], effect.images, largest(effect.size) / scale),
      linkCoverage: linkCoverage(effect.layers[index], largest(effect.size) / scale),
    }));
  }

  /** Why it is heavy, as the end of a sentence; undefined if it is not. */
  check(counts: number[] = this.layers.map(({ predicted }) => predicted)): string | undefined {
    const { effect, layers } = this;
    const total = (each: (index: number) => number): number => layers.reduce((sum, _, index) => sum + each(index), 0);
    const particles = total((at) => Math.max(counts[at], layers[at].reserve));
    const work = total(
      (at) =>
        (counts[at] * layers[at].work + rollsPerSecond(effect.layers[at], effect.tickRate)) *
        Math.max(1, layers[at].warmSeconds),
    );
    // A strip is built on the CPU, where a point costs about ten times as much.
    const ribbonPoints = total((at) => {
      const { tailPoints, stripParticles } = ribbonLoad(effect.layers[at], counts[at], effect.tickRate);
      return tailPoints + 10 * stripParticles;
    });
    const linksIn = (at: number): number => mostLinks(effect.layers[at], counts[at]);
    const links = Math.ceil(total(linksIn));
    const overdraw = total((at) => counts[at] * layers[at].coverage + linksIn(at) * layers[at].linkCoverage);
    const bodies = total((at) => (effect.layers[at].body.collide ? counts[at] : 0));
    const textures = total((at) => effect.layers[at].look.texture.length);

    if (particles > HEAVY.particles) return `it makes up to ${formatCount(particles)} particles`;
    if (ribbonPoints > HEAVY.ribbonPoints)
      return `its ribbons are as much work as ${formatCount(ribbonPoints)} points of tails`;
    if (links > HEAVY.links) return `it draws up to ${formatCount(links)} links`;
    if (overdraw > HEAVY.overdraw)
      return `its particles paint the stage about ${formatCount(Math.round(overdraw))} times in each frame`;
    if (bodies > HEAVY.collidingBodies) return `it has ${formatCount(bodies)} bodies that collide`;
    if (work > HEAVY.work)
      return `its motion takes ${formatCount(Math.ceil((work / HEAVY.work) * 10) / 10)} times the work that runs unasked`;
    if (textures > HEAVY.textures) return `it has ${formatCount(textures)} textures`;
    return undefined;
  }

  /** As `check`, for that many copies of the effect at once, each at its fullest. */
  checkCopies(copies: number): string | undefined {
    return this.check(this.layers.map(({ predicted }) => Math.ceil(predicted * copies)));
  }

  /** As `check`, before anything has run. */
  checkBeforeRun(): string | undefined {
    const hasSvg = Object.values(this.effect.images).some(isUntrustedSvg);
    return this.check() ?? (hasSvg ? 'it has an SVG image, whose cost cannot be told before it is drawn' : undefined);
  }
}

/** For a layer whose births the document cannot foresee. */
function workOfOne(effect: Effect, layer: Layer): number {
  const alone = { ...layer, emit: { ...layer.emit, count: 1 }, subEmitters: [], trail: { ...layer.trail, layer: '' } };
  return measureWorkload({ ...effect, layers: [alone] }).layers[0].workPerSecond;
}
