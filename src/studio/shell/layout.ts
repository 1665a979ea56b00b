import { byId } from '../dom.ts';
import type { Viewport } from '../scene.ts';

/** Below this the panel is a sheet at the bottom. Keep it the same as in styles/shell.css. */
export const NARROW = matchMedia('(max-width: 800px)');
const SHORT = matchMedia('(max-height: 500px)');
const MARGIN = 8;

export function measureViewport(): Viewport {
  const { width, height } = byId('stage').getBoundingClientRect();
  const [bar, panel, about] = ['bar', 'panel', 'about'].map((id) => byId(id).getBoundingClientRect());
  const top = bar.bottom + MARGIN;
  const right = NARROW.matches || panel.width === 0 ? width : panel.left - MARGIN;
  const covers = (NARROW.matches ? [panel, about] : [about]).filter((box) => box.height > 0);
  const bottom = Math.min(height, ...covers.map((box) => box.top - MARGIN));
  return {
    width,
    height,
    pixelRatio: devicePixelRatio,
    clear: { x: 0, y: top, width: Math.max(1, right), height: Math.max(1, bottom - top) },
  };
}

/** Calls back when the window, the parts that cover the stage, or the pixel ratio change. */
export function watchViewport(onChange: () => void): void {
  const observer = new ResizeObserver(onChange);
  for (const id of ['stage', 'bar', 'panel', 'about']) observer.observe(byId(id));
  // Moving to a screen of another ratio need not resize anything.
  const watchRatio = (): void =>
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      'change',
      () => {
        onChange();
        watchRatio();
      },
      { once: true },
    );
  watchRatio();
}

/** The explanation folds to its title and hint, and starts so where it would hide much of the stage. */
export function makeAboutFoldable(): void {
  const toggle = byId('about-toggle');
  toggle.ariaExpanded = String(!NARROW.matches && !SHORT.matches);
  toggle.addEventListener('click', () => {
    toggle.ariaExpanded = String(toggle.ariaExpanded !== 'true');
  });
}
