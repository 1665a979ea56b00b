/** What a layer's bodies remember from tick to tick. A newborn has no last slot, so a restart forgets it all. */
import type { LayerState } from '../../layer.ts';
import { firstLoads, loads } from './loads.ts';
import { TableCopy } from './scratch.ts';
import { sleep } from './sleep.ts';

/** The copies of the layer whose memory is in the tables. They are saved only when another layer needs the tables. */
let inTables: TableCopy[] = [];

class Memory {
  private readonly copies = [sleep, loads, firstLoads].map((table) => new TableCopy(table));
  private routine: unknown;
  private revision = 0;
  private scrollX = 0;
  private scrollY = 0;

  takeTables(): void {
    if (inTables === this.copies) return;
    for (const copy of inTables) copy.save();
    inTables = this.copies;
    for (const copy of inTables) copy.restore();
  }

  isSameWorld({ routine, level: { revision }, moment: { scrollX, scrollY } }: LayerState): boolean {
    const isSame =
      routine === this.routine && revision === this.revision && scrollX === this.scrollX && scrollY === this.scrollY;
    this.routine = routine;
    this.revision = revision;
    this.scrollX = scrollX;
    this.scrollY = scrollY;
    return isSame;
  }
}

const memories = new WeakMap<LayerState, Memory>();

/** Puts a layer's memory in the tables. */
export function recallLayer(layer: LayerState): void {
  if (!memories.has(layer)) memories.set(layer, new Memory());
  const memory = memories.get(layer) as Memory;
  memory.takeTables();
  // All wake, since a wall can leave a pile without touching any body.
  if (!memory.isSameWorld(layer)) sleep.count = 0;
}
