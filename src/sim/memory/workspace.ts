import { COLUMNS, type ColumnName, type Columns, SCRATCH_COLUMNS } from '../../effect/columns.ts';
import { CHUNK, LISTS, listAt, listLengthAt, scratchAt } from './layout.ts';

export function viewOfColumn(name: ColumnName, buffer: ArrayBuffer, at: number, length: number): Columns[ColumnName] {
  return COLUMNS[name].type === 'int' ? new Int32Array(buffer, at, length) : new Float32Array(buffer, at, length);
}

/** The scratch columns and the lists. Kernels run one at a time, so all the stores in one memory share these. */
export class Workspace {
  readonly scratch: Partial<Columns>;
  /** By `List`: the slots that kernels have added, and how many. Whoever deals with a list sets its length to 0. */
  readonly lists: Int32Array[];
  readonly listLengths: Int32Array;

  constructor(buffer: ArrayBuffer) {
    this.scratch = Object.fromEntries(
      SCRATCH_COLUMNS.map((name) => [name, viewOfColumn(name, buffer, scratchAt(name), CHUNK)]),
    );
    this.lists = Array.from({ length: LISTS }, (_, list) => new Int32Array(buffer, listAt(list), CHUNK));
    this.listLengths = new Int32Array(buffer, listLengthAt(0), LISTS);
  }

  add(list: number, slot: number): void {
    this.lists[list][this.listLengths[list]++] = slot;
  }
}
