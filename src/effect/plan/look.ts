import { hexToRgba } from '../../math/color.ts';
import { bakeCurve, type Curve, TABLE_SIZE } from '../../math/curve.ts';
import { gradientChannels } from '../../math/gradient.ts';
import type { Int, Table } from '../../math/kernel-language.ts';
import { lerp } from '../../math/scalar.ts';
import type { Look } from '../schema/document.ts';
import { type LivePlan, planLive } from './pulse.ts';
import { planRibbon, type RibbonPlan } from './ribbon.ts';
import { type Span, toSpan } from './span.ts';

/** The rows of a look's table. Each has `TABLE_SIZE` entries of four channels. */
export const LookRow = {
  color: 0,
  /** The scale over life, the erosion over life, the scale by speed, and a ribbon's width along it. */
  scale: 1,
  palette: 2,
  speedColor: 3,
  /** Each picture's width, height and anchor, where they differ. */
  pictures: 4,
  alongColor: 5,
} as const;
export const LOOK_ROWS = 6;

export type Erosion = Exclude<Look['erosion'], 'none'>;

export const erosionOf = ({ erosion }: Look): Erosion | undefined => (erosion === 'none' ? undefined : erosion);

/** One value's random offsets, with the ends of its curve. */
export interface Variation {
  start: number;
  end: number;
  startOffset: number;
  endOffset: number;
}

interface Channels {
  red: number;
  green: number;
  blue: number;
  alpha: number;
}

/** How a layer's pictures are played. Unlike the rest of a look, it depends on the atlas. */
export interface FlipbookPlan {
  hasSeveral: boolean;
  /** Flipbooks in the atlas, and pictures in each. */
  count: Int;
  length: number;
  /** Negative plays it once over the life. */
  picturesPerTick: number;
  /** 1 or 0. They are not booleans, since each boolean doubles the shaders that there can be. */
  isOrdered: Int;
  loops: Int;
  startsAnywhere: number;
}

/** Pixels, ticks and turns. Each boolean switches a family of options, which costs nothing while it is off. */
export interface LookPlan {
  table: Table;
  /** A straight line needs only its ends, which saves each vertex a read of the table. About half of the presets' are. */
  hasCurvedColor: boolean;
  hasCurvedScale: boolean;
  /** A shader draws the lifetime again, which saves uploading it. */
  life: Span;
  /** What depends on the pictures is provisional until `fitLook` has seen them. */
  width: number;
  height: number;
  isAnchored: boolean;
  anchorX: number;
  anchorY: number;
  picturesDiffer: boolean;
  flips: boolean;
  flipChanceX: number;
  flipChanceY: number;
  scalesBySpeed: boolean;
  tintsBySpeed: boolean;
  /** The speed at the start of those curves, and from there to their end, which is never 0. */
  slow: number;
  speedRange: number;
  erodes: boolean;
  edgeColor: Channels;
  sizeFactor: Span;
  rotation: Span;
  spin: Span;
  hasEndRotation: boolean;
  endRotation: Span;
  alignsToLaunch: boolean;
  alignsToVelocity: boolean;
  stretch: number;
  flutters: boolean;
  tumble: Span;
  swayRate: Span;
  swayDistance: number;
  varies: boolean;
  scale: Variation;
  red: Variation;
  green: Variation;
  blue: Variation;
  alpha: Variation;
  hasPalette: boolean;
  paletteSize: Int;
  /** 1 or 0. */
  paletteByBurst: Int;
  live: LivePlan;
  ribbon: RibbonPlan | undefined;
}

export function planLook(look: Look, life: Span, tickRate: number): LookPlan {
  const { vary, align, stretch, endRotation, sway, bySpeed, erosion } = look;
  const { slow = 0, fast = 0, scale = [], color = [] } = bySpeed === 'none' ? {} : bySpeed;
  const edge = hexToRgba(erosionOf(look)?.edgeColor ?? '#000000');
  const { table, hasCurvedColor, hasCurvedScale } = bakedOnce(look);
  function variation(row: number, channel: number, startOffset: number, endOffset: number): Variation {
    const [start, end] = [0, TABLE_SIZE - 1].map((entry) => table[(row * TABLE_SIZE + entry) * 4 + channel]);
    return { start, end, startOffset, endOffset };
  }
  const [red, green, blue, alpha] = vary.startColor.map((offset, channel) =>
    variation(LookRow.color, channel, offset, vary.endColor[channel]),
  );
  return {
    table,
    hasCurvedColor,
    hasCurvedScale,
    life,
    width: look.size[0],
    height: look.size[1],
    isAnchored: false,
    anchorX: 0.5,
    anchorY: 0.5,
    picturesDiffer: false,
    flips: look.flip.some(Boolean),
    flipChanceX: look.flip[0],
    flipChanceY: look.flip[1],
    scalesBySpeed: scale.some((stop) => stop[1] !== 1),
    tintsBySpeed: color.some((stop) => stop[1] !== '#ffffff'),
    slow: slow / tickRate,
    speedRange: Math.abs(fast - slow) > 1e-3 ? (fast - slow) / tickRate : 1e-6,
    erodes: erosion !== 'none',
    edgeColor: { red: edge[0], green: edge[1], blue: edge[2], alpha: edge[3] },
    sizeFactor: toSpan(look.sizeFactor),
    rotation: toSpan(look.rotation, 1 / 360),
    spin: toSpan(look.spin, 1 / 360 / tickRate),
    hasEndRotation: endRotation !== 'none',
    endRotation: toSpan(endRotation === 'none' ? [0, 0] : endRotation, 1 / 360),
    alignsToLaunch: align === 'launch' && stretch === 0,
    alignsToVelocity: align === 'velocity' || stretch > 0,
    stretch: stretch * tickRate,
    flutters: sway.distance > 0 || look.tumble.some(Boolean),
    tumble: toSpan(look.tumble, 1 / tickRate),
    swayRate: toSpan(sway.frequency, 1 / tickRate),
    swayDistance: sway.distance,
    varies: Object.values(vary).flat().some(Boolean),
    scale: variation(LookRow.scale, 0, vary.startScale, vary.endScale),
    red,
    green,
    blue,
    alpha,
    hasPalette: look.palette.length > 0,
    paletteSize: Math.max(1, look.palette.length),
    paletteByBurst: Number(look.paletteBy === 'burst'),
    live: planLive(look, tickRate),
    ribbon: planRibbon(look, tickRate),
  };
}

