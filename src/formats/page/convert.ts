/** A particles.js or tsParticles config as layers: one for the scattered particles, and one for each emitter. */

import { goesOnEmitting } from '../../effect/emits.ts';
import { EffectError } from '../../effect/error.ts';
import { LIMITS } from '../../effect/limits.ts';
import { quote } from '../../effect/messages.ts';
import { SIDES } from '../../effect/schema/contacts.ts';
import type { Layer } from '../../effect/schema/document.ts';
import { clamp, type Pair } from '../../math/scalar.ts';
import { blankLayer } from '../draft.ts';
import { LimitError } from '../limits.ts';
import { listNames, type Warn } from '../report.ts';
import { opaque, readColors } from './colors.ts';
import { type Dialect, isBareParticles } from './dialect.ts';
import { applyClickEmitter, applyEmitter, applyPointerTrail, limitOf, readCount, scatter } from './emitters.ts';
import { huesOf, readHueTurn } from './hues.ts';
import { applyLook } from './look.ts';
import { applyMotion, fitEmitterToEdges } from './motion.ts';
import { isTree, listOf, merged, Options, product, type Tree, valueIn } from './options.ts';
import { applyPointer, type Interactions, readInteractions } from './pointer.ts';
import { Pictures, withShapeOptions } from './shapes.ts';
import { readAnimated } from './values.ts';

export interface PageDraft {
  layers: Layer[];
  pictures: Pictures;
  /** What the config paints behind its particles. */
  background: string | undefined;
}

/** What the layers of one config share. */
interface Shared {
  dialect: Dialect;
  interactions: Interactions;
  pictures: Pictures;
  zLayers: number;
  /** Whatever is left unread in these is a warning. */
  read: Options[];
}

/** How the warning starts that a config's background is handed over apart from its effect. */
export const NO_BACKGROUND = 'An effect has no background.';

/** In each of a config's two lists. An emitter may take two layers, and so may the scattered particles. */
const MOST_EMITTERS = LIMITS.layers / 4 - 1;

/** They say how the library runs in its page, and nothing of the particles. */
const PAGE_KEYS =
  `$schema name key id autoPlay clear fpsLimit fullScreen backgroundMode detectRetina retina_detect pauseOnBlur
  pauseOnOutsideViewport motion smooth style defaultThemes themes config_demo background preload particles`.split(
    /\s+/,
  );

/** The config with its default theme in it: the one for a light page, where there are two. */
function withTheme(config: Tree, warn: Warn): Tree {
  const themes = listOf(valueIn(config, 'themes')).map((theme) => new Options(theme, 'themes', warn));
  const usual = themes.filter((theme) => theme.peek('default.value'));
  const theme = usual.find((one) => one.word('default.mode') !== 'dark') ?? usual.at(0);
  if (themes.length > (theme ? 1 : 0))
    warn(theme ? `Of the themes, only ${quote(theme.peek('name'))} is kept.` : 'The themes are left out.');
  return theme ? merged(config, theme.group('options').tree) : config;
}

