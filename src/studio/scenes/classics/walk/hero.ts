import { Sprite, type Texture } from 'pixi.js';
import { clamp } from '../../../../math/scalar.ts';
import { type Direction, vectorOf } from '../steering.ts';

export const HERO_SIZE = 80;
export const MAP = { width: 4000, height: 600 };
/** The sheet's rows. Each has four frames, and the first is standing. */
const ROWS: Direction[] = ['down', 'left', 'right', 'up'];
const FRAME_SECONDS = 0.1;
/** Pixels for a key press, and in each second that the key is held. */
const STRIDE = 5;
const SPEED = 150;
/** The corner's y when the feet are at the house fronts. */
const FARTHEST = 316;

/** The walker. Its position is its top left corner on the map. */
export class Hero extends Sprite {
  facing: Direction = 'up';
  /** The sheet's column. */
  pose = 0;
  private readonly frames: Texture[];
  private secondsWalked = 0;
  /** Pixels that a press has moved ahead of the steady pace. */
  private lead = 0;

  constructor(frames: Texture[]) {
    super();
    this.frames = frames;
    this.restart();
  }

  restart(): void {
    this.position.set(80, 400);
    this.facing = 'up';
    this.walk([], 0);
  }

  /** One key press: turns and takes a stride. */
  stride(direction: Direction): void {
    this.facing = direction;
    this.lead = STRIDE;
    this.move(...vectorOf(direction), STRIDE);
  }

  /** Lets time pass with these directions held, the latest last. */
  walk(held: Direction[], seconds: number): void {
    const along = (less: Direction, more: Direction): number =>
      Number(held.includes(more)) - Number(held.includes(less));
    const [dx, dy] = [along('left', 'right'), along('up', 'down')];
    const isWalking = dx !== 0 || dy !== 0;
    this.facing = held.at(-1) ?? this.facing;
    this.secondsWalked = isWalking ? this.secondsWalked + seconds : 0;
    this.pose = isWalking ? (1 + Math.floor(this.secondsWalked / FRAME_SECONDS)) % 4 : 0;
    const distance = Math.max(0, SPEED * seconds - this.lead);
    this.lead = Math.max(0, this.lead - SPEED * seconds);
    this.move(dx, dy, isWalking ? distance / Math.hypot(dx, dy) : 0);
  }

  private move(dx: number, dy: number, distance: number): void {
    this.x = clamp(this.x + dx * distance, 0, MAP.width - HERO_SIZE);
    this.y = clamp(this.y + dy * distance, FARTHEST, MAP.height - HERO_SIZE);
    this.texture = this.frames[ROWS.indexOf(this.facing) * 4 + this.pose];
  }
}
