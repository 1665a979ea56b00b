/** Stands for `../build.ts` in the self-contained script. */
import 'pixi.js/unsafe-eval';
import { EffectError } from '../../effect/error.ts';
import type { openForeignFile } from '../foreign-file.ts';

/** The importers would add a third to the script, so they are a file beside it. */
const IMPORTERS = 'flurry-formats.js';
const scriptAddress = globalThis.document?.currentScript?.getAttribute('src')
  ? (document.currentScript as HTMLScriptElement).src
  : undefined;

/** The script's Pixi is its own, so it can always do without eval, and a strict page gets no violation report. */
export const IS_EVAL_FREE: boolean = true;

let failures = 0;

export async function loadImporter(): Promise<typeof openForeignFile> {
  // Some browsers never ask again for an address that failed.
  const name = failures === 0 ? IMPORTERS : `${IMPORTERS}?retry=${failures}`;
  try {
    return (await import(/* @vite-ignore */ new URL(name, scriptAddress ?? document.baseURI).href)).openForeignFile;
  } catch {
    failures++;
    throw new EffectError(
      '',
      `It is not a Flurry effect. Other tools' files need ${IMPORTERS} beside the script, and that did not load.`,
    );
  }
}
