import { Container, Sprite } from 'pixi.js';
import { TAU } from '../../../../math/scalar.ts';
import type { Viewport } from '../../../scene.ts';
import { SharpSprite } from '../../art.ts';
import { createFill, Painted, placeSprite } from '../painted.ts';

/** In the drawing's units. */
const ART = { width: 2400, height: 1200, floor: 1000 };
/** The thickness of the wooden frame, in the world's pixels. */
export const BEAM = 16;

/** The backdrop: the drawing side by side, with its sky and soil carried on to the stage's edges. */
export class Meadow extends Container {
  private readonly sky = createFill('#8ec5e6');
  private readonly soil = createFill('#5a3b32');
  private readonly tiles = new Container();
  private readonly middle: SharpSprite;

  constructor(art: HTMLImageElement) {
    super();
    this.middle = new SharpSprite(art);
    this.addChild(this.sky, this.soil, this.tiles, this.middle);
  }

  /** The middle of the floor goes to (x, floor) of the stage. */
  cover({ width, height, pixelRatio }: Viewport, x: number, floor: number, worldScale: number): void {
    // Large enough to reach most of the way up, and to keep the next tile's sun out of sight.
    const scale = Math.max(worldScale * 0.6, floor / 1500, (width - x) / 1450);
    const { middle } = this;
    for (const tile of this.tiles.removeChildren()) tile.destroy();
    middle.sharpen(scale * pixelRatio);
    const span = ART.width * scale;
    const top = floor - ART.floor * scale;
    const bottom = top + ART.height * scale;
    placeSprite(middle, x - span / 2, top, span, bottom - top);
    for (let tile = Math.floor(-middle.x / span); middle.x + tile * span < width; tile++) {
      if (tile !== 0)
        placeSprite(this.tiles.addChild(new Sprite(middle.texture)), middle.x + tile * span, top, span, bottom - top);
    }
    placeSprite(this.sky, 0, 0, width, top + 2);
    placeSprite(this.soil, 0, bottom - 2, width, height - bottom + 2);
  }
}

/** A beam along x, from 0 to `length`, with its grain and a peg at `pegs`. */
function paintBeam(painter: CanvasRenderingContext2D, length: number, pegs: number[]): void {
  const wood = painter.createLinearGradient(0, 0, 0, BEAM);
  wood.addColorStop(0, '#d9a066');
  wood.addColorStop(1, '#a96c3e');
  painter.fillStyle = wood;
  painter.strokeStyle = '#6f4326';
  painter.lineWidth = 1.5;
  painter.beginPath();
  painter.roundRect(0, 0.75, length, BEAM - 1.5, 5);
  painter.fill();
  painter.stroke();
  painter.fillStyle = '#6f432655';
  for (let x = 40, line = 0; x < length - 90; x += 53, line++)
    painter.fillRect(x, 4 + ((line * 5) % 8), 22 + ((line * 17) % 40), 1);
  painter.fillStyle = '#5c361e';
  for (const x of pegs) {
    painter.beginPath();
    painter.arc(x, BEAM / 2, 2.6, 0, TAU);
    painter.fill();
  }
}

/** Two posts and a crossbar whose inner faces are the world's walls. */
export class Frame extends Painted {
  build(width: number, height: number, resolution: number): void {
    const reach = BEAM * 1.6;
    const box = { x: -reach - 1, y: -reach - 1, width: width + 2 * reach + 2, height: height + reach + 12 };
    this.repaint(box, resolution, (painter) => {
      for (const x of [0, width + BEAM]) {
        painter.save();
        painter.transform(0, 1, -1, 0, x, -reach);
        paintBeam(painter, height + reach + 8, []);
        painter.restore();
      }
      painter.translate(-reach, -BEAM);
      paintBeam(painter, width + 2 * reach, [reach - BEAM / 2, width + reach + BEAM / 2]);
    });
  }
}
