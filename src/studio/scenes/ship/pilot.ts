import type { PointData } from 'pixi.js';
import { wasFocusedByTab } from '../../controls/focus.ts';
import { element } from '../../dom.ts';
import { icon } from '../../icons.ts';
import type { SceneContext } from '../../scene.ts';
import { Steering, vectorOf } from '../classics/steering.ts';
import type { Orders } from './game.ts';

const SIGHT = 'M8 3.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M8 1v4.5M8 10.5V15M1 8h4.5M10.5 8H15';

/** Turns keys, the pad, the fire button and a finger on the map into orders. */
export class Pilot {
  readonly controls: HTMLElement;
  /** Until the first input, the ship flies itself. */
  hasTakenOver = false;
  private readonly steering: Steering;
  private readonly button = element(
    'button',
    { type: 'button', className: 'glass ship-fire', ariaLabel: 'Fire', tabIndex: -1 },
    icon(SIGHT),
  );
  /** The key and the pointers that hold the trigger. */
  private readonly triggers = new Set<string | number>();
  /** So that a tap between two frames still fires. */
  private wasPulled = false;
  private finger: { id: number; x: number; y: number } | undefined;

  constructor({ canvas, playback, signal }: SceneContext) {
    this.steering = new Steering(signal, () => {
      this.hasTakenOver = true;
    });
    this.controls = element('div', { className: 'classic-dock ship-dock' }, this.steering.pad, this.button);
    const options = { signal, capture: true };

    this.button.addEventListener('pointerdown', ({ pointerId }) => this.pull(pointerId));
    this.button.addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('pointerdown', (event) => this.point(event), options);
    addEventListener(
      'pointermove',
      ({ pointerId: id, clientX: x, clientY: y }) => {
        if (id === this.finger?.id) this.finger = { id, x, y };
      },
      options,
    );
    for (const type of ['pointerup', 'pointercancel'] as const)
      addEventListener(type, ({ pointerId }) => this.release(pointerId), options);

    playback.lendSpace(signal);
    // While the page is paused, Space stays its key to play.
    addEventListener('keydown', (event) => playback.paused || this.takeSpace(event), options);
    addEventListener('keyup', ({ code }) => this.release(code), options);
    addEventListener(
      'blur',
      () => {
        for (const holder of this.triggers) this.release(holder);
      },
      { signal },
    );
  }

  /** `ship` is where the ship is on the stage. Gives nothing until the player takes over. */
  takeOrders(ship: PointData): Orders | undefined {
    if (!this.hasTakenOver) return undefined;
    const isFiring = this.triggers.size > 0 || this.wasPulled;
    this.wasPulled = false;
    const [x, y] = this.finger
      ? [this.finger.x - ship.x, this.finger.y - ship.y]
      : [...new Set(this.steering.held)].map(vectorOf).reduce((sum, way) => [sum[0] + way[0], sum[1] + way[1]], [0, 0]);
    return { heading: x === 0 && y === 0 ? undefined : Math.atan2(y, x), isFiring };
  }

  private point({ button, pointerId: id, clientX: x, clientY: y }: PointerEvent): void {
    if (button !== 0) return;
    this.finger = { id, x, y };
    this.pull(id);
  }

  /** A control that was reached with Tab keeps Space. One that was only clicked does not. */
  private takeSpace(event: KeyboardEvent): void {
    const { code, target } = event;
    const isOnControl = target instanceof HTMLElement && target !== document.body;
    if (code !== 'Space' || (isOnControl && wasFocusedByTab())) return;
    event.preventDefault();
    if (isOnControl) target.blur();
    this.pull(code);
  }

  private pull(holder: string | number): void {
    this.triggers.add(holder);
    this.hasTakenOver = this.wasPulled = true;
    this.button.classList.add('held');
  }

  private release(holder: string | number): void {
    this.triggers.delete(holder);
    if (holder === this.finger?.id) this.finger = undefined;
    this.button.classList.toggle('held', this.triggers.size > 0);
  }
}
