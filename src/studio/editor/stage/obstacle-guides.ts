/** The guides of obstacles: a layer's own, and those that the effect shares. */
import { angleOf, type Obstacle, SOLID_TILE } from '../../../effect/schema/contacts.ts';
import type { Effect } from '../../../effect/schema/document.ts';
import type { Pair } from '../../../math/scalar.ts';
import { removeItem } from '../document/binding-upkeep.ts';
import { toOwn, toWorld } from '../document/obstacle-edits.ts';
import { type Path, valueAt } from '../document/path.ts';
import {
  addOutline,
  along,
  arcPoints,
  bearing,
  distance,
  type Grip,
  type Guides,
  KEY_PIXELS,
  stepsOutward,
} from './guide-builder.ts';

/** Past these, the stage would be all grips. What has none is edited in the panel. */
const MOST_WITH_ALL_GRIPS = 24;
const MOST_WITH_A_GRIP = 128;
const MOST_CORNERS = 64;
/** Pixels from an obstacle's rim to the grip that turns it, and the length of the ticks on a one-way line's solid side. */
const TURN_GAP = 36;
const TICK = 9;

type Of<Type> = Extract<Obstacle, { type: Type }>;
const rounded = ([x, y]: Pair): Pair => [Math.round(x) + 0, Math.round(y) + 0];

/** Outlines are kept for as long as their obstacle, since a large level's takes a while and panning needs it in each frame. */
const outlines = new WeakMap<Obstacle, Guides['outlines']>();

function outlineOf(obstacle: Obstacle): Guides['outlines'] {
  const guides: Guides = { outlines: {}, grips: [], gaps: [] };
  const add = (role: 'obstacle' | 'wall', points: Pair[]): void =>
    addOutline(
      guides,
      role,
      points.map((point) => toWorld(obstacle, point)),
    );
  const addBox = (left: number, top: number, right: number, bottom: number): void =>
    add('obstacle', [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
      [left, top],
    ]);
  if (obstacle.type === 'circle') add('obstacle', arcPoints([0, 0], obstacle.radius, 0, 360));
  else if (obstacle.type === 'box')
    addBox(-obstacle.size[0] / 2, -obstacle.size[1] / 2, obstacle.size[0] / 2, obstacle.size[1] / 2);
  else if (obstacle.type === 'grid') {
    const { cell, rows } = obstacle;
    for (const [row, tiles] of rows.entries())
      for (const { index, 0: run } of tiles.matchAll(new RegExp(`${SOLID_TILE}+`, 'g')))
        addBox(index * cell, row * cell, (index + run.length) * cell, (row + 1) * cell);
  } else {
    for (const path of obstacle.paths) {
      const points = obstacle.closed ? [...path, path[0]] : path;
      add('wall', points);
      for (const [at, to] of points.slice(1).entries()) addSegment(obstacle, points[at], to, add);
    }
  }
  return guides.outlines;
}

function addSegment(
  { thickness, oneWay }: Of<'polyline'>,
  from: Pair,
  to: Pair,
  add: (role: 'obstacle' | 'wall', points: Pair[]) => void,
): void {
  const angle = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  const radius = thickness / 2;
  const cap = (centre: Pair, start: number): Pair[] =>
    arcPoints(centre, radius, start, start + 180).filter((_, at) => at % 16 === 0);
  if (radius > 0) add('obstacle', [...cap(to, angle - 90), ...cap(from, angle + 90), cap(to, angle - 90)[0]]);
  const middle: Pair = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  if (oneWay) add('wall', [middle, along(middle, angle - 90, radius + TICK)]);
}

/** Collects one obstacle's grips. Its methods take points in the obstacle's own space, and paths from the obstacle. */
class ObstacleGrips {
  private readonly guides: Guides;
  private readonly obstacle: Obstacle;
  private readonly index: number;
  private readonly isShared: boolean;
  private readonly name: string;

  constructor(guides: Guides, obstacle: Obstacle, index: number, isShared: boolean) {
    this.guides = guides;
    this.obstacle = obstacle;
    this.index = index;
    this.isShared = isShared;
    this.name = `${isShared ? 'Shared obstacle' : 'Obstacle'} ${index + 1}`;
  }

  addPosition(): void {
    const remove: Grip['remove'] = (effect, layer) => this.removeAt(effect, layer, ['obstacles'], this.index);
    this.add('position', [0, 0], (_, to) => [[['position'], rounded(to)]], { look: 'centre', remove });
  }

