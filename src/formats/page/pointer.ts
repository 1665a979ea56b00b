/** `interactivity`: what hovering and clicking do. */
import { quote } from '../../effect/messages.ts';
import type { Layer } from '../../effect/schema/document.ts';
import { clamp, type Pair } from '../../math/scalar.ts';
import { opaque, readColors } from './colors.ts';
import type { Dialect } from './dialect.ts';
import { readLinks } from './look.ts';
import { FRAMES, speedOf } from './motion.ts';
import { listOf, middle, type Options } from './options.ts';

type Gesture = 'hover' | 'click';

const KEPT = {
  hover: ['grab', 'connect', 'bubble', 'repulse', 'bounce', 'attract', 'trail'],
  click: ['push', 'bubble', 'repulse', 'attract', 'emitter'],
};
const DROPPED = ['remove', 'connect', 'trail', 'slow', 'bounce', 'light', 'pause', 'absorber', 'particle', 'pop'];
/** A clicked particle flees at its speed × (reach / distance)². This is that factor halfway out. */
const FLIGHT_FACTOR = 4;

/** In px/s, as a hover's repulse has by default. */
const SHOVING_SPEED = 3000;

export interface Interactions extends Record<Gesture, string[]> {
  modes: Options;
}

export function readInteractions(config: Options, dialect: Dialect): Interactions {
  const interactivity = config.group('interactivity');
  const events = interactivity.group('events');
  interactivity.ignore('detectsOn', 'detect_on', 'modes', 'mouse');
  events.ignore('resize');
  function modesOf(gesture: Gesture, usual: string): string[] {
    const event = events.group(`on${gesture}`);
    const isOn = event.flag('enable', dialect === 'classic');
    const given = listOf(event.value('mode') ?? (dialect === 'classic' ? usual : []));
    const words = isOn
      ? given.flatMap(
          (mode) =>
            String(mode)
              .toLowerCase()
              .match(/[a-z]+/g) ?? [],
        )
      : [];
    // Any other word does nothing in the libraries either.
    for (const word of words.filter((one) => DROPPED.includes(one) && !KEPT[gesture].includes(one)))
      config.warn(`The ${gesture} mode ${quote(word)} is left out.`);
    return words.filter((word) => KEPT[gesture].includes(word));
  }
  const modes = interactivity.group('modes');
  return { hover: modesOf('hover', 'grab'), click: modesOf('click', 'push'), modes };
}

function applyGrab(layer: Layer, particles: Options, grab: Options, dialect: Dialect): void {
  const links = readLinks(particles, dialect);
  const color = readColors(grab, 'links.color').map(opaque).at(0) ?? 'same';
  links.pointer = {
    distance: grab.number('distance', 100),
    opacity: clamp(grab.number('links.opacity', 1), 0, 1),
    color,
  };
  layer.look.links = links;
}

function applyConnect(layer: Layer, particles: Options, connect: Options, dialect: Dialect): void {
  const links = readLinks(particles, dialect);
  const opacity = clamp(connect.number('links.opacity', 0.5), 0, 1);
  links.pointer = {
    distance: connect.number('radius', 60) + connect.number('distance', 80) / 2,
    opacity,
    color: 'same',
  };
  links.followColor ||= links.distance === 0;
  layer.look.links = links;
  connect.warn('The hover mode "connect" joins the particles near the pointer to it, not to each other.');
}

function applyBubble({ look }: Layer, on: Gesture, bubble: Options, dialect: Dialect, radius: Pair): void {
  const isClassic = dialect === 'classic';
  const asked = bubble.number('size', isClassic ? 80 : radius[1]);
  // On hover, particles.js adds a larger size to the particle's own.
  const reached = isClassic && on === 'hover' && asked > radius[1] ? asked + middle(radius) : asked;
  const isResized = asked !== radius[1] && look.fit !== 'own' && look.size[0] > 0;
  look.swell = {
    on,
    radius: bubble.number('distance', 200),
    duration: bubble.number('duration', 0.4),
    scale: isResized ? reached / radius[1] : 'same',
    alpha: bubble.peek('opacity') === undefined ? 'same' : bubble.number('opacity', 1),
  };
  if (bubble.peek('color')) bubble.warn('Particles near the pointer keep their colour.');
}

function applyRepulse(layer: Layer, on: Gesture, repulse: Options, particles: Options): void {
  const [distance, duration] = [repulse.number('distance', 200), repulse.number('duration', 0.4)];
  const strength = repulse.number('speed', 1);
  const step = Math.min(repulse.number('maxSpeed', 50), strength * repulse.number('factor', 100));
  if (on === 'hover') layer.repel = { on, radius: distance, speed: FRAMES * step, duration };
  else {
    const speed = FLIGHT_FACTOR * strength * middle(speedOf(particles));
    layer.repel = { on, radius: Math.max(0, distance / 6) ** 1.5, speed, duration };
  }
}

function applyAttract(layer: Layer, on: Gesture, attract: Options): void {
  const step = clamp(attract.number('speed', 1) * attract.number('factor', 1), 1, attract.number('maxSpeed', 50));
  const [radius, duration] = [attract.number('distance', 200), attract.number('duration', 0.4)];
  layer.repel = { on, radius, speed: -FRAMES * step, duration };
}

/** Everything but the births of a click. Where both gestures have a mode, hovering wins, as in the libraries. */
export function applyPointer(
  layer: Layer,
  particles: Options,
  { modes, ...given }: Interactions,
  dialect: Dialect,
  radius: Pair,
): void {
  const gestureOf = (mode: string): Gesture | undefined =>
    (['hover', 'click'] as const).find((on) => given[on].includes(mode));
  const [bubble, repulse, attract] = ['bubble', 'repulse', 'attract'].map(gestureOf);
  if (gestureOf('grab')) applyGrab(layer, particles, modes.group('grab'), dialect);
  else if (gestureOf('connect')) applyConnect(layer, particles, modes.group('connect'), dialect);
  if (bubble) applyBubble(layer, bubble, modes.group('bubble'), dialect, radius);
  if (repulse) applyRepulse(layer, repulse, modes.group('repulse'), particles);
  else if (attract) applyAttract(layer, attract, modes.group('attract'));
  else if (gestureOf('bounce')) {
    layer.repel = { on: 'hover', radius: modes.number('bounce.distance', 200), speed: SHOVING_SPEED, duration: 0 };
    modes.warn('The hover mode "bounce" keeps particles out of its circle, and does not turn them back.');
  }
  const rivals = [
    ['attract', repulse],
    ['bounce', repulse ?? attract],
    ['connect', gestureOf('grab')],
  ] as const;
  for (const [mode, rival] of rivals)
    if (rival && gestureOf(mode)) modes.warn(`The mode "${mode}" is left out, since a layer has another of its kind.`);
}
