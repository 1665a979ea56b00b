/** The rules. They say what happened, and `Effects` shows it. */
import { Container, type PointData } from 'pixi.js';
import { clamp } from '../../../math/scalar.ts';
import { Actor, type Art, Enemy, Ship } from './actors.ts';
import { createDice } from './dice.ts';
import type { Effects } from './effects.ts';

/** What the pilot asks for. With no heading the ship cruises straight on. */
export interface Orders {
  heading?: number;
  isFiring: boolean;
  /** Turns without opening the throttle. */
  isCareful?: boolean;
}

export const SHIELDS = 3;
/** In map pixels a second. */
const SPEED = { cruise: 90, full: 250, wingman: 230, shot: 820, drone: 45, carrier: 25, gem: 340 };
const SHIP_SCALE = 0.72;
const SHIP_RADIUS = 20;
const RESPAWN_SECONDS = 1.6;
/** After a collision or a return, the ship blinks and cannot be hurt for this long. */
const GRACE_SECONDS = 1.5;
const WING_COLORS = [0x7fe0ff, 0x8dffc4, 0xffe08a, 0xc9b0ff];

export class Game {
  /** The middle and the size of the part of the map that is in sight. */
  readonly arena = { x: 0, y: 0, width: 800, height: 600 };
  readonly gems = new Container<Actor>();
  readonly enemies = new Container<Enemy>();
  readonly shots = new Container<Actor>();
  readonly wingmen = new Container<Ship>();
  /** Missing between its explosion and its return. */
  player: Ship | undefined;
  score = 0;
  shields = SHIELDS;
  private readonly actors: Container;
  private readonly art: Art;
  private readonly effects: Effects;
  private dice = createDice(1);
  private respawnIn = 0;
  private grace = 0;
  /** A crowd is drawn smaller, so that it does not cover the map. */
  private crowdScale = 1;

  constructor(actors: Container, art: Art, effects: Effects) {
    this.actors = actors;
    this.art = art;
    this.effects = effects;
    actors.addChild(this.gems, this.enemies, this.shots, this.wingmen);
  }

  restart(wingmen: number): void {
    for (const group of [this.gems, this.enemies, this.shots]) clear(group);
    this.player?.destroy();
    this.dice = createDice(1);
    this.grace = 0;
    this.launchPlayer();
    this.setWingmen(wingmen);
  }

  /** Launches the whole wing afresh, as its ships' size depends on their number. */
  setWingmen(count: number): void {
    clear(this.wingmen);
    this.crowdScale = Math.min(1, (12 / count) ** 0.25);
    for (let index = 0; index < count; index++) {
      const ship = this.wingmen.addChild(new Ship(this.art.wingman, this.anywhere(), 0.48 * this.crowdScale));
      ship.tint = WING_COLORS[index % WING_COLORS.length];
      ship.angle = this.dice(0, 360);
      ship.reload = this.dice(0, 1);
      this.effects.launch(ship);
    }
  }

  /** With no orders the ship flies itself. */
  update(seconds: number, orders: Orders | undefined): void {
    if (this.player) this.flyPlayer(this.player, seconds, orders ?? this.autopilot(this.player));
    else this.awaitRespawn(seconds);
    for (const ship of this.wingmen.children) this.flyWingman(ship, seconds);
    this.spawnEnemies(seconds);
    moveEach(this.enemies, (enemy) => this.moveEnemy(enemy, seconds));
    moveEach(this.shots, (shot) => this.moveShot(shot, seconds));
    moveEach(this.gems, (gem) => this.moveGem(gem, seconds));
  }

  private anywhere(): PointData {
    const { x, y, width, height } = this.arena;
    return { x: x + width * this.dice(-0.46, 0.46), y: y + height * this.dice(-0.46, 0.46) };
  }

  private isInSight({ x, y }: PointData, margin = 0): boolean {
    const { arena } = this;
    return Math.abs(x - arena.x) < arena.width / 2 + margin && Math.abs(y - arena.y) < arena.height / 2 + margin;
  }

