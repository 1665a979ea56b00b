import { autoDetectRenderer, isWebGLSupported, type Renderer, unsafeEvalSupported, WebGLRenderer } from 'pixi.js';
import { withRetries } from '../draw/retry.ts';
import { PIXI_PARTS } from './parts.ts';
import { isWebGl2 } from './webgl2.ts';

const OPTIONS = { width: 1, height: 1, resolution: 1, backgroundAlpha: 0, antialias: false, manageImports: false };
/** A host's own application registers these for every renderer. A second `events` would take over the host's ticker. */
const PAGE_PARTS = ['events', 'accessibility', 'dom'];

async function createWebGlRenderer(): Promise<Renderer> {
  const renderer = new WebGLRenderer();
  const { config } = renderer as unknown as { config: Record<'systems' | 'renderPipes', { name: string }[]> };
  for (const kind of ['systems', 'renderPipes'] as const)
    config[kind] = config[kind].filter(({ name }) => !PAGE_PARTS.includes(name));
  await renderer.init(OPTIONS);
  return renderer;
}

/** A transparent renderer that does nothing between the calls made to it: no listeners and no ticker. */
export async function createQuietRenderer(isEvalFree: boolean): Promise<Renderer> {
  // Despite its name, this frees Pixi from eval. It slows every renderer on the page, so it comes only where it must.
  if (!isEvalFree && !unsafeEvalSupported()) await withRetries(() => import('pixi.js/unsafe-eval'));
  // The canvas renderer goes by its name, since older versions of Pixi do not export it.
  const renderer = await (isWebGLSupported()
    ? createWebGlRenderer()
    : withRetries(() => autoDetectRenderer({ ...OPTIONS, preference: ['canvas'] })));
  // It only collects idle resources, and effects free their own.
  renderer.scheduler.destroy();
  // A paused effect is drawn only once.
  if (!isWebGl2(renderer))
    await Promise.all(Object.values(PIXI_PARTS).map(({ stock }) => withRetries(() => stock.load())));
  return renderer;
}
