import { byId } from '../dom.ts';
import type { Viewport } from '../scene.ts';

/** The panel and the explanation start shut. Keep these two the same as in styles/phone.css. */
export const SMALL = matchMedia('(max-width: 800px), (max-height: 500px)');
/** A small window in which the open panel is still a column, and not a sheet at the bottom. */
const SIDEWAYS = matchMedia('(max-height: 500px) and (min-width: 560px)');
const MARGIN = 8;

export function measureViewport(): Viewport {
  const { width, height } = byId('stage').getBoundingClientRect();
  const [bar, panel, about] = ['bar', 'panel', 'about'].map((id) => byId(id).getBoundingClientRect());
  const isOpen = byId('panel').querySelector('.lil-root:is(:not(.lil-closed), .lil-transition)') !== null;
  const isColumn = isOpen && panel.width > 0 && (!SMALL.matches || SIDEWAYS.matches);
  const top = (isColumn || SMALL.matches ? bar.bottom : Math.max(bar.bottom, panel.bottom)) + MARGIN;
  const right = isColumn ? panel.left - MARGIN : width;
  const covers = (SMALL.matches && !isColumn ? [panel, about] : [about]).filter((box) => box.height > 0);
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
  for (const id of ['stage', 'bar', 'panel', 'about']) observer.observe(byId(id), { box: 'border-box' });
  // A panel that is shutting counts as open until it has.
  byId('panel').addEventListener('transitionend', onChange);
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
  toggle.ariaExpanded = String(!SMALL.matches);
  toggle.addEventListener('click', () => {
    toggle.ariaExpanded = String(toggle.ariaExpanded !== 'true');
  });
}