/** `pictures` is the number in the layer's atlas. */
export function planFlipbook({ flipbook, pick }: Look, pictures: number, tickRate: number): FlipbookPlan {
  const length = Math.min(flipbook.frames, pictures);
  return {
    hasSeveral: pictures > 1,
    count: Math.floor(pictures / length),
    length,
    picturesPerTick: flipbook.rate === 'life' ? -1 : flipbook.rate / tickRate,
    isOrdered: Number(pick === 'ordered'),
    loops: Number(flipbook.loop),
    startsAnywhere: Number(flipbook.randomStart),
  };
}

type Baked = Pick<LookPlan, 'table' | 'hasCurvedColor' | 'hasCurvedScale'>;

/** By a look's gradient. An input that drives only its size or spin leaves all its curves the same objects. */
const lastBaked = new WeakMap<object, { curves: unknown[]; baked: Baked }>();

function bakedOnce(look: Look): Baked {
  const curves = [look.alpha, look.scale, look.palette, look.erosion, look.bySpeed, look.ribbon];
  const last = lastBaked.get(look.color);
  if (last?.curves.every((curve, at) => curve === curves[at])) return last.baked;
  const table = bakeLook(look);
  const baked = {
    table,
    hasCurvedColor: isCurved(table, LookRow.color, 4),
    hasCurvedScale: isCurved(table, LookRow.scale, 1),
  };
  lastBaked.set(look.color, { curves, baked });
  return baked;
}

/** Whether any of a row's first channels leaves the line between its ends by more than rounding. */
function isCurved(table: Table, row: number, channels: number): boolean {
  const entries = table.subarray(row * TABLE_SIZE * 4, (row + 1) * TABLE_SIZE * 4);
  return entries.some((value, at) => {
    if ((at & 3) >= channels) return false;
    const start = entries[at & 3];
    const end = entries[entries.length - 4 + (at & 3)];
    return Math.abs(value - lerp(start, end, (at >> 2) / (TABLE_SIZE - 1))) > 1e-6 * Math.max(start, end);
  });
}

function bakeLook(look: Look): Table {
  const row = TABLE_SIZE * 4;
  const table = new Float32Array(row * LOOK_ROWS);
  const channels = gradientChannels(look.color).map((curve) => bakeCurve(curve));
  const alpha = bakeCurve(look.alpha);
  const scale = bakeCurve(look.scale);
  for (let i = 0; i < TABLE_SIZE; i++) {
    channels[3][i] *= alpha[i];
    for (let channel = 0; channel < 4; channel++) table[LookRow.color * row + i * 4 + channel] = channels[channel][i];
    table[LookRow.scale * row + i * 4] = scale[i];
  }
  const bakeInto = (into: number, channel: number, curve: Curve): void =>
    bakeCurve(curve).forEach((value, i) => {
      table[into * row + i * 4 + channel] = value;
    });
  if (look.erosion !== 'none') bakeInto(LookRow.scale, 1, look.erosion.amount);
  if (look.bySpeed !== 'none') {
    bakeInto(LookRow.scale, 2, look.bySpeed.scale);
    for (const [channel, curve] of gradientChannels(look.bySpeed.color).entries())
      bakeInto(LookRow.speedColor, channel, curve);
  }
  if (look.ribbon !== 'none') {
    bakeInto(LookRow.scale, 3, look.ribbon.width);
    for (const [channel, curve] of gradientChannels(look.ribbon.color).entries())
      bakeInto(LookRow.alongColor, channel, curve);
    for (const [i, share] of bakeCurve(look.ribbon.alpha).entries())
      table[LookRow.alongColor * row + i * 4 + 3] *= share;
  }
  table.set(look.palette.flatMap(hexToRgba), LookRow.palette * row);
  return table;
}
