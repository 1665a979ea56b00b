/**
 * The elements' WebGL2 contexts. Browsers allow about sixteen, and phones eight, so small elements share one and copy their
 * pictures out. A large element gets its own. Whoever has a context to itself shows that very canvas, and copies nothing.
 */
import { Clients } from '../clients.ts';
import type { Client, Size } from '../scene.ts';
import { copyPicture, resizeCanvas } from '../shared-buffer.ts';

/** Device pixels on a side. Up to here a copy costs less than a context's memory and shaders. */
const LARGEST_SMALL = 640;
/** Any further large elements share these. */
const MOST_LARGE = 4;

const contexts = new Set<ElementContext>();

export class ElementContext {
  readonly gl: WebGL2RenderingContext;
  readonly clients = new Clients(() => this.close());
  isLarge = false;
  private readonly canvas: HTMLCanvasElement;
  /** The client that shows the canvas itself. */
  private holder: Client | undefined;

  private constructor(canvas: HTMLCanvasElement, gl: WebGL2RenderingContext) {
    this.canvas = canvas;
    this.gl = gl;
    canvas.addEventListener('webglcontextlost', (event) => {
      // This asks to have it back. Until then some browsers would show a broken picture.
      if (contexts.has(this)) event.preventDefault();
      this.takeCanvasBack();
    });
    canvas.addEventListener('webglcontextrestored', () => this.clients.redraw());
    contexts.add(this);
  }

  /** Undefined where the browser gives none. */
  static open(): ElementContext | undefined {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
    const gl = canvas.getContext('webgl2', { antialias: false, depth: false });
    return gl ? new ElementContext(canvas, gl) : undefined;
  }

  join(client: Client): void {
    this.clients.add(client);
    this.takeCanvasBack()?.redraw();
  }

  leave(client: Client): void {
    this.clients.remove(client);
    if (this.holder === client) this.takeCanvasBack();
  }

  /** `draw` fills the top left corner of the canvas. While the context is lost, nothing is drawn. */
  paint(client: Client, size: Size, draw: () => void): void {
    const { canvas } = this;
    if (this.gl.isContextLost()) return;
    const isAlone = this.clients.size === 1;
    resizeCanvas(canvas, isAlone ? size : this.clients.buffer.sizeFor(client, size));
    draw();
    if (!isAlone) return copyPicture(canvas, client, size);
    this.holder = client;
    resizeCanvas(client.canvas, { width: 1, height: 1 });
    client.show(canvas);
  }

  private takeCanvasBack(): Client | undefined {
    const { holder } = this;
    this.holder = undefined;
    holder?.show(holder.canvas);
    return holder;
  }

  private close(): void {
    contexts.delete(this);
    if (!this.gl.isContextLost()) this.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }
}

function chooseContext(isLarge: boolean): ElementContext | undefined {
  const all = [...contexts].toSorted((one, other) => one.clients.size - other.clients.size);
  const alike = all.filter((context) => context.isLarge === isLarge);
  const hasRoom = alike.length < (isLarge ? MOST_LARGE : 1);
  const unused = (hasRoom ? all : alike).find(({ clients }) => clients.size === 0);
  const own = unused ?? (hasRoom ? ElementContext.open() : undefined);
  if (own) own.isLarge = isLarge;
  return own ?? alike[0] ?? all[0];
}

/** One element's place among the contexts. It lasts from one effect to the next. */
export class Seat {
  readonly client: Client;
  private context: ElementContext | undefined;
  private isLarge = false;

  constructor(client: Client) {
    this.client = client;
  }

  /** Undefined without WebGL2. An element that has been large keeps its context, since a change compiles its shaders again. */
  contextFor({ width, height }: Size): ElementContext | undefined {
    const isLarge = Math.max(width, height) > LARGEST_SMALL;
    if (this.context && (this.isLarge || !isLarge)) return this.context;
    this.leave();
    this.isLarge = isLarge;
    this.context = chooseContext(isLarge);
    this.context?.join(this.client);
    return this.context;
  }

  leave(): void {
    this.context?.leave(this.client);
    this.context = undefined;
  }
}
