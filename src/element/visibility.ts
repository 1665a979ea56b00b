/** What a connected element knows about the page around it. */
export class Visibility {
  /** CSS pixels, before any transform. */
  width = 0;
  height = 0;
  private isOnScreen = false;
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

  /** Watches until the signal aborts. */
  constructor(target: HTMLElement, signal: AbortSignal, onResize: () => void, onChange: () => void) {
    const sizes = new ResizeObserver(([{ contentRect }]) => {
      this.width = contentRect.width;
      this.height = contentRect.height;
      onResize();
    });
    const sight = new IntersectionObserver((entries) => {
      this.isOnScreen = entries[entries.length - 1].isIntersecting;
      onChange();
    });
    for (const observer of [sizes, sight]) {
      observer.observe(target);
      signal.addEventListener('abort', () => observer.disconnect());
    }
    this.reducedMotion.addEventListener('change', onChange, { signal });
    document.addEventListener('visibilitychange', onChange, { signal });

    const watchPixelRatio = (): void => {
      const changed = (): void => {
        watchPixelRatio();
        onResize();
      };
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { signal, once: true });
    };
    watchPixelRatio();
  }

  get hasArea(): boolean {
    return this.width * this.height > 0;
  }

  get isSeen(): boolean {
    return this.isOnScreen && !document.hidden && this.hasArea;
  }

  get prefersStill(): boolean {
    return this.reducedMotion.matches;
  }
}
