import type { Client } from './scene.ts';
import { SharedBuffer } from './shared-buffer.ts';

/** Milliseconds that a canvas outlives its last user. A page that swaps elements keeps its compiled shaders. */
const CLOSE_DELAY = 200;

/** The elements that draw on one WebGL canvas. */
export class Clients {
  readonly buffer = new SharedBuffer();
  private readonly members = new Set<Client>();
  private readonly close: () => void;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `close` is called once it has been without any for a while. */
  constructor(close: () => void) {
    this.close = close;
  }

  get size(): number {
    return this.members.size;
  }

  add(client: Client): void {
    clearTimeout(this.timer);
    this.members.add(client);
  }

  remove(client: Client): void {
    this.buffer.forget(client);
    if (this.members.delete(client) && this.size === 0) this.timer = setTimeout(this.close, CLOSE_DELAY);
  }

  redraw(): void {
    for (const client of this.members) client.redraw();
  }
}
