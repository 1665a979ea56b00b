/** Every particle in the game. In your own project these imports are `pixi-flurry` and `pixi-flurry/presets`. */
import type { Container, PointData, Sprite } from 'pixi.js';
import { type ContainerPlayOptions, EffectContainer, type EffectDocument, type Emitter } from '../../../index.ts';
import {
  hitSparks,
  largeExplosion,
  muzzleFlash,
  pickup,
  smallExplosion,
  thruster,
  zap,
} from '../../../presets/entry.ts';

/** A fixed number of flakes. One that the camera leaves behind comes in at the other side. */
const snowfall: EffectDocument = {
  version: 1,
  layers: [
    { count: 520, size: 4.5, wind: 50, alpha: 0.6 },
    { count: 90, size: 10, wind: 120, alpha: 0.55 },
  ].map(({ count, size, wind, alpha }) => ({
    emit: { position: [400, 300], shape: { type: 'rect', size: [820, 620] }, stretch: true, count },
    speed: [0, 25],
    wind: [-wind, wind * 0.7],
    gust: { strength: wind * 0.6 },
    edges: { mode: 'wrap', margin: 10 },
    look: { texture: 'soft', size, sizeFactor: [0.6, 1.3], color: '#e4f0ff', alpha },
  })),
};

// One container for each effect, however often it plays. The game has its own clock, so it updates them itself.
const onDemand = { autoPlay: false, autoUpdate: false };

export class Effects {
  readonly exhaust = new EffectContainer(thruster, onDemand);
  readonly flashes = new EffectContainer(muzzleFlash, onDemand);
  readonly arrivals = new EffectContainer(zap, onDemand);
  readonly blasts = new EffectContainer(smallExplosion, onDemand);
  readonly bigBlasts = new EffectContainer(largeExplosion, onDemand);
  readonly sparks = new EffectContainer(hitSparks, onDemand);
  readonly pickups = new EffectContainer(pickup, onDemand);
  readonly snow = new EffectContainer(snowfall, { autoUpdate: false });
  private readonly above = [this.flashes, this.arrivals, this.blasts, this.bigBlasts, this.sparks, this.pickups];
  readonly all = [this.exhaust, ...this.above, this.snow];
  /** Only for the count on the screen. A play needs no handle kept, and clears up after itself. */
  playing: Emitter[] = [];

  /** The containers sit in the map, so every place below is in the map's coordinates. */
  constructor(map: Container, actors: Container) {
    map.addChild(this.exhaust, actors, ...this.above, this.snow);
  }

  /** The flame stays on the tail, and stops when the ship is destroyed. The handle's `intensity` is the throttle. */
  launch(ship: Sprite): Emitter {
    return this.play(this.exhaust, { follow: ship, x: -38, scale: ship.scale.x * 1.3 });
  }

  fire(ship: Sprite): void {
    this.play(this.flashes, { follow: ship, x: 48, scale: ship.scale.x * 0.8 });
  }

  /** The sparks fly back the way the shot came, in its colour. */
  hit({ x, y, angle, tint }: Sprite, scale: number): void {
    this.play(this.sparks, { x, y, angle: angle + 180, scale: scale * 0.7, tint });
  }

  arrive({ x, y }: PointData, scale: number): void {
    this.play(this.arrivals, { x, y, scale: scale * 0.7 });
  }

  explode({ x, y }: PointData, scale: number, isLarge: boolean): void {
    this.play(isLarge ? this.bigBlasts : this.blasts, { x, y, scale });
  }

  collect({ x, y }: PointData): void {
    this.play(this.pickups, { x, y, tint: '#6dffd0' });
  }

  /** Keeps the snow around the camera, whose top left corner this is. */
  scrollTo({ x, y }: PointData): void {
    this.snow.simulation.scrollTo(x, y);
  }

  update(seconds: number): void {
    for (const view of this.all) view.update(seconds);
    this.playing = this.playing.filter((emitter) => !emitter.finished);
  }

  restart(): void {
    for (const view of this.all) view.restart();
    this.playing = [];
  }

  private play(view: EffectContainer, options: ContainerPlayOptions): Emitter {
    const emitter = view.play(options);
    this.playing.push(emitter);
    return emitter;
  }
}
