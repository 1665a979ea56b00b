import type { Pair } from '../math/scalar.ts';

/**
 * The spacer gives the element whichever side nothing else does, as an image's own size would. Its column lets it shrink to
 * fit a narrow page. The page's own rules beat all of `:host`.
 */
const STYLE = `
:host { display: block; position: relative; overflow: hidden; pointer-events: none }
:host([hidden]) { display: none }
:host([interactive]:not([interactive="false"], [interactive="window" i])) { pointer-events: auto; touch-action: pan-y pinch-zoom }
div.box, canvas { position: absolute; inset: 0; width: 100%; height: 100% }
div.spacer {
  display: grid; grid-template-columns: minmax(0, var(--width, 800px));
  width: fit-content; max-width: 100%; height: 100%; aspect-ratio: var(--ratio, 4 / 3)
}
canvas { pointer-events: none }
i { position: absolute; left: 0; top: 0 }
i.right { left: 100% }
i.down { top: 100% }`;

/** A sheet made this way passes a Content Security Policy that forbids inline styles. */
export function adoptStyle(root: ShadowRoot, css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  return sheet;
}

/** An element's insides. */
export class Shadow {
  readonly root: ShadowRoot;
  readonly canvas: HTMLCanvasElement = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  /** It holds the canvas on show: that one, or a WebGL context's own. */
  readonly box: HTMLElement = Object.assign(document.createElement('div'), { className: 'box', ariaHidden: 'true' });
  private readonly spacer = Object.assign(document.createElement('div'), { className: 'spacer' });
  private readonly hostStyle: CSSStyleDeclaration;

  constructor(host: HTMLElement) {
    this.root = host.attachShadow({ mode: 'open' });
    this.hostStyle = (adoptStyle(this.root, STYLE).cssRules[0] as CSSStyleRule).style;
    this.box.append(this.canvas);
    this.root.append(this.spacer, this.box);
  }

  show(canvas: HTMLCanvasElement): void {
    if (this.box.firstChild !== canvas) this.box.replaceChildren(canvas);
  }

  /** Takes a number of pixels, or any CSS length. */
  setSide(side: 'width' | 'height', value: string | null): void {
    this.hostStyle.removeProperty(side);
    if (value) this.hostStyle.setProperty(side, Number.isNaN(Number(value)) ? value : `${Number(value)}px`);
    if (side === 'width') this.spacer.style.width = this.hostStyle.width && '100%';
  }

  setNaturalSize([width, height]: Pair): void {
    this.spacer.style.setProperty('--width', `${width}px`);
    this.spacer.style.setProperty('--ratio', `${width} / ${height}`);
  }

  /** Wipes the picture and frees its memory. */
  clear(): void {
    this.canvas.width = this.canvas.height = 1;
  }
}
