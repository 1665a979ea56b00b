import { Container, Sprite, type Texture } from 'pixi.js';
import { TAU } from '../../../../math/scalar.ts';
import { createFill, destroyOnLeave, Painted, paintTexture, placeSprite } from '../painted.ts';
import type { Flock } from './flock.ts';

const TRAIL_TICKS = 100;
/** The arrow is as long as the way that the bird would cover in this many ticks. */
const ARROW_TICKS = 3;
const ARROW_COLOR = '#e0364f';
const HEAD = 16;

/** What is drawn under the followed bird: its shadow, a dot for each tick, and its velocity. */
export class Marks extends Container {
  readonly trail = new Container<Sprite>();
  readonly arrow = new Container();
  private readonly shadow: Sprite;
  private readonly shaft = createFill(ARROW_COLOR);
  private readonly head = new Painted();
  private readonly dot: Texture;
  private readonly flock: Flock;

  constructor(flock: Flock, signal: AbortSignal) {
    super();
    this.flock = flock;
    const disc = paintTexture({ x: -1, y: -1, width: 2, height: 2 }, 12, (painter) => {
      painter.fillStyle = '#fff';
      painter.arc(0, 0, 0.92, 0, TAU);
      painter.fill();
    });
    this.dot = destroyOnLeave(disc, signal);
    this.shadow = new Sprite({ texture: this.dot, tint: '#16330f' });
    this.head.repaint({ x: -1, y: -11, width: HEAD + 2, height: 22 }, 3, (painter) => {
      painter.fillStyle = ARROW_COLOR;
      painter.fill(new Path2D(`M0-9L${HEAD} 0L0 9Z`));
    });
    this.arrow.addChild(this.shaft, this.head);
    this.addChild(this.shadow, this.trail, this.arrow);
  }

  /** Leaves a dot where the bird was drawn at this tick. Their spacing shows its speed. */
  addDot(): void {
    const { children } = this.trail;
    const dot = children.length < TRAIL_TICKS ? new Sprite({ texture: this.dot, tint: '#3d3a8f' }) : children[0];
    const { columns, followed } = this.flock;
    this.trail.addChild(dot).position.set(columns.x[followed], columns.y[followed]);
    for (const [index, older] of children.entries()) {
      const freshness = 1 - (children.length - 1 - index) / TRAIL_TICKS;
      // The newest lies ahead of the bird, which is drawn up to a tick behind.
      older.alpha = older === dot ? 0 : 0.75 * freshness;
      older.scale.set(2 + 2.5 * freshness);
    }
  }

  clearTrail(): void {
    for (const dot of this.trail.removeChildren()) dot.destroy();
  }

  sync(): void {
    const { columns, followed, radius, simulation } = this.flock;
    const { x, y } = this.flock.placeOf(followed);
    const nearness = 1 / (1 + (simulation.height - radius - y) / 250);
    this.shadow.position.set(x, simulation.height + 2);
    this.shadow.scale.set(radius * (0.45 + 0.5 * nearness), radius * 0.13);
    this.shadow.alpha = 0.4 * nearness;

    const [vx, vy] = [columns.vx[followed], columns.vy[followed]];
    // On the floor gravity and the bounce cancel from tick to tick, which is no motion.
    const down = y >= simulation.height - radius && columns.step[followed] >>> 16 === 0 ? 0 : vy;
    const length = Math.hypot(vx, down) * ARROW_TICKS;
    this.arrow.alpha = Math.min(1, length / 6);
    this.arrow.position.set(x, y);
    this.arrow.rotation = Math.atan2(down, vx);
    placeSprite(this.shaft, 0, -2.5, radius + length + 1, 5);
    this.head.x = radius + length;
  }
}
