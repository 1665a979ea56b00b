/**
 * A scene's hold on the page's address. A link or Back changes the address at once, but the page is told a task later. So
 * a scene may rewrite only an address that it has read or written, or it could undo a change that it has yet to hear of.
 */
export class PageAddress {
  private readonly signal: AbortSignal;
  /** As last heard of or written. A newer one may be another scene's. */
  private hash = location.hash;
  private isRead = false;
  private listener: ((hash: string) => void) | undefined;

  /** `signal` ends the hold. The router hears of a change first, and aborts it if the address is another scene's. */
  constructor(signal: AbortSignal) {
    this.signal = signal;
    const hear = (): void => {
      this.hash = location.hash;
      this.isRead = false;
      if (this.listener) this.listener(this.read());
    };
    addEventListener('hashchange', hear, { signal });
  }

  /** The part from "#" on. */
  read(): string {
    this.isRead = true;
    return this.hash;
  }

  /** Hands `listener` each new address, starting with the present one unless that has been read. */
  follow(listener: (hash: string) => void): void {
    this.listener = listener;
    if (!this.isRead) listener(this.read());
  }

  /** Adds no step to the history. */
  rewrite(hash: string): void {
    const isHeld = !this.signal.aborted && this.isRead && location.hash === this.hash;
    // Browsers limit how often it may be set.
    if (!isHeld || hash === this.hash) return;
    history.replaceState(null, '', hash);
    this.hash = location.hash;
  }
}
