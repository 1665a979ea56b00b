import { Slice, type Tails } from '../../../sim/ribbons/tails.ts';
import { ArrayTexture } from '../../gl/array-texture.ts';
import { KNOTS_UNIT } from './tail-shader.ts';

/** The knots of some tails, a layer for each slice. It serves until they have another store. Use it inside `Surface.borrow`. */
export class KnotTexture {
  private readonly tails: Tails;
  private readonly texture: ArrayTexture;
  private readonly words: Uint32Array;
  private readonly uploaded = { revision: -1, pastRevision: -1, sample: 0 };

  constructor(gl: WebGL2RenderingContext, tails: Tails) {
    const { rowLength, slots } = tails.store;
    const texels = { internal: gl.RGBA32UI, format: gl.RGBA_INTEGER, type: gl.UNSIGNED_INT, filter: gl.NEAREST };
    this.tails = tails;
    this.words = new Uint32Array(tails.knots.buffer);
    this.texture = new ArrayTexture(
      gl,
      KNOTS_UNIT,
      texels,
      rowLength,
      slots / rowLength,
      Slice.samples + tails.ringLength,
    );
  }

  /** The layer that has the heads. Just after a sample, that serves for both. */
  get headLayer(): number {
    const { tails } = this;
    return tails.sampledRevision === tails.revision ? Slice.samples + tails.ringPlace(0) : Slice.head;
  }

  /** After a tick it uploads the starts and the heads, and between two ticks nothing. */
  bind(): void {
    const { tails, uploaded } = this;
    const { revision, pastRevision, ringLength } = tails;
    this.texture.bind();
    if (revision === uploaded.revision && pastRevision === uploaded.pastRevision) return;
    const sample = Math.floor(tails.tick / tails.plan.interval);
    const missed = pastRevision === uploaded.pastRevision ? Math.min(ringLength, sample - uploaded.sample) : ringLength;
    this.upload(Slice.start);
    if (this.headLayer === Slice.head) this.upload(Slice.head);
    if (tails.isCarried) this.upload(Slice.frame);
    for (let back = 0; back < missed; back++) this.upload(Slice.samples + tails.ringPlace(back));
    uploaded.revision = revision;
    uploaded.pastRevision = pastRevision;
    uploaded.sample = sample;
  }

  destroy(): void {
    this.texture.destroy();
  }

  private upload(slice: number): void {
    const { used, rowLength } = this.tails.store;
    this.texture.write(slice, 0, Math.ceil(used / rowLength), this.words, this.tails.at(slice, 0));
  }
}
