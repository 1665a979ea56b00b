/**
 * Remembers which cells of a level are far from every obstacle. A crowd's bodies lie close together and search the level up to
 * three times in a tick, so one search for a cell saves many. Lone particles seldom share a cell, and do without.
 */
import { clamp } from '../../../math/scalar.ts';
import { skinAt } from '../../kernels/flight.ts';
import { isAtSide } from '../../kernels/near.ts';
import { scrolled } from '../../kernels/solids.ts';
import type { LayerState } from '../../layer.ts';
import { List } from '../../memory/layout.ts';
import { largestRadius } from '../body.ts';
import type { Level } from '../level.ts';
import { Search } from '../solid.ts';

const CELL_IN_RADII = 4;
/** An entry is a cell's column, its row, and what is known of it. */
const ENTRY = 3;
const Known = { nothing: 0, open: 1, nearSolid: 2 } as const;
const FEWEST_ENTRIES = 1024;
const MOST_ENTRIES = 2 ** 20;

const search = new Search();
const ignore = (): void => {};

class OpenAir {
  /** From anywhere in an open cell, a body can go this far without touching an obstacle. */
  private room = 0.5;
  private readonly level: Level;
  /** A cell takes the place of any other with the same hash. */
  private entries = new Int32Array(0);
  private shift = 32;
  private radius = 0.5;
  private perPixel = 0.5;
  private revision = -1;

  constructor(level: Level) {
    this.level = level;
  }

  fit(bodies: number, radius: number): void {
    const shift = Math.clz32(clamp(bodies * 2, FEWEST_ENTRIES, MOST_ENTRIES) - 1);
    if (shift < this.shift) this.entries = new Int32Array(ENTRY << (32 - shift));
    else if (this.level.revision !== this.revision || radius !== this.radius) this.entries.fill(0);
    this.shift = Math.min(shift, this.shift);
    this.revision = this.level.revision;
    this.radius = radius;
    this.room = radius * CELL_IN_RADII;
    this.perPixel = 1 / this.room;
  }

  /** True if a body that has come to (x, y), by a way whose length squared is `square`, can have touched no obstacle. */
  isClearWay(x: number, y: number, square: number): boolean {
    return square < this.room ** 2 && this.isOpen(x, y);
  }

  isOpen(x: number, y: number): boolean {
    const { entries } = this;
    const column = Math.floor(x * this.perPixel);
    const row = Math.floor(y * this.perPixel);
    // An entry could not tell so far a cell from a near one.
    if ((column | 0) !== column || (row | 0) !== row) return false;
    const at = (Math.imul(Math.imul(row, 0x2c1b3c6d) ^ column, 0x297a2d39) >>> this.shift) * ENTRY;
    if (entries[at] !== column || entries[at + 1] !== row || entries[at + 2] === Known.nothing)
      this.enter(at, column, row);
    return entries[at + 2] === Known.open;
  }

  private enter(at: number, column: number, row: number): void {
    const { entries, room } = this;
    search.startX = search.endX = (column + 0.5) * room;
    search.startY = search.endY = (row + 0.5) * room;
    // Half the cell's diagonal, the way that a body may go, and that body's own reach.
    search.reachX = search.reachY = room * Math.SQRT1_2 + room + this.radius + 2 * skinAt(search.endX, search.endY);
    search.timeLeft = search.visits = 0;
    this.level.search(search, ignore);
    entries[at] = column;
    entries[at + 1] = row;
    entries[at + 2] = search.visits === 0 ? Known.open : Known.nearSolid;
  }
}

const openAirs = new WeakMap<Level, OpenAir>();

/** Undefined while the level changes, when it would be searched for each cell and then for its bodies too. */
export function openAirOf(layer: LayerState): OpenAir | undefined {
  const { level } = layer;
  if (level.hasChanged || !layer.routine.contacts.flight) return undefined;
  const openAir = openAirs.get(level) ?? new OpenAir(level);
  openAirs.set(level, openAir);
  openAir.fit(layer.store.used, Math.max(largestRadius(layer), 1e-3));
  return openAir;
}

/** Takes off `List.near` those whose flight can meet nothing. */
export function unlistInOpenAir(layer: LayerState): void {
  const openAir = openAirOf(layer);
  if (!openAir) return;
  const { columns, workspace } = layer.store;
  const { x, y, fromX, fromY, stuckAge } = columns;
  const walls = scrolled(layer.routine.contacts.walls, layer.moment);
  const wraps = scrolled(layer.routine.contacts.wraps, layer.moment);
  const radius = largestRadius(layer);
  const slots = workspace.lists[List.near];
  const count = workspace.listLengths[List.near];
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const slot = slots[index];
    const isInside = !isAtSide(x[slot], y[slot], radius, walls, wraps);
    const square = (x[slot] - fromX[slot]) ** 2 + (y[slot] - fromY[slot]) ** 2;
    const isStuck = stuckAge.length > 0 && stuckAge[slot] > 0;
    if (!isInside || isStuck || !openAir.isClearWay(x[slot], y[slot], square)) slots[kept++] = slot;
  }
  workspace.listLengths[List.near] = kept;
}
