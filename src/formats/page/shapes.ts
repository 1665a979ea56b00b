/** `shape` and `stroke` as a layer's pictures. */
import { quote } from '../../effect/messages.ts';
import type { Look } from '../../effect/schema/document.ts';
import { type ImageEntry, textPictureParam } from '../../effect/schema/images.ts';
import { POLYGONS } from '../../effect/schema/look.ts';
import { clamp } from '../../math/scalar.ts';
import type { TextureRequest } from '../draft.ts';
import { baseName } from '../files.ts';
import { opaque, readColors } from './colors.ts';
import type { Dialect } from './dialect.ts';
import { type Figure, type Paint, paintFigure } from './figures.ts';
import { HUE_SHEET, type HueTurn, paintHueSheet } from './hues.ts';
import { isTree, listOf, merged, Options, plain, type Tree, valueIn } from './options.ts';

/** Pictures in one layer. A config may list any number, and each painted one takes time. */
const MOST_PICTURES = 16;
const MOST_SIDES = 64;
const STAND_IN_SIDE = 64;
/** Pixels on a side of a picture. Past `LARGE_RADIUS`, a built-in's edge would blur. */
const SIDES = { usual: 128, large: 512 };
const LARGE_RADIUS = 128;
/** A layer holds four sheets' pictures, and a larger particle would show their pixels. */
const MOST_HUE_SHEETS = 4;
const LARGEST_HUE_RADIUS = 40;
/** The share of its picture that a built-in circle or polygon spans. */
const BUILT_IN_SPAN = 0.98;

/** A canvas draws these in their own colours, whatever the fill. */
const EMOJI = /\p{Emoji_Presentation}|\ufe0f/u;

type Shape =
  | { figure: Figure }
  | { builtIn: string }
  | { text: ImageEntry & object }
  | { address: string; proportion: number; isTinted: boolean };

/** The pictures that an import has made or asked for, which its layers share. */
export class Pictures {
  readonly images = new Map<string, ImageEntry>();
  readonly requests: TextureRequest[] = [];

  /** Returns its name: that of an equal picture, if there is one. */
  add(stem: string, image: ImageEntry): string {
    const twin = [...this.images].find(([, other]) => JSON.stringify(other) === JSON.stringify(image));
    const name = twin?.[0] ?? `${stem} ${this.images.size + 1}`;
    this.images.set(name, image);
    return name;
  }

  request(address: string, isTinted: boolean): string {
    if (address.startsWith('data:image/')) return this.add('image', address);
    const name = address.length > 200 ? baseName(address).slice(-200) : address;
    this.requests.push({
      name,
      sizing: 'fixed',
      size: [STAND_IN_SIDE, STAND_IN_SIDE],
      treatment: isTinted ? 'whiten' : undefined,
    });
    return name;
  }
}

/** The libraries give a polygon's sides 8 radii in all. */
function polygon(sides: number): Figure {
  return { sides, reach: 7.98 / sides / 2 / Math.sin(Math.PI / sides), turn: 0.5 + 0.5 / sides };
}

/** particles.js joins every second corner of a polygon, with lines twice as long. */
function classicStar(sides: number): Figure {
  const step = (2 * Math.PI) / sides;
  const reach = 7.98 / sides / (Math.sin(step) || 1);
  if (sides > 4 && sides % 2 === 1) return { sides, reach, inset: Math.cos(step) / Math.cos(step / 2), turn: 0 };
  const corners = sides % 2 === 1 ? sides : Math.max(3, sides / 2);
  return { sides: corners, reach: Math.min(reach, 4), turn: 0.5 + 0.5 / corners };
}

function readShape(type: string, options: Options, isClassic: boolean): Shape[] {
  const sides = (): number => clamp(Math.round(options.number('sides', 5)), 3, MOST_SIDES);
  const figure = (one: Figure): Shape[] => [{ figure: { ...one, isHollow: !options.flag('fill', true) } }];
  switch (type) {
    case 'circle':
      return figure({ sides: 0, reach: 1, turn: 0 });
    case 'edge':
    case 'square':
      return figure({ sides: 4, reach: isClassic ? Math.SQRT2 : 1, turn: 1 / 8 });
    case 'triangle':
      return figure({ sides: 3, reach: 2 / Math.sqrt(3), turn: 0 });
    case 'polygon':
      return figure(polygon(sides()));
    case 'star': {
      if (isClassic) return figure(classicStar(sides()));
      const reach = clamp(options.number('inset', 2), 1, 100);
      return figure({ sides: sides(), reach, inset: 1 / reach, turn: 0.5 / sides() });
    }
    case 'heart':
    case 'hearts':
      return [{ builtIn: 'heart' }];
    case 'diamond':
    case 'diamonds':
      return [{ builtIn: 'diamond' }];
    case 'char':
    case 'character':
    case 'text':
    case 'emoji': {
      const font = options.value('font');
      const weight = options.word('weight') === 'bold' ? 700 : clamp(Number(options.value('weight')) || 400, 1, 1000);
      const style = { ...textPictureParam.default, weight: Math.round(weight) };
      if (typeof font === 'string' && font) style.font = font.slice(0, 200);
      const texts = listOf(options.value('value')).filter(
        (text) => typeof text === 'string' || typeof text === 'number',
      );
      return texts.map((text) => ({ text: { ...style, text: String(text).slice(0, 500) } }));
    }
    case 'image':
    case 'images': {
      const address = options.value('src');
      const proportion = options.number('height', 100) / options.number('width', 100);
      if (typeof address !== 'string' || address.trim() === '') return [];
      // The libraries recolour nothing but an SVG.
      const isTinted = /\.svg$|^data:image\/svg/i.test(address) && options.flag('replaceColor', isClassic);
      return [{ address, proportion: proportion > 0 && proportion < Infinity ? proportion : 1, isTinted }];
    }
    default:
      return [];
  }
}

