import type { Client, Size } from './scene.ts';

/** It grows in steps of this many pixels, so that dragging a window seldom reallocates it. */
const SIZE_STEP = 64;
/** Milliseconds after its last picture that an element still counts towards the size. */
const RECENT = 500;

/**
 * A canvas that several elements draw on in turn, each in its top left corner. A browser copies all of it to read any part,
 * so it is no larger than those need that are drawing now.
 */
export class SharedBuffer {
  private readonly pictures = new Map<Client, Size & { time: number }>();

  /** The size that the canvas should have for this picture. */
  sizeFor(client: Client, picture: Size): Size {
    const now = performance.now();
    this.pictures.set(client, { width: picture.width, height: picture.height, time: now });
    let [width, height] = [1, 1];
    for (const [other, drawn] of this.pictures) {
      if (now - drawn.time > RECENT) this.pictures.delete(other);
      else [width, height] = [Math.max(width, drawn.width), Math.max(height, drawn.height)];
    }
    return { width: Math.ceil(width / SIZE_STEP) * SIZE_STEP, height: Math.ceil(height / SIZE_STEP) * SIZE_STEP };
  }

  forget(client: Client): void {
    this.pictures.delete(client);
  }
}

/** Setting a canvas's size clears it and may reallocate it, even if it is the same. */
export function resizeCanvas(canvas: HTMLCanvasElement, { width, height }: Size): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

export function copyPicture(from: HTMLCanvasElement, client: Client, size: Size): void {
  const { width, height } = size;
  resizeCanvas(client.canvas, size);
  const painter = client.canvas.getContext('2d');
  painter?.clearRect(0, 0, width, height);
  painter?.drawImage(from, 0, 0, width, height, 0, 0, width, height);
  client.show(client.canvas);
}
