/** Tells a page library's config from other data, and guesses which library it was written for. */
import { isTree, listOf, merged, plain, type Tree, valueIn } from './options.ts';

/** `classic` is particles.js 2. `older` is tsParticles 1 and 2, which read its spellings too, and `current` is 3. */
export type Dialect = 'classic' | 'older' | 'current';

const PARTICLE_KEYS = ['number', 'move', 'links', 'shape', 'size', 'opacity', 'color'];

/** Keys that particles.js does not have, in their exact case: its own `onhover` differs by no more. */
const NOT_CLASSIC = new Set(
  `fpsLimit fps_limit fullScreen backgroundMode detectRetina background backgroundMask emitters absorbers preset themes
  responsive pauseOnBlur detectsOn onHover onClick onDiv links lineLinked outMode outModes animation minimumValue area
  collisions gravity rotate wobble tilt roll life twinkle zIndex options character quantity sides min`.split(/\s+/),
);
/** Keys that tsParticles 3 no longer reads. */
const OLDER = new Set('linelinked outmode anim minimumvalue sizemin opacitymin valuearea area'.split(' '));

/** A file that calls `particlesJS` is taken for particles.js even with this many keys that only tsParticles has. */
const MOST_STRAYS = 2;

/** The React component that came before tsParticles' own. It moves and links particles unless told not to. */
const WRAPPER = /["']react-particles-js["']/;
const WRAPPER_DEFAULTS = {
  particles: {
    number: { value: 40, density: { area: 1200 } },
    size: { value: 1, animation: { speed: 40 } },
    opacity: { value: 0.5, animation: { enable: true, speed: 1, minimumValue: 0.1 } },
    links: { enable: true, distance: 150, opacity: 0.6 },
    move: { enable: true, speed: 3, outModes: 'bounce', bounce: true },
  },
  interactivity: {
    events: { onHover: { enable: false, mode: 'grab' }, onClick: { enable: false, mode: 'repulse' } },
    modes: {
      grab: { distance: 180, links: { opacity: 0.35 } },
      bubble: { size: 80 },
      repulse: { distance: 100, duration: 5 },
    },
  },
};

const countKeys = (tree: unknown): number => PARTICLE_KEYS.filter((key) => valueIn(tree, key) !== undefined).length;

/** Only the inside of `particles`, as someone may paste it. */
export const isBareParticles = (data: unknown): boolean =>
  valueIn(valueIn(data, 'number'), 'value') !== undefined && countKeys(data) > 1;

export function isPageConfig(data: unknown): data is Tree {
  const particles = valueIn(data, 'particles');
  const hasRate = (emitter: unknown): boolean =>
    isTree(valueIn(emitter, 'rate')) || countKeys(valueIn(emitter, 'particles')) > 0;
  return (
    countKeys(particles) > 0 ||
    (isTree(particles) && isTree(valueIn(data, 'interactivity'))) ||
    listOf(valueIn(data, 'emitters')).some(hasRate) ||
    (typeof valueIn(data, 'preset') === 'string' && !isTree(valueIn(data, 'options'))) ||
    isBareParticles(data)
  );
}

export function withWrapperDefaults(config: Tree, source: string): Tree {
  return WRAPPER.test(source) && !isBareParticles(config) ? merged(WRAPPER_DEFAULTS, config) : config;
}

function keysIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(keysIn);
  return isTree(value) ? Object.entries(value).flatMap(([key, item]) => [key, ...keysIn(item)]) : [];
}

/** `source` is the file's text, in which the code around a config may name its library. */
export function dialectOf(config: Tree, source: string): Dialect {
  const keys = keysIn(config);
  const isNamed = /\btsParticles\.|["'][@\w/-]*tsparticles[\w/-]*["']|react-particles-js/.test(source);
  const strays = new Set(keys.filter((key) => NOT_CLASSIC.has(key)));
  const mostStrays = /\bparticlesJS\s*\(/.test(source) && !strays.has('emitters') ? MOST_STRAYS : 0;
  if (!isNamed && strays.size <= mostStrays) return 'classic';
  if (WRAPPER.test(source)) return 'older';
  // The scoped packages came with version 3.
  if (/["']@tsparticles\//.test(source)) return 'current';
  const particles = valueIn(config, 'particles');
  const hasOldRandom = ['size', 'opacity'].some((key) => valueIn(valueIn(particles, key), 'random'));
  // Elsewhere, version 3 has an `area` of its own.
  return hasOldRandom || keysIn(particles ?? config).some((key) => OLDER.has(plain(key))) ? 'older' : 'current';
}