function typesOf(particles: Options): unknown[] {
  const given = particles.value(typeof particles.peek('shape') === 'string' ? 'shape' : 'shape.type');
  return listOf(given ?? 'circle').slice(0, MOST_PICTURES);
}

const nameOf = (type: unknown): string => (typeof type === 'string' ? plain(type) : '');

function settingsOf(shape: Options, name: string): unknown {
  const twins = { char: ['character'], character: ['char'], image: ['images'], images: ['image'], star: ['polygon'] };
  const names = [name, ...(Object.hasOwn(twins, name) ? twins[name as keyof typeof twins] : [])];
  return names.flatMap((each) => [shape.peek(`options.${each}`), shape.peek(each)]).find(Boolean);
}

/** A shape may bring particle options of its own, most often a size. They hold where all of a layer's shapes agree. */
export function withShapeOptions(particles: Options): Options {
  const shape = particles.group('shape');
  const all = typesOf(particles)
    .flatMap((type) => listOf(settingsOf(shape, nameOf(type)) ?? {}))
    .map((settings) => valueIn(settings, 'particles'));
  if (!all.some(isTree)) return particles;
  if (new Set(all.map((own) => JSON.stringify(own))).size === 1)
    return new Options(merged(particles.tree, all[0] as Tree), 'particles', particles.warn);
  particles.warn('A layer\'s shapes share their options, so each shape\'s own "particles" are left out.');
  return particles;
}

function readShapes(particles: Options, isClassic: boolean): Shape[] {
  const shape = particles.group('shape');
  const shapes = typesOf(particles).flatMap((type) => {
    const name = nameOf(type);
    const settings = settingsOf(shape, name);
    const found = listOf(settings ?? {})
      .slice(0, MOST_PICTURES + 1)
      .flatMap((each) => readShape(name, new Options(each, shape.pathOf(name), shape.warn), isClassic));
    if (found.length > 0) return found;
    const isDrawn = !isClassic && name !== 'none';
    shape.warn(
      `The shape ${quote(type)} is unknown or empty, so ${isDrawn ? 'a circle takes its place' : 'it is not drawn'}.`,
    );
    return isDrawn ? readShape('circle', new Options({}, '', shape.warn), false) : [];
  });
  // What is left is for shapes that are not in use.
  particles.ignore('shape');
  if (shapes.length > MOST_PICTURES) shape.warn(`Only the first ${MOST_PICTURES} shapes are kept.`);
  return shapes.slice(0, MOST_PICTURES);
}

function readStroke(particles: Options): { width: number; color: string | undefined } {
  const tree = listOf(particles.value('stroke') ?? particles.peek('shape.stroke')).find(isTree);
  const stroke = new Options(tree, particles.pathOf('stroke'), particles.warn);
  const width = Math.max(0, stroke.number('width'));
  return { width, color: width > 0 ? readColors(stroke, 'color').map(opaque).at(0) : undefined };
}

/** Returns whether a built-in texture is that figure. */
function useBuiltIn(look: Look, { sides, reach, inset, turn, isHollow }: Figure): boolean {
  const isSquare = sides === 4 && (turn * 8) % 2 === 1;
  const name = sides === 0 ? 'circle' : isSquare ? 'square' : POLYGONS[sides - 3];
  if (!name || inset !== undefined || isHollow) return false;
  const width = isSquare ? reach * Math.SQRT2 : (2 * reach) / BUILT_IN_SPAN;
  const angle = isSquare || sides % 2 === 1 ? 0 : (turn * 360) % (360 / (sides || 1));
  Object.assign(look, { texture: [name], size: [width, width], rotation: [angle, angle] });
  return true;
}

