import { BufferImageSource } from 'pixi.js';
import type { Look } from '../effect/schema/document.ts';
import { hexToRgba } from '../math/color.ts';
import { bakeCurve, TABLE_SIZE } from '../math/curve.ts';
import { gradientChannels } from '../math/gradient.ts';

/** Colour over life, scale over life, and the palette. `shaders/look.glsl` reads them. */
export const TABLE_ROWS = 3;
const ROW = TABLE_SIZE * 4;

/** A look's curves as a texture. It holds half floats, which every WebGL2 device can filter. */
export class LookTable {
  private readonly texels = new Uint16Array(ROW * TABLE_ROWS);
  readonly source = new BufferImageSource({
    resource: this.texels,
    width: TABLE_SIZE,
    height: TABLE_ROWS,
    format: 'rgba16float',
    alphaMode: 'no-premultiply-alpha',
    scaleMode: 'linear',
  });

  bake(look: Look): void {
    const { texels } = this;
    const channels = gradientChannels(look.color).map((curve) => bakeCurve(curve));
    const alpha = bakeCurve(look.alpha);
    const scale = bakeCurve(look.scale);
    for (let i = 0; i < TABLE_SIZE; i++) {
      channels[3][i] *= alpha[i];
      for (let channel = 0; channel < 4; channel++) texels[i * 4 + channel] = toHalf(channels[channel][i]);
      texels[ROW + i * 4] = toHalf(scale[i]);
    }
    texels.set(look.palette.flatMap(hexToRgba).map(toHalf), ROW * 2);
    this.source.update();
  }
}

/** The bits of the nearest half float to a value from 0 to 65,504. */
function toHalf(value: number): number {
  const exponent = Math.max(-14, Math.floor(Math.log2(value)));
  // The mantissa's leading 1 lands in the exponent field, which also covers denormals and rounding up.
  return (exponent + 14) * 1024 + Math.round((value / 2 ** exponent) * 1024);
}
