import { Container, type Sprite } from 'pixi.js';
import { TAU } from '../../../../math/scalar.ts';
import type { Impact } from '../../../../sim/reporter.ts';
import { createFill, Painted, placeSprite } from '../painted.ts';

/** How far the table reaches beyond the walls, in the world's pixels. */
export const RIM = 16;
const GRID = 50;
const LIGHT = '#6fd8ff';
const FLASH_WIDTH = 6;
/** A flash keeps e^(-this) of its light each second, and is full at this speed of impact. */
const FLASH_DECAY = 5;
const BRIGHTEST_HIT = 1500;

function paintTable(painter: CanvasRenderingContext2D, width: number, height: number): void {
  const rim = painter.createLinearGradient(0, 0, width, height);
  rim.addColorStop(0, '#34428c');
  rim.addColorStop(1, '#2b2060');
  painter.fillStyle = rim;
  painter.roundRect(-RIM, -RIM, width + 2 * RIM, height + 2 * RIM, RIM);
  painter.fill();

  const [x, y] = [width / 2, height / 2];
  const cloth = painter.createRadialGradient(x, y, 0, x, y, Math.hypot(x, y));
  cloth.addColorStop(0, '#17275c');
  cloth.addColorStop(1, '#080d26');
  painter.fillStyle = cloth;
  painter.fillRect(0, 0, width, height);

  painter.beginPath();
  for (let across = x % GRID; across < width; across += GRID) painter.rect(across, 0, 0, height);
  for (let down = y % GRID; down < height; down += GRID) painter.rect(0, down, width, 0);
  painter.strokeStyle = `${LIGHT}12`;
  painter.stroke();
  painter.beginPath();
  painter.arc(x, y, Math.min(2 * GRID, Math.min(x, y) / 2), 0, TAU);
  painter.rect(x, 0, 0, height);
  painter.strokeStyle = `${LIGHT}2c`;
  painter.lineWidth = 2;
  painter.stroke();

  // The walls are a lit tube: wide faint strokes under a thin bright one.
  painter.strokeStyle = LIGHT;
  painter.lineJoin = 'round';
  for (let spread = 28; spread > 0; spread -= 2) {
    painter.globalAlpha = spread > 2 ? 0.025 : 1;
    painter.lineWidth = spread;
    painter.strokeRect(-1, -1, width + 2, height + 2);
  }
}

/** The table, in the world's coordinates. Its walls flash when they are hit. */
export class Arena extends Container {
  private readonly table = new Painted();
  /** Left, top, right, bottom. */
  private readonly flashes: Sprite[] = Array.from({ length: 4 }, () => createFill('#ffffff'));

  constructor() {
    super();
    this.addChild(this.table, ...this.flashes);
    this.fade(Infinity);
  }

  build(width: number, height: number, resolution: number): void {
    const box = { x: -RIM, y: -RIM, width: width + 2 * RIM, height: height + 2 * RIM };
    this.table.repaint(box, resolution, (painter) => paintTable(painter, width, height));
    const [left, top, right, bottom] = this.flashes;
    placeSprite(left, -FLASH_WIDTH, 0, FLASH_WIDTH, height);
    placeSprite(top, 0, -FLASH_WIDTH, width, FLASH_WIDTH);
    placeSprite(right, width, 0, FLASH_WIDTH, height);
    placeSprite(bottom, 0, height, width, FLASH_WIDTH);
  }

  /** Only a wall has a normal that lies exactly along an axis. */
  flash({ normalX, normalY, speed }: Impact): void {
    const wall = this.flashes[[normalX, normalY, -normalX, -normalY].indexOf(1)];
    if (wall) wall.alpha = Math.max(wall.alpha, Math.min(1, speed / BRIGHTEST_HIT));
  }

  fade(seconds: number): void {
    for (const wall of this.flashes) wall.alpha *= Math.exp(-FLASH_DECAY * seconds);
  }
}
