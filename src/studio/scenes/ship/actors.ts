/** What flies over the map. */
import { type PointData, Sprite, type Texture } from 'pixi.js';
import { clamp, TAU } from '../../../math/scalar.ts';

/** The cells of `art/ship.svg`. */
export type Art = Record<'ship' | 'wingman' | 'drone' | 'carrier' | 'shot' | 'gem', Texture>;

export class Actor extends Sprite {
  constructor(texture: Texture, { x, y }: PointData, scale: number) {
    super({ texture, x, y, scale, anchor: 0.5 });
  }

  bearingOf({ x, y }: PointData): number {
    return Math.atan2(y - this.y, x - this.x);
  }

  isWithin(distance: number, { x, y }: PointData): boolean {
    return (x - this.x) ** 2 + (y - this.y) ** 2 < distance ** 2;
  }

  move(distance: number, heading = this.rotation): void {
    this.position.set(this.x + distance * Math.cos(heading), this.y + distance * Math.sin(heading));
  }
}

export class Enemy extends Actor {
  isLarge = false;
  health = 0;
  /** How far it heads to one side of the player, in radians, so that enemies do not bunch. */
  swerve = 0;
  /** Its size as it fades in and out, from 0 to 1. */
  presence = 0;
  /** In map pixels. */
  radius = 0;
}

export class Ship extends Actor {
  speed = 0;
  /** Seconds until the gun is ready. */
  reload = 0;
  target: Enemy | undefined;
  thrust = { intensity: 1 };

  /** The shorter turn that would face this way, in radians. */
  turnTo(heading: number): number {
    const turn = heading - this.rotation;
    return turn - TAU * Math.round(turn / TAU);
  }

  fly(heading: number, speed: number, turnRate: number, seconds: number): void {
    this.rotation += clamp(this.turnTo(heading), -turnRate * seconds, turnRate * seconds);
    this.speed += (speed - this.speed) * Math.min(1, 3 * seconds);
    this.reload -= seconds;
    this.move(this.speed * seconds);
  }
}