function useHueSheets(
  look: Look,
  figures: Figure[],
  { meanRadius, colors }: Pick<Body, 'meanRadius' | 'colors'>,
  { rate, isSynced }: HueTurn,
  pictures: Pictures,
): void {
  const frame = Math.max(...figures.map(({ reach }) => reach / BUILT_IN_SPAN));
  // Sharp at a pixel ratio of 2.
  const side = meanRadius * frame > 8 ? 64 : 32;
  const frames = HUE_SHEET[0] * HUE_SHEET[1];
  look.texture = figures.map((figure) => pictures.add('hues', paintHueSheet(figure, frame, side, colors[0])));
  look.size = [2 * frame, 2 * frame];
  look.sheet = [...HUE_SHEET];
  look.flipbook = { frames, rate: rate * frames, loop: true, randomStart: !isSynced || colors.length > 1 };
}

/** What a shape needs to know of its particles. */
export interface Body {
  meanRadius: number;
  colors: string[];
  opacity: number;
  /** A turning hue that no gradient can give. */
  hueTurn: HueTurn | undefined;
}

/**
 * Sets the look's pictures, and its size for a radius of 1.
 * Returns whether they hold the particles' colours already, and their opacity.
 */
export function applyShapes(
  look: Look,
  particles: Options,
  dialect: Dialect,
  { meanRadius, colors, opacity, hueTurn }: Body,
  pictures: Pictures,
): { hasColor: boolean; hasOpacity: boolean } {
  const stroke = readStroke(particles);
  const tinted = { hasColor: false, hasOpacity: false };
  if (dialect !== 'classic' && stroke.width > 0 && typesOf(particles).every((type) => nameOf(type) === 'line')) {
    particles.ignore('shape');
    look.size = [2, stroke.width / Math.max(meanRadius, 0.1)];
    if (stroke.color) look.color = [[0, stroke.color]];
    return { ...tinted, hasColor: stroke.color !== undefined };
  }
  const shapes = readShapes(particles, dialect === 'classic');
  const figures = shapes.flatMap((shape) => ('figure' in shape ? shape.figure : []));
  if (shapes.length === 0) look.size = [0, 0];
  if (shapes.length === 0) return tinted;
  const arePlainFigures = figures.length === shapes.length && stroke.width === 0 && figures.length <= MOST_HUE_SHEETS;
  if (hueTurn && arePlainFigures && meanRadius <= LARGEST_HUE_RADIUS) {
    useHueSheets(look, figures, { meanRadius, colors }, hueTurn, pictures);
    return { ...tinted, hasColor: true };
  }
  const isLarge = meanRadius > LARGE_RADIUS && shapes.length === 1 && stroke.width === 0;
  if (!isLarge && shapes.length === 1 && figures.length === 1 && stroke.width === 0 && useBuiltIn(look, figures[0]))
    return tinted;

  const outlineWidth = figures.length > 0 ? stroke.width / Math.max(meanRadius, 0.1) : 0;
  const bitmaps = shapes.flatMap((shape) => ('address' in shape ? shape : []));
  const areEmoji = shapes.every((shape) => 'text' in shape && EMOJI.test(shape.text.text));
  const keepsColors = bitmaps.some(({ isTinted }) => !isTinted);
  // A tint would colour the outline and the bitmaps too, so the figures are painted in their own colours.
  const hasColor = keepsColors || areEmoji || (outlineWidth > 0 && stroke.color !== undefined);
  const hasOpacity = dialect === 'classic' && (outlineWidth > 0 || keepsColors);
  const fills = hasColor ? colors.slice(0, Math.floor(MOST_PICTURES / shapes.length)) : ['#ffffff'];
  const frame = Math.max(...figures.map(({ reach }) => (reach + outlineWidth / 2) / BUILT_IN_SPAN), 1);
  look.texture = shapes.flatMap((shape) =>
    (figures.length > 0 ? fills : fills.slice(0, 1)).map((fill) => {
      if ('builtIn' in shape) return shape.builtIn;
      if ('text' in shape) return pictures.add('text', shape.text);
      if ('address' in shape) return pictures.request(shape.address, shape.isTinted);
      const paint: Paint = { fill, fillAlpha: hasOpacity ? opacity : 1, outline: stroke.color ?? fill, outlineWidth };
      return pictures.add('shape', paintFigure(shape.figure, frame, isLarge ? SIDES.large : SIDES.usual, paint));
    }),
  );
  look.size = [2 * frame, 2 * frame * (bitmaps.length === shapes.length ? bitmaps[0].proportion : 1)];
  // A text's font is two radii high.
  if (shapes.every((shape) => 'text' in shape)) {
    look.fit = 'own';
    look.sizeFactor = [2 / textPictureParam.default.size, 2 / textPictureParam.default.size];
  }
  return { hasColor, hasOpacity };
}