  private launchPlayer(): void {
    const ship = this.actors.addChild(new Ship(this.art.ship, this.arena, SHIP_SCALE));
    ship.angle = -30;
    ship.thrust = this.effects.launch(ship);
    this.player = ship;
    this.score = 0;
    this.shields = SHIELDS;
  }

  private awaitRespawn(seconds: number): void {
    this.respawnIn -= seconds;
    if (this.respawnIn > 0) return;
    this.launchPlayer();
    this.grace = GRACE_SECONDS;
    this.effects.arrive(this.arena, 2);
  }

  /** Takes the enemy that is easiest to reach, which is one ahead, so that the ship travels. */
  private autopilot(ship: Ship): Orders {
    let orders: Orders = { heading: ship.rotation, isFiring: false };
    let least = Infinity;
    for (const enemy of this.enemies.children) {
      const heading = ship.bearingOf(enemy);
      const [distance, turn] = [Math.hypot(enemy.x - ship.x, enemy.y - ship.y), Math.abs(ship.turnTo(heading))];
      if (turn > distance / 150 || distance + 200 * turn > least) continue;
      least = distance + 200 * turn;
      orders = { heading, isFiring: turn < 0.3, isCareful: distance < (enemy.isLarge ? 330 : 190) };
    }
    return orders;
  }

  /** Chases an enemy, and breaks away before it would ram it. */
  private hunt(ship: Ship): Orders {
    if (!ship.target || ship.target.destroyed) {
      const { children } = this.enemies;
      ship.target = children.at(Math.floor(this.dice(0, children.length)));
    }
    if (!ship.target) return { isFiring: false };
    const bearing = ship.bearingOf(ship.target);
    const isTooClose = ship.isWithin(ship.target.radius + 70, ship.target);
    return { heading: isTooClose ? bearing + 2 : bearing, isFiring: Math.abs(ship.turnTo(bearing)) < 0.25 };
  }

  private flyPlayer(ship: Ship, seconds: number, { heading, isFiring, isCareful }: Orders): void {
    // It slows for a sharp turn, so that it can come round within a phone's screen.
    const isAhead = heading !== undefined && Math.abs(ship.turnTo(heading)) < 1;
    ship.fly(heading ?? ship.rotation, isAhead && !isCareful ? SPEED.full : SPEED.cruise, 4.6, seconds);
    ship.thrust.intensity = 0.3 + (1.2 * ship.speed) / SPEED.full;
    if (isFiring) this.shoot(ship, 0.12);
    this.grace -= seconds;
    ship.alpha = this.grace > 0 && this.grace % 0.4 < 0.2 ? 0.45 : 1;

    // The camera eases after the ship, and never lets it near a side.
    const { arena } = this;
    const follow = (camera: number, place: number, side: number): number =>
      clamp(camera + (place - camera) * 5 * seconds, place - side / 4, place + side / 4);
    arena.x = follow(arena.x, ship.x, arena.width);
    arena.y = follow(arena.y, ship.y, arena.height);
  }

  private flyWingman(ship: Ship, seconds: number): void {
    if (this.isInSight(ship, -30)) {
      const { heading = ship.rotation, isFiring } = this.hunt(ship);
      ship.fly(heading, SPEED.wingman, 2.6, seconds);
      if (isFiring) this.shoot(ship, 0.45 / this.crowdScale);
    } else ship.fly(ship.bearingOf(this.arena), 2 * SPEED.full, 6, seconds);
  }

  private shoot(ship: Ship, reload: number): void {
    if (ship.reload > 0) return;
    ship.reload = reload;
    const shot = this.shots.addChild(new Actor(this.art.shot, ship, ship.scale.x * 0.8));
    shot.rotation = ship.rotation;
    shot.tint = ship === this.player ? 0xffd878 : ship.tint;
    shot.move(60 * ship.scale.x);
    this.effects.fire(ship);
  }

