/** One export, from its settings to its file. Each encoder loads when it is first needed. */
import { formatCount } from '../../effect/messages.ts';
import type { Encoder } from './encoder.ts';
import type { FrameRenderer } from './frame-renderer.ts';
import {
  type ExportSettings,
  FORMATS,
  type Format,
  findLimitProblem,
  frameCount,
  frameTime,
  isVideo,
} from './settings.ts';

/** `share` is of the step that `text` names, from 0 to 1. */
export type OnProgress = (text: string, share: number, frame?: ImageData) => void;

export interface Feasibility {
  isPossible: boolean;
  note: string;
  /** The moving formats that this browser can make instead. */
  others: Format[];
}

async function loadEncoder(format: Format): Promise<Encoder> {
  if (isVideo(format)) return (await import('./video.ts')).encodeVideo;
  if (format === 'gif') return (await import('./gif.ts')).encodeGif;
  const { encodePng, encodeSheet } = await import('./stills.ts');
  return format === 'png' ? encodePng : encodeSheet;
}

export async function checkFeasibility(settings: ExportSettings): Promise<Feasibility> {
  const excess = findLimitProblem(settings);
  if (excess || !isVideo(settings.format)) return { isPossible: !excess, note: excess ?? '', others: [] };
  const { findCodec } = await import('./video.ts');
  const { codec, note } = await findCodec(settings);
  if (!note) return { isPossible: true, note, others: [] };
  const other = settings.format === 'mp4' ? 'webm' : 'mp4';
  const hasOther = (await findCodec({ ...settings, format: other })).codec !== undefined;
  return { isPossible: codec !== undefined, note, others: hasOther ? [other, 'gif', 'sheet'] : ['gif', 'sheet'] };
}

export async function makeFile(
  frameRenderer: FrameRenderer,
  settings: ExportSettings,
  name: string,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<File> {
  const { format, start } = settings;
  const count = frameCount(settings);
  const onSeek = (seconds: number): void => {
    if (seconds < start) onProgress(`Running up to ${formatCount(start)} s`, seconds / start);
  };
  async function* frames(): AsyncGenerator<ImageData> {
    for (let index = 0; index < count; index++) {
      const frame = await frameRenderer.renderAt(start + frameTime(settings, index), settings, signal, onSeek);
      onProgress(`Frame ${formatCount(index + 1)} of ${formatCount(count)}`, (index + 1) / count, frame);
      yield frame;
    }
    onProgress('Finishing the file', 1);
  }
  const encode = await loadEncoder(format);
  const content = await encode(frames(), settings, name);
  signal.throwIfAborted();
  return new File([content], `${name}.${FORMATS[format].ending}`, { type: content.type });
}
