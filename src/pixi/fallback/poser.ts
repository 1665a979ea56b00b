/** What the vertex shader works out for a particle, on the CPU. Each method names the shader that it mirrors. */
import { type Span, toSpan } from '../../effect/plan/span.ts';
import type { LayerPlan } from '../../effect/plan.ts';
import type { Look } from '../../effect/schema/document.ts';
import { hexToRgba, type Rgba } from '../../math/color.ts';
import { bakeCurve, readTable, TABLE_SIZE } from '../../math/curve.ts';
import { gradientChannels } from '../../math/gradient.ts';
import { hash, random, Stream, streamSeed } from '../../math/random.ts';
import { clamp, lerp, TAU } from '../../math/scalar.ts';
import { observe } from '../../sim/glide.ts';
import type { LayerState } from '../../sim/layer.ts';
import { stepX, stepY } from '../../sim/step-code.ts';

const LARGEST_SCALE = 1e6;

/** One particle as it is drawn, in the layer's pixels. */
export interface Pose {
  /** The centre. */
  x: number;
  y: number;
  width: number;
  /** Negative while a tumbling particle shows its back. */
  height: number;
  /** Radians. */
  rotation: number;
  /** 0xRRGGBB. */
  tint: number;
  alpha: number;
  /** The picture's index in the atlas. */
  frame: number;
}

/** Poses the particles of one layer under one plan. Make a new one when `layer.plan` is no longer `plan`. */
export class Poser {
  readonly plan: LayerPlan;

  private readonly layer: LayerState;
  private readonly look: Look;
  private readonly tickRate: number;
  private readonly frames: number;
  private readonly channels: Float32Array[];
  private readonly scales: Float32Array;
  private readonly palette: Rgba[];
  private readonly variesColor: boolean;
  /** In turns and ticks. */
  private readonly spans: Record<'bulk' | 'rotation' | 'endRotation' | 'spin' | 'tumble' | 'sway', Span>;
  private readonly pose: Pose = { x: 0, y: 0, width: 0, height: 0, rotation: 0, tint: 0, alpha: 0, frame: 0 };
  /** The particle in hand. */
  private id = 0;
  private age = 0;
  private progress = 0;

  /** `frames` is the number of pictures in the layer's atlas. */
  constructor(layer: LayerState, tickRate: number, frames: number) {
    this.layer = layer;
    this.plan = layer.plan;
    this.tickRate = tickRate;
    this.frames = frames;
    const { look } = layer.plan.source;
    this.look = look;
    this.channels = gradientChannels(look.color).map((curve) => bakeCurve(curve));
    const alpha = bakeCurve(look.alpha);
    this.channels[3] = this.channels[3].map((value, index) => value * alpha[index]);
    this.scales = bakeCurve(look.scale);
    this.palette = look.palette.map(hexToRgba);
    this.variesColor = [...look.vary.startColor, ...look.vary.endColor].some(Boolean);
    this.spans = {
      bulk: toSpan(look.sizeFactor),
      rotation: toSpan(look.rotation, 1 / 360),
      endRotation: toSpan(look.endRotation === 'none' ? [0, 0] : look.endRotation, 1 / 360),
      spin: toSpan(look.spin, 1 / 360 / tickRate),
      tumble: toSpan(look.tumble, 1 / tickRate),
      sway: toSpan(look.sway.frequency, 1 / tickRate),
    };
  }

  /**
   * Visits the particles that show `lag` ticks before the store's moment (`engine.clock.lag`), back to front,
   * and returns their number. The pose is reused: copy what you keep.
   */
  forEach(lag: number, visit: (pose: Readonly<Pose>, order: number) => void): number {
    observe(this.layer, true);
    const { count, x, y, step, age, life, id } = this.layer.store;
    const isReversed = this.look.onTop === 'oldest';
    let shown = 0;
    for (let slot = 0; slot < count; slot++) {
      const i = isReversed ? count - 1 - slot : slot;
      if (age[i] < lag) continue;
      this.id = id[i];
      this.age = age[i] - lag;
      this.progress = clamp(this.age / Math.max(life[i], 1e-6), 0, 1);
      const travelX = stepX(step[i]);
      const travelY = stepY(step[i]);
      this.pose.x = x[i] - travelX * lag;
      this.pose.y = y[i] - travelY * lag;
      this.shape(i);
      if (this.look.align === 'velocity' || this.look.stretch > 0) this.align(travelX, travelY);
      this.paint();
      if (this.frames > 1) this.pickFrame();
      visit(this.pose, shown++);
    }
    return shown;
  }

  private bits(stream: number): number {
    return hash((streamSeed(this.layer.seed, stream) + this.id) | 0) >>> 0;
  }

  private random(stream: number): number {
    return random(streamSeed(this.layer.seed, stream), this.id);
  }

