import { LIMITS } from '../../effect/limits.ts';
import { quote } from '../../effect/messages.ts';
import { parseCssColor } from '../../math/css-color.ts';
import { isTree, listOf, middle, Options, valueIn } from './options.ts';

/** What stands for a random colour. */
export const HUES = Array.from({ length: 12 }, (_, at) => parseCssColor(`hsl(${at * 30} 80% 55%)`) as string);
/** Colours taken from one whose channels are ranges. */
const SAMPLES = 8;

function fromChannels(color: Options): string[] {
  const isRgb = color.peek('r') !== undefined;
  const channels = (isRgb ? ['r', 'g', 'b'] : ['h', 's', 'l']).map((name) => color.range(name, Number.NaN));
  if (channels.some((channel) => Number.isNaN(middle(channel)))) return [];
  return Array.from({ length: SAMPLES }, (_, at) => {
    // Odd strides visit each channel's range in another order.
    const [a, b, c] = channels.map(
      ([min, max], index) => min + ((max - min) * ((at * (2 * index + 1)) % SAMPLES)) / (SAMPLES - 1),
    );
    return parseCssColor(isRgb ? `rgb(${a} ${b} ${c})` : `hsl(${a} ${b}% ${c}%)`) ?? '#ffffff';
  }).filter((one, at, all) => all.indexOf(one) === at);
}

function colorsOf(value: unknown, path: string, owner: Options): string[] {
  if (typeof value === 'string') {
    const text = value.trim();
    if (text.toLowerCase() === 'random') return HUES;
    const color = parseCssColor(text) ?? parseCssColor(`#${text}`);
    if (color || text === '') return color ? [color] : [];
  } else if (isTree(value)) {
    const inner = valueIn(value, 'value') ?? valueIn(value, 'rgb') ?? valueIn(value, 'hsl');
    if (inner !== undefined) return listOf(inner).flatMap((item) => colorsOf(item, path, owner));
    if (valueIn(value, 'animation') !== undefined) return [];
    const colors = fromChannels(new Options(value, path, owner.warn));
    if (colors.length > 0) return colors;
  }
  owner.warn(`${path} holds ${quote(value)}, which is no colour, so it is left out.`);
  return [];
}

/** Every colour that a setting can give, as hex with any alpha. */
export function readColors(owner: Options, name: string): string[] {
  const colors = listOf(owner.inner(name)).flatMap((item) => colorsOf(item, owner.pathOf(name), owner));
  if (colors.length > LIMITS.paletteColors)
    owner.warn(`Only ${LIMITS.paletteColors} of ${owner.pathOf(name)} are kept.`);
  return colors.slice(0, LIMITS.paletteColors);
}

/** The libraries take a particle's or a line's alpha from its opacity alone. */
export const opaque = (color: string): string => color.slice(0, 7);
