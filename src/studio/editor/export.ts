import type { Renderer } from 'pixi.js';
import type { EffectStore } from './document/store.ts';
import type { Preview } from './stage/preview.ts';
import type { Notices } from './ui/notices.ts';

interface Parts {
  store: EffectStore;
  preview: Preview;
  renderer: Renderer;
  notices: Notices;
  signal: AbortSignal;
}

export async function startExport(_host: HTMLElement, { notices }: Parts): Promise<void> {
  notices.show('Export is not available yet.');
}