  private draw({ min, size }: Span, stream: number): number {
    return size === 0 ? min : min + size * this.random(stream);
  }

  /** A table's value now, moved by offsets at birth and death: `look.glsl`. */
  private varied(table: Float32Array, atStart: number, atEnd: number, most: number): number {
    const start = table[0];
    const end = table[TABLE_SIZE - 1];
    const offset = lerp(clamp(start + atStart, 0, most) - start, clamp(end + atEnd, 0, most) - end, this.progress);
    return clamp(readTable(table, this.progress) + offset, 0, most);
  }

  /** `pose.glsl`. */
  private shape(index: number): void {
    const { look, spans, pose, age } = this;
    const { startScale, endScale } = look.vary;
    const atStart = startScale && startScale * (this.random(Stream.startScale) * 2 - 1);
    const atEnd = endScale && endScale * (this.random(Stream.endScale) * 2 - 1);
    const scale = this.varied(this.scales, atStart, atEnd, LARGEST_SCALE) * this.draw(spans.bulk, Stream.bulk);
    pose.width = look.size[0] * scale;
    pose.height = look.size[1] * scale;

    let turns = this.draw(spans.rotation, Stream.rotation);
    if (look.endRotation !== 'none')
      turns = lerp(turns, this.draw(spans.endRotation, Stream.endRotation), this.progress);
    turns += this.draw(spans.spin, Stream.spin) * age;
    pose.rotation = (turns % 1) * TAU;
    if (look.align === 'launch' && look.stretch === 0) pose.rotation += this.layer.store.heading[index];

    const tumble = this.draw(spans.tumble, Stream.tumble);
    if (tumble === 0 && look.sway.distance === 0) return;
    const phase = this.random(Stream.phase);
    if (tumble > 0) pose.height *= Math.cos((phase + tumble * age) * TAU);
    const swing = Math.sin((phase + this.draw(spans.sway, Stream.sway) * age) * TAU) - Math.sin(phase * TAU);
    pose.x += swing * look.sway.distance;
  }

  /** `pose.glsl`. The shader shears a stretched particle that is turned off its axes; a pose stays a rectangle. */
  private align(travelX: number, travelY: number): void {
    const { pose } = this;
    const ticks = pose.width > 0 ? Math.min(this.look.stretch * this.tickRate, this.age) : 0;
    const cos = Math.cos(pose.rotation);
    const sin = Math.sin(pose.rotation);
    const length = Math.max(Math.abs(pose.width * cos) + Math.abs(pose.height * sin), 1e-6);
    const lengthening = 1 + (Math.hypot(travelX, travelY) * ticks) / length;
    pose.width *= Math.hypot(cos * lengthening, sin);
    pose.height *= Math.hypot(sin * lengthening, cos);
    if (travelX !== 0 || travelY !== 0) pose.rotation += Math.atan2(travelY, travelX);
    pose.x -= (travelX * ticks) / 2;
    pose.y -= (travelY * ticks) / 2;
  }

  /** `look.glsl`. */
  private paint(): void {
    const { look, palette, pose, variesColor } = this;
    const startBits = variesColor ? this.bits(Stream.startColor) : 0;
    const endBits = variesColor ? this.bits(Stream.endColor) : 0;
    const pick = look.paletteBy === 'burst' ? this.id >>> 24 : this.bits(Stream.palette);
    pose.tint = 0;
    for (let channel = 0; channel < 4; channel++) {
      const table = this.channels[channel];
      const atStart = look.vary.startColor[channel] * (((startBits >>> (channel * 8)) & 0xff) / 127.5 - 1);
      const atEnd = look.vary.endColor[channel] * (((endBits >>> (channel * 8)) & 0xff) / 127.5 - 1);
      let value = variesColor ? this.varied(table, atStart, atEnd, 1) : readTable(table, this.progress);
      if (palette.length > 0) value *= palette[pick % palette.length][channel];
      if (channel === 3) pose.alpha = value;
      else pose.tint = (pose.tint << 8) | Math.round(value * 255);
    }
  }

  /** `frames.glsl`. */
  private pickFrame(): void {
    const { frames, rate, loop, randomStart } = this.look.flipbook;
    const pictures = Math.min(frames, this.frames);
    const pick = this.look.pick === 'ordered' ? this.id & 0xffffff : this.bits(Stream.variant);
    let played = Math.floor(
      rate === 'life' ? Math.min(this.progress, 0.9999) * pictures : (this.age * rate) / this.tickRate,
    );
    if (randomStart) played += Math.floor(this.random(Stream.phase) * pictures);
    played = loop ? played % pictures : Math.min(played, pictures - 1);
    this.pose.frame = (pick % Math.floor(this.frames / pictures)) * pictures + played;
  }
}