  private spawnEnemies(seconds: number): void {
    const wanted = 5 + 2.5 * Math.sqrt(this.wingmen.children.length);
    const missing = wanted - this.enemies.children.length;
    for (let due = (missing * 0.9 * seconds) / this.crowdScale ** 2; due > this.dice(0, 1); due--) {
      const enemy = new Enemy(this.art.drone, this.anywhere(), 0);
      // Never on top of the player.
      if (this.player?.isWithin(170, enemy)) enemy.move(170, this.player.bearingOf(enemy));
      enemy.isLarge = this.dice(0, 1) < 0.18;
      enemy.swerve = this.dice(-1.2, 1.2);
      enemy.health = enemy.isLarge ? 6 : 2;
      if (enemy.isLarge) enemy.texture = this.art.carrier;
      this.effects.arrive(this.enemies.addChild(enemy), this.crowdScale);
    }
  }

  private moveEnemy(enemy: Enemy, seconds: number): void {
    const { player } = this;
    const heading = enemy.bearingOf(player ?? this.arena) + enemy.swerve;
    enemy.move((enemy.isLarge ? SPEED.carrier : SPEED.drone) * seconds, heading);
    enemy.rotation += (enemy.isLarge ? 0.6 : -3) * seconds;
    enemy.presence = Math.min(1, enemy.presence + (this.isInSight(enemy) ? 4 : -3) * seconds);
    enemy.scale.set(enemy.presence * this.crowdScale * (enemy.isLarge ? 0.95 : 0.58));
    enemy.radius = 46 * enemy.scale.x;
    if (enemy.presence <= 0) enemy.destroy();
    else if (player?.isWithin(enemy.radius + SHIP_RADIUS, enemy)) this.crash(player, enemy);
  }

  private crash(player: Ship, enemy: Enemy): void {
    this.blowUp(enemy);
    if (this.grace > 0) return;
    this.grace = GRACE_SECONDS;
    this.effects.hit(player, 1.8);
    if (--this.shields > 0) return;
    this.effects.explode(player, 1, true);
    player.destroy();
    this.player = undefined;
    this.respawnIn = RESPAWN_SECONDS;
  }

  private blowUp(enemy: Enemy): void {
    this.effects.explode(enemy, this.crowdScale * (enemy.isLarge ? 0.75 : 1), enemy.isLarge);
    enemy.destroy();
  }

  private moveShot(shot: Actor, seconds: number): void {
    shot.move(SPEED.shot * seconds);
    const enemy = this.enemies.children.find((candidate) => shot.isWithin(candidate.radius + 6, candidate));
    if (enemy) this.strike(enemy, shot);
    if (enemy || !this.isInSight(shot, 40)) shot.destroy();
  }

  private strike(enemy: Enemy, shot: Actor): void {
    this.effects.hit(shot, this.crowdScale);
    enemy.move(enemy.isLarge ? 2 : 7, shot.rotation);
    if (--enemy.health > 0) return;
    this.score += enemy.isLarge ? 50 : 10;
    if (enemy.isLarge && this.gems.children.length < 3) this.gems.addChild(new Actor(this.art.gem, enemy, 0.45));
    this.blowUp(enemy);
  }

  private moveGem(gem: Actor, seconds: number): void {
    const { player } = this;
    if (player?.isWithin(160, gem)) gem.move(SPEED.gem * seconds, gem.bearingOf(player));
    if (player?.isWithin(SHIP_RADIUS, gem)) {
      this.effects.collect(gem);
      this.score += 25;
      this.shields = Math.min(SHIELDS, this.shields + 1);
      gem.destroy();
    } else if (!this.isInSight(gem, 600)) gem.destroy();
  }
}

/** From the last, so that an actor may destroy itself. */
function moveEach<Child extends Actor>({ children }: Container<Child>, move: (actor: Child) => void): void {
  for (let index = children.length - 1; index >= 0; index--) move(children[index]);
}

function clear(group: Container): void {
  for (const actor of group.removeChildren()) actor.destroy();
}