function readBackground(config: Options): string | undefined {
  const background = config.group('background');
  const [color] = [...readColors(background, 'color'), ...readColors(config.group('config_demo'), 'background_color')];
  if (background.peek('image')) config.warn('The background image is left out. Give it to the page, in CSS.');
  if (!color || /^#.{6}00$/.test(color) || background.number('opacity', 1) === 0) return undefined;
  if (background.peek('color')) config.warn(`${NO_BACKGROUND} Give ${color} to the page, in CSS.`);
  return opaque(color);
}

/** What its distance from the viewer leaves of a particle's size, opacity or speed. */
function depthOf(particles: Options, rate: string, zLayers: number): Pair {
  const [near, far] = particles.range('zIndex.value');
  const power = Math.max(0, particles.number(`zIndex.${rate}`, 1));
  return [far, near].map((z) => (1 - clamp(z / zLayers, 0, 1)) ** power) as Pair;
}

function convertParticles(given: Options, { dialect, interactions, pictures, zLayers, read }: Shared): Layer {
  const particles = withShapeOptions(given);
  read.push(particles);
  const layer = blankLayer();
  const [size, opacity] = (['size', 'opacity'] as const).map((name) => {
    const value = readAnimated(particles, name, dialect);
    return { ...value, range: product(value.range, depthOf(particles, `${name}Rate`, zLayers)) };
  });
  const duration = particles.range('life.duration.value');
  const ends = [size.once?.seconds, opacity.once?.seconds, duration[1] > 0 && duration].filter((end) =>
    Array.isArray(end),
  );
  if (ends.length > 0) layer.life = [0, 1].map((at) => Math.max(0, Math.min(...ends.map((end) => end[at])))) as Pair;

  applyLook(layer, particles, dialect, { size, opacity }, pictures);
  applyMotion(layer, particles, dialect, size.range, depthOf(particles, 'velocityRate', zLayers));
  applyPointer(layer, particles, interactions, dialect, size.range);

  particles.group('life').ignore('duration', 'count');
  // `convertSplit` reads it, from the options as they were given.
  if (particles.word('destroy.mode') !== 'split' || particles !== given) particles.group('destroy').ignore('split');
  particles.ignore('number', 'reduceDuplicates', 'zIndex');
  if (listOf(particles.peek('effect.type')).length === 0) particles.ignore('effect');
  return layer;
}

/** The layer of the pieces that a particle splits into as it dies, as a rocket does. They do not split again. */
function convertSplit(parent: Layer, particles: Options, shared: Shared): Layer[] {
  if (particles.word('destroy.mode') !== 'split') return [];
  const split = particles.group('destroy.split');
  const own = listOf(split.value('particles')).find(isTree) ?? {};
  const pieces = new Options(merged(merged(particles.tree, { destroy: null }), own), 'particles', particles.warn);
  const layer = { ...convertParticles(pieces, shared), name: `${parent.name} pieces` };
  const shrinking = split.flag('sizeOffset', true) ? Math.max(1, split.number('factor.value', 3)) : 1;
  layer.look.size = [layer.look.size[0] / shrinking, layer.look.size[1] / shrinking];
  if (split.number('count', 1) > 1) split.warn('Particles split once, and their pieces do not.');
  const count = Math.round(split.number('rate.value', 6));
  parent.subEmitters = [{ on: 'death', layer: layer.name, count, chance: 1, inherit: 0 }];
  return [layer];
}

/** The libraries replace a particle that has lives left, and none that is destroyed. */
function isReplaced({ edges, life }: Layer, particles: Options): boolean {
  const leaves = SIDES.some((side) => (edges[side] === 'same' ? edges.mode : edges[side]) === 'kill');
  const livesAgain = particles.number('life.duration.value') > 0 && particles.number('life.count') !== 1;
  return livesAgain || (life === 'forever' && !leaves);
}

/** An emitter's own `particles`, `direction` and `spawnColor` over the config's. */
function particlesOf(emitter: Options, main: Options): Options {
  const [direction, color] = [emitter.value('direction'), emitter.inner('spawnColor')];
  const own = listOf(emitter.value('particles')).find(isTree) ?? {};
  const aimed = direction === undefined ? main.tree : merged(main.tree, { move: { direction } });
  emitter.ignore('name', 'autoPlay');
  return new Options(merged(merged(aimed, own), color ? { color: { value: color } } : {}), 'particles', main.warn);
}

/** An emitter's own hue turns from burst to burst, and each particle keeps the one that it was born with. */
function applySpawnHues({ look }: Layer, emitter: Options): void {
  const colors = look.palette.length > 0 ? look.palette : [look.color[0][1]];
  if (!readHueTurn(emitter.group('spawnColor'), colors)) return;
  Object.assign(look, { color: [[0, '#ffffff']], palette: huesOf(colors), paletteBy: 'burst' });
  emitter.warn("An emitter's hue takes one step for each burst, whatever its speed.");
}

function emittersIn(owner: Options): Options[] {
  const given = owner.value('emitters');
  const trees = listOf(valueIn(given, 'value') ?? given).filter(isTree);
  if (trees.length > MOST_EMITTERS) throw new LimitError('The config has too many emitters', MOST_EMITTERS, 'emitters');
  return trees.map((tree) => new Options(tree, owner.pathOf('emitters'), owner.warn));
}

export function convertPage(data: Tree, dialect: Dialect, warn: Warn): PageDraft {
  const config = new Options(withTheme(isBareParticles(data) ? { particles: data } : data, warn), '', warn);
  const interactions = readInteractions(config, dialect);
  const shared: Shared = {
    read: [],
    dialect,
    interactions,
    pictures: new Pictures(),
    zLayers: Math.max(1, config.number('zLayers', 100)),
  };
  const main = config.group('particles');
  const emitters = emittersIn(config);
  const clicked = interactions.click.includes('emitter') ? emittersIn(interactions.modes) : [];
  const preset = config.value('preset');
  if (preset && !main.peek('number.value') && emitters.length === 0)
    throw new EffectError(
      '',
      `The config takes its particles from the tsParticles preset ${quote(preset)}, whose options are not in the file. Paste those in.`,
    );
  if (preset) warn(`The options of the preset ${quote(preset)} are not in the file, so they are left out.`);

  const layers: Layer[] = [];
  const { read } = shared;
  const hasTrail = interactions.hover.includes('trail');
  const hasEmitters = emitters.length + clicked.length > 0 || hasTrail;
  read.push(config, ...emitters, ...clicked);
  const { count, byArea } = readCount(main, dialect, hasEmitters);
  const perClick = interactions.click.includes('push') ? interactions.modes.number('push.quantity', 4) : 0;
  if (count > 0 || perClick > 0 || !hasEmitters) {
    const layer = { ...convertParticles(main, shared), name: 'particles' };
    scatter(layer);
    Object.assign(
      layer.emit,
      { perClick },
      isReplaced(layer, main) ? { count, countByArea: byArea } : { burst: count },
    );
    if (count === 0 && perClick === 0) warn('The config has no particles and no emitter, so nothing shows.');
    layers.push(layer, ...convertSplit(layer, main, shared));
  }
  for (const [index, emitter] of [...emitters, ...clicked].entries()) {
    const particles = particlesOf(emitter, main);
    const layer = { ...convertParticles(particles, shared), name: `emitter ${index + 1}` };
    if (index < emitters.length) applyEmitter(layer, emitter, limitOf(main) / emitters.length);
    else applyClickEmitter(layer, emitter);
    fitEmitterToEdges(layer, particles);
    applySpawnHues(layer, emitter);
    layers.push(layer, ...convertSplit(layer, particles, shared));
  }
  if (hasTrail && layers.some(goesOnEmitting))
    warn('The hover mode "trail" is left out, since the other particles would have to follow the pointer too.');
  else if (hasTrail) {
    const trail = interactions.modes.group('trail');
    const layer = { ...convertParticles(particlesOf(trail, main), shared), name: 'trail' };
    applyPointerTrail(layer, trail);
    layers.push(layer);
  }
  if (layers.filter(({ look }) => look.links !== 'none').length > 1)
    warn("Links join only one emitter's own particles.");

  const background = readBackground(config);
  config.ignore(...PAGE_KEYS.filter((key) => key !== 'particles' || isTree(config.peek(key))));
  const unread = [...new Set(read.flatMap((options) => options.unread()))];
  if (unread.length > 0) warn(`Left out, as unknown or unsupported: ${listNames(unread)}.`);
  return { layers, pictures: shared.pictures, background };
}
