import {
  BufferTarget,
  CanvasSource,
  canEncodeVideo,
  Mp4OutputFormat,
  Output,
  type VideoCodec,
  WebMOutputFormat,
} from 'mediabunny';
import { createPainter } from '../../draw/textures/canvas.ts';
import { clamp } from '../../math/scalar.ts';
import type { Encoder } from './encoder.ts';
import { type ExportSettings, FORMATS, frameTime } from './settings.ts';

/** Each format's codecs, the most widely played first. Only VP8 and VP9 carry transparency. */
const MP4_CODECS: VideoCodec[] = ['avc', 'hevc', 'vp9', 'av1'];
const WEBM_CODECS: VideoCodec[] = ['vp9', 'vp8'];
const CODEC_NAMES: Partial<Record<VideoCodec, string>> = { avc: 'H.264', hevc: 'H.265' };
/** Many small things that all move apart need several times the bits of camera footage. */
const BITS_PER_PIXEL = 0.35;

const nameOf = (codec: VideoCodec): string => CODEC_NAMES[codec] ?? codec.toUpperCase();
const bitrateOf = ({ size, rate }: ExportSettings): number =>
  Math.round(clamp(size[0] * size[1] * rate * BITS_PER_PIXEL, 1e6, 40e6));

/** The codec that these settings would get, if any, and what the user should know of it. */
export async function findCodec(settings: ExportSettings): Promise<{ codec?: VideoCodec; note: string }> {
  const { format, size } = settings;
  const { title } = FORMATS[format];
  const codecs = format === 'mp4' ? MP4_CODECS : WEBM_CODECS;
  const usual = nameOf(codecs[0]);
  for (const codec of codecs) {
    if (!(await canEncodeVideo(codec, { width: size[0], height: size[1], bitrate: bitrateOf(settings) }))) continue;
    const swap = `This browser has no ${usual} encoder for this size, so the ${title} will be ${nameOf(codec)}, which fewer players open.`;
    return { codec, note: codec === codecs[0] ? '' : swap };
  }
  if (!isSecureContext) return { note: 'Browsers make video only on an https or localhost page.' };
  const names = codecs.map(nameOf).join(', ');
  return { note: `This browser has no codec for ${title} (${names}) at ${size[0]} × ${size[1]}.` };
}

export const encodeVideo: Encoder = async (frames, settings) => {
  const { codec, note } = await findCodec(settings);
  if (!codec) throw new Error(note);
  const format = settings.format === 'mp4' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const painter = createPainter(...settings.size);
  const alpha = settings.background === 'none' ? 'keep' : 'discard';
  const source = new CanvasSource(painter.canvas, { codec, bitrate: bitrateOf(settings), alpha });
  output.addVideoTrack(source, { frameRate: settings.rate });
  try {
    await output.start();
    let index = 0;
    for await (const frame of frames) {
      painter.putImageData(frame, 0, 0);
      await source.add(frameTime(settings, index++), 1 / settings.rate);
    }
    await output.finalize();
  } catch (error) {
    // The encoder is a scarce resource, and is not collected as garbage.
    await output.cancel().catch(() => {});
    throw error;
  }
  return new Blob([output.target.buffer as ArrayBuffer], { type: format.mimeType });
};
