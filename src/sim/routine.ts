/** The kernels that one layer runs, with their settings. The CPU and the GPU back end both follow this. */
import type { ColumnName } from '../effect/columns.ts';
import { type GravitySettings, gravity } from '../effect/forces/gravity.ts';
import type { AnyForce } from '../effect/forces/index.ts';
import type { ForcePlan } from '../effect/plan/forces.ts';
import type { LayerPlan } from '../effect/plan.ts';
import type { Obstacle } from '../effect/schema/contacts.ts';
import type { Table } from '../math/kernel-language.ts';
import { type ContactSteps, planContactSteps } from './contact-steps.ts';
import { FORCE_KERNELS } from './forces.generated.ts';
import { type ForceKernels, type Step, stepOf } from './kernel.ts';
import type { Box } from './kernels/solids.ts';
import * as kernels from './kernels.generated.ts';
import { type Masks, planShapeSteps } from './shape-steps.ts';
import { columnsFor } from './store.ts';

/** What a routine depends on besides its plan. */
export interface Surroundings extends Masks {
  /** The world's sides, moved by the layer's margins. */
  walls: Box;
  stretchX: number;
  stretchY: number;
  hasPlays: boolean;
  /** The ribbons' code, which fills their columns, is there. */
  hasRibbons: boolean;
  /** The plan's, as a program has changed them. */
  obstacles: readonly Obstacle[];
}

export interface Routine {
  columns: ColumnName[];
  /** Each runs over its table's pairs of entries before a tick. */
  tables: { fill: Step; table: Table }[];
  /** A tick: the forces, and then `advance`. */
  move: Step[];
  /** Some force adds to the carry columns, which must then start at 0. */
  isCarried: boolean;
  contacts: ContactSteps;
  obstacles: readonly Obstacle[];
  /** From `lineUp` to flight. */
  launch: Step[];
  /** See `ShapeSteps`. */
  lasting: Step[];
}

const NO_GRAVITY: GravitySettings = { damping: 1, x: 0, y: 0, guard: 0, changesX: false, changesY: false };

/** A table is filled anew for each layer's tick, so one for each force serves every layer. */
const forceTables = new Map<AnyForce, Table>();

function kernelsOf(force: AnyForce): ForceKernels {
  return FORCE_KERNELS.get(force) as ForceKernels;
}

function tableOf(force: AnyForce): Table {
  const table = forceTables.get(force) ?? new Float32Array(force.tableSize ?? 0);
  forceTables.set(force, table);
  return table;
}

/** Gravity, if it can wait for `advance` because no later force uses the velocity. */
function findLateGravity(forces: ForcePlan[]): ForcePlan | undefined {
  const last = forces.findLast(({ force }) => kernelsOf(force).move.reads.includes('vy'));
  return (last?.force as object) === gravity ? last : undefined;
}

/** The columns that a layer's options need, besides its forces'. */
function optionalColumns({ look, target, keyframes, paintedBy }: LayerPlan, hasRibbons: boolean): ColumnName[] {
  const needs: [unknown, ColumnName[]][] = [
    [look.alignsToLaunch, ['heading']],
    [paintedBy, ['pixel']],
    [
      hasRibbons && look.ribbon,
      look.ribbon?.hasTails ? ['tail'] : ['strip', 'knot', 'mileage', 'reachX', 'reachY', 'reachTime'],
    ],
    [target, ['anchorX', 'anchorY']],
    [target?.shape, ['homeX', 'homeY']],
    [keyframes?.aims, ['keyedTurn', 'keyedSpeed']],
  ];
  return needs.flatMap(([isUsed, columns]) => (isUsed ? columns : []));
}

export function planRoutine(plan: LayerPlan, surroundings: Surroundings): Routine {
  const { launch, target } = plan;
  const { walls, obstacles, mask } = surroundings;
  const contacts = planContactSteps(plan, obstacles, walls, mask?.pixels.length !== 0);
  const lateGravity = target ? undefined : findLateGravity(plan.forces);
  const forces = plan.forces
    .filter((one) => one !== lateGravity)
    .map(({ force, settings }) => ({ ...kernelsOf(force), settings: { ...settings, table: tableOf(force) } }));
  const columns = columnsFor(
    [
      ...forces.flatMap(({ move }) => move.reads),
      ...optionalColumns(plan, surroundings.hasRibbons),
      ...contacts.columns,
    ],
    surroundings.hasPlays,
  );
  const isCarried =
    target !== undefined ||
    plan.ridesPath ||
    forces.some(({ move }) => move.writes.includes('carryX') || move.writes.includes('carryY'));
  const keepsOrigin = columns.includes('originX');
  const advance = stepOf(kernels.advance, {
    gravity: (lateGravity?.settings as GravitySettings | undefined) ?? NO_GRAVITY,
    isCarried,
    movesOrigin: keepsOrigin && plan.emission.followsEmitter && !surroundings.hasPlays,
    edges: contacts.edges,
  });

  const { stretchX, stretchY } = surroundings;
  const keeps = {
    keepsOrigin,
    keepsHeading: columns.includes('heading'),
    keepsStart: columns.includes('fromX'),
    isKeyed: columns.includes('keyedTurn'),
  };
  const shapes = planShapeSteps(plan, surroundings);
  const homing = target
    ? [stepOf(kernels.headForTarget, { target, hasHomes: target.shape !== undefined, stretchX, stretchY })]
    : [];
  return {
    columns,
    tables: forces.flatMap(({ fillTable, settings }) =>
      fillTable ? { fill: stepOf(fillTable, settings), table: settings.table } : [],
    ),
    move: [...contacts.start, ...forces.map(({ move, settings }) => stepOf(move, settings)), ...homing, advance],
    isCarried,
    contacts,
    obstacles,
    launch: [
      ...shapes.atBirth,
      ...contacts.atBirth,
      stepOf(kernels.launch, { plan: launch, wind: plan.wind, stretchX, stretchY, ...keeps }),
    ],
    lasting: shapes.lasting,
  };
}
