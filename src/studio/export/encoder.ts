import type { ExportSettings } from './settings.ts';

/** Makes one file from frames in their order. `name` is the file's, without an ending. */
export type Encoder = (frames: AsyncIterable<ImageData>, settings: ExportSettings, name: string) => Promise<Blob>;
