/** A translated kernel, and how to run one. */
import type { ColumnName, Moment } from '../effect/columns.ts';
import { INPUTS_AT } from './memory/layout.ts';
import type { Store } from './store.ts';

export interface Kernel<Settings> {
  readonly name: string;
  /** Its place among the SIMD module's functions. */
  readonly number: number;
  /** The columns that it may read and write, as the translator found them. */
  readonly reads: readonly ColumnName[];
  readonly writes: readonly ColumnName[];
  /** Runs as JavaScript over the slots [from, to), and touches no other. */
  runScalar(store: Store, settings: Settings, moment: Moment, from: number, to: number): void;
}

export type SettingsOf<Source> = Source extends (particle: never, settings: infer Settings, moment: never) => void
  ? Settings
  : never;

/** A kernel with its settings. */
export interface Step {
  readonly kernel: Kernel<unknown>;
  readonly settings: unknown;
}

export function stepOf<Settings>(kernel: Kernel<Settings>, settings: NoInfer<Settings>): Step {
  return { kernel, settings };
}

/**
 * Runs a step over the slots [from, to), which are at most a `CHUNK` if it uses scratch columns or lists. SIMD rounds
 * their number up, so any that is not a multiple of `MOST_LANES` must end at the last slot in use.
 */
export function runStep({ kernel, settings }: Step, store: Store, moment: Moment, from: number, to: number): void {
  const { heap } = store;
  if (heap) {
    heap.lacksTable = false;
    heap.inputWriters[kernel.number](heap, INPUTS_AT / 4, settings, moment);
  }
  if (heap && !heap.lacksTable) heap.kernels[kernel.number](store.address, from, to);
  else kernel.runScalar(store, settings, moment, from, to);
}

export interface ForceKernels {
  move: Kernel<unknown>;
  fillTable: Kernel<unknown> | undefined;
}

/** Its types check that a force plans the settings that its kernel takes. */
export function pairForce<Settings>(
  force: { plan(layer: never, context: never): NoInfer<Omit<Settings, 'table'>>[] },
  move: Kernel<Settings>,
  fillTable?: Kernel<Settings>,
): [object, ForceKernels] {
  return [force, { move, fillTable }];
}