  addShape(): void {
    const { obstacle } = this;
    if (obstacle.type === 'circle') {
      this.add('radius', [obstacle.radius, 0], (own) => [[['radius'], Math.max(1, distance(own, [0, 0]))]], {
        room: obstacle.radius,
        nudge: (step) => this.set('radius', Math.max(1, obstacle.radius + stepsOutward(step, 0) * KEY_PIXELS)),
      });
    } else if (obstacle.type === 'box') {
      const [width, height] = obstacle.size;
      this.add('size', [width / 2, height / 2], (own) => [
        [['size'], own.map((part) => Math.round(Math.abs(part) * 2))],
      ]);
      this.addTurn(width / 2);
    } else if (obstacle.type === 'grid') {
      const { rows, cell } = obstacle;
      const [across, down] = [Math.max(1, ...rows.map(({ length }) => length)), Math.max(1, rows.length)];
      const cellAt = ([x, y]: Pair): number =>
        Math.max(1, Math.round((x * across + y * down) / (across ** 2 + down ** 2)));
      this.add('tile size', [across * cell, down * cell], (own) => [[['cell'], cellAt(own)]], {
        nudge: ([dx, dy]) => this.set('cell', Math.max(1, cell + dx + dy)),
      });
      this.addTurn(across * cell);
    } else {
      const corners = obstacle.paths.flat();
      if (corners.length <= MOST_CORNERS) for (const line of obstacle.paths.keys()) this.addCorners(obstacle, line);
      this.addTurn(corners.reduce((most, [x]) => Math.max(most, x), 0));
    }
  }

  private addTurn(reach: number): void {
    const moveTo = (_: Pair, to: Pair): [Path, unknown][] => [[['angle'], bearing(this.obstacle.position, to)]];
    this.add('angle', [reach + TURN_GAP, 0], moveTo, {
      look: 'turn',
      nudge: ([dx, dy]) => this.set('angle', angleOf(this.obstacle) + dx + dy),
    });
  }

  private set(key: string, value: number): [Path, unknown][] {
    return [[['obstacles', this.index, key], value]];
  }

  private addCorners({ paths, closed }: Of<'polyline'>, line: number): void {
    const corners = paths[line];
    const list = ['obstacles', this.index, 'paths', line];
    const what = (corner: number): string => `${paths.length > 1 ? `path ${line + 1} ` : ''}corner ${corner + 1}`;
    for (const [index, corner] of corners.entries()) {
      const remove: Grip['remove'] = (effect, layer) => this.removeAt(effect, layer, list, index);
      // The corners of a fine curve would hide it.
      const room = Math.max(...[index - 1, index + 1].map((other) => distance(corner, corners[other] ?? corner))) / 2;
      this.add(what(index), corner, (own) => [[['paths', line, index], rounded(own)]], {
        room,
        ...(corners.length > 2 && { remove }),
      });
      if (index === corners.length - 1 && !closed) continue;
      const next = corners[(index + 1) % corners.length];
      const middle = rounded([(corner[0] + next[0]) / 2, (corner[1] + next[1]) / 2]);
      this.guides.gaps.push({
        label: `Add a corner after ${this.name.toLowerCase()} ${what(index)}`,
        role: 'obstacle',
        at: toWorld(this.obstacle, middle),
        // It also keeps clear of the grip that moves the whole line.
        room: Math.min(distance(corner, next) / 2, distance(middle, [0, 0])),
        fill: (effect, layer) => {
          (valueAt(this.isShared ? effect : effect.layers[layer], list) as Pair[]).splice(index + 1, 0, middle);
          return `${this.name} ${what(index + 1)}`;
        },
      });
    }
  }

  private removeAt(effect: Effect, layer: number, list: Path, index: number): void {
    if (this.isShared) (valueAt(effect, list) as unknown[]).splice(index, 1);
    else removeItem(effect.layers[layer], list, index);
  }

  private add(
    what: string,
    at: Pair,
    moveTo: (own: Pair, to: Pair) => [Path, unknown][],
    more: Partial<Grip> = {},
  ): void {
    const { obstacle, index, isShared } = this;
    this.guides.grips.push({
      label: `${this.name} ${what}`,
      role: 'obstacle',
      isShared,
      at: toWorld(obstacle, at),
      moveTo: (to) => moveTo(toOwn(obstacle, to), to).map(([path, value]) => [['obstacles', index, ...path], value]),
      ...more,
    });
  }
}

export function addObstacleGuides(guides: Guides, obstacles: Obstacle[], isShared: boolean): void {
  for (const [index, obstacle] of obstacles.entries()) {
    const outline = outlines.get(obstacle) ?? outlineOf(obstacle);
    outlines.set(obstacle, outline);
    for (const role of ['obstacle', 'wall'] as const)
      guides.outlines[role] = (guides.outlines[role] ?? '') + (outline[role] ?? '');
    const grips = new ObstacleGrips(guides, obstacle, index, isShared);
    if (obstacles.length <= MOST_WITH_A_GRIP) grips.addPosition();
    if (obstacles.length <= MOST_WITH_ALL_GRIPS) grips.addShape();
  }
}
