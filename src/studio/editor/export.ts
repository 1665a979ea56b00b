import type { Renderer } from 'pixi.js';
import type { Notices } from '../shared/ui/notices.ts';
import type { EffectStore } from './document/store.ts';
import type { Preview } from './stage/preview.ts';

interface ExportContext {
  store: EffectStore;
  preview: Preview;
  renderer: Renderer;
  notices: Notices;
  signal: AbortSignal;
}

/** Loads the export dialog, and opens it on what the stage shows. */
export async function startExport(host: HTMLElement, parts: ExportContext): Promise<void> {
  const { store, preview, renderer, notices, signal } = parts;
  if (preview.isHeld) return notices.show('This effect is held back. Run it, or lighten it, before you export it.');
  const { stage, opened, effect } = store;
  const key = JSON.stringify([opened, effect.name, effect.size, stage.background, stage.follow]);
  const source = { effect: preview.drawnEffect(), stage, time: preview.player.time, key };
  try {
    const { ExportDialog } = await import('../export/dialog.ts');
    if (!signal.aborted && !host.querySelector('dialog')) new ExportDialog(host, renderer, source, signal);
  } catch (error) {
    notices.fail('The export could not start.', error);
  }
}
