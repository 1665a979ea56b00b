/** The part of a routine that meets the world's sides, obstacles and other bodies. */
import { type ColumnName, LEDGE_COLUMNS } from '../effect/columns.ts';
import type { EdgeMode } from '../effect/plan/contacts.ts';
import type { LayerPlan } from '../effect/plan.ts';
import type { Obstacle } from '../effect/schema/contacts.ts';
import { HUGE } from '../math/kernel-language.ts';
import { type Step, stepOf } from './kernel.ts';
import type { EdgeSettings } from './kernels/advance.ts';
import { Answer } from './kernels/answer.ts';
import type { FlightSettings } from './kernels/flight.ts';
import type { Box } from './kernels/solids.ts';
import * as kernels from './kernels.generated.ts';

export interface ContactSteps {
  columns: ColumnName[];
  /** The sides that bounce, and those that wrap. */
  walls: Box;
  wraps: Box;
  /** Before the forces. */
  start: Step[];
  /** What `advance` does about the sides and about age. Among obstacles that is nothing. */
  edges: EdgeSettings;
  /** With no obstacles, after `advance`. */
  bounce: Step | undefined;
  /** With obstacles: the flight among them and the sides, and then `edges` for those that have met nothing sooner. */
  flight: FlightSettings | undefined;
  afterFlight: Step | undefined;
  confine: Step | undefined;
  /** Before the launch, and after it. The second is undefined where it could find nobody. */
  atBirth: Step[];
  findDeadNewborn: Step | undefined;
}

const ANSWERS: Record<EdgeMode, number> = {
  none: -1,
  kill: Answer.leave,
  respawn: Answer.leave,
  wrap: Answer.wrap,
  bounce: Answer.wall,
};

/** `world` is the world's sides, moved by the layer's margins. */
export function planContactSteps(
  { contacts, launch, look }: LayerPlan,
  obstacles: readonly Obstacle[],
  world: Box,
  canRespawn: boolean,
): ContactSteps {
  const uses = (...modes: EdgeMode[]): boolean => contacts.modes.some((mode) => modes.includes(mode));
  function sidesThat(...modes: EdgeMode[]): Box {
    const [left, top, right, bottom] = contacts.modes.map((mode) => modes.includes(mode));
    return {
      left: left ? world.left : -HUGE,
      top: top ? world.top : -HUGE,
      right: right ? world.right : HUGE,
      bottom: bottom ? world.bottom : HUGE,
    };
  }

  const flies = obstacles.length > 0;
  const kills = obstacles.some(({ mode }) => mode === 'kill');
  const hasLedges =
    (contacts.gravityX !== 0 || contacts.gravityY !== 0) &&
    obstacles.some(({ mode, type }) => mode === 'bounce' && type !== 'circle');
  const keepsStart = flies || contacts.collides;
  const marks = {
    bounceAge: look.stretch > 0 && (flies || uses('bounce')),
    stuckAge: obstacles.some(({ mode }) => mode === 'stick'),
    lastSlot: contacts.collides,
  };
  const needs: [boolean, readonly ColumnName[]][] = [
    [keepsStart, ['fromX', 'fromY']],
    [hasLedges, LEDGE_COLUMNS],
    [marks.bounceAge, ['bounceAge']],
    [marks.stuckAge, ['stuckAge', 'stuckStep']],
    [marks.lastSlot, ['lastSlot']],
  ];
  const edges = {
    // On the GPU, an obstacle kills by ending the life.
    diesOfAge: launch.isMortal || kills,
    hasEdges: uses('wrap', 'respawn', 'kill'),
    kill: sidesThat('kill'),
    wrap: sidesThat('wrap'),
    respawn: canRespawn ? sidesThat('respawn') : sidesThat(),
    edges: sidesThat('wrap', 'respawn', 'kill'),
    world,
  };
  const walls = { contacts, walls: sidesThat('bounce'), keepsBounceAge: marks.bounceAge };
  const [left, top, right, bottom] = contacts.modes.map((mode) => ANSWERS[mode]);
  return {
    columns: needs.flatMap(([isUsed, columns]) => (isUsed ? columns : [])),
    walls: walls.walls,
    wraps: edges.wrap,
    start: keepsStart ? [stepOf(kernels.markStart, undefined)] : [],
    edges: flies ? { ...edges, diesOfAge: false, hasEdges: false } : edges,
    bounce: uses('bounce') && !flies ? stepOf(kernels.bounceOffWalls, walls) : undefined,
    flight: flies ? { contacts, world, answers: { left, top, right, bottom } } : undefined,
    afterFlight: flies && (edges.diesOfAge || edges.hasEdges) ? stepOf(kernels.meetEdgesLate, edges) : undefined,
    confine: uses('bounce') ? stepOf(kernels.confineToWalls, walls) : undefined,
    atBirth: Object.values(marks).includes(true) ? [stepOf(kernels.clearMarks, marks)] : [],
    // A newborn is at most a tick old, give or take rounding.
    findDeadNewborn: kills || launch.life.min < 2 ? stepOf(kernels.findDead, undefined) : undefined,
  };
}
