import { autoDetectRenderer, type Renderer, unsafeEvalSupported } from 'pixi.js';
import { stockDrawing } from './fallback/index.ts';
import { isWebGl2 } from './webgl2.ts';

/** A transparent renderer that does nothing between the calls made to it: no listeners and no ticker. */
export async function createQuietRenderer(isEvalFree: boolean): Promise<Renderer> {
  // Despite its name, this frees Pixi from eval. It slows every renderer on the page, so it comes only where it must.
  if (!isEvalFree && !unsafeEvalSupported()) await import('pixi.js/unsafe-eval');
  const renderer = await autoDetectRenderer({
    preference: ['webgl', 'canvas'],
    width: 1,
    height: 1,
    resolution: 1,
    backgroundAlpha: 0,
    antialias: false,
    manageImports: false,
  });
  // A host's own Pixi application registers the first two for every renderer.
  renderer.events?.setTargetElement(null as unknown as HTMLElement);
  renderer.accessibility?.destroy();
  // It only collects idle resources, and effects free their own.
  renderer.scheduler.destroy();
  // A paused effect is drawn only once.
  if (!isWebGl2(renderer)) await stockDrawing.load();
  return renderer;
}
