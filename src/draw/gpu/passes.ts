/** A routine as shaders. They call the same kernels as `sim/move.ts` and `sim/birth/spawn.ts`, in the same order. */
import type { Moment } from '../../effect/columns.ts';
import type { LayerPlan } from '../../effect/plan.ts';
import { stepOf } from '../../sim/kernel.ts';
import type { Batch } from '../../sim/kernels/launch.ts';
import { drawLife, lineUp, lineUpAgain, stagger } from '../../sim/kernels.generated.ts';
import { List } from '../../sim/memory/layout.ts';
import type { Routine } from '../../sim/routine.ts';
import type { GlContext } from '../gl/context.ts';
import type { ShaderSteps } from '../gl/shader-kernel.ts';
import { flightOf } from './flight.ts';
import { Pass } from './pass.ts';
import { StateLayout } from './state.ts';
import { TableTexture } from './tables.ts';

const IS_DEAD = `listed[${List.dead}]`;
const RESPAWNS = `listed[${List.respawn}]`;

export class Passes {
  readonly routine: Routine;
  readonly tables: TableTexture;
  /** The batch that either pass gives birth to. Fill it before `use`. */
  readonly batch = {} as Batch;
  /** One tick. `uChange` has the velocity that impulses have added since the last, and what the clock was set back by. */
  readonly move: Pass;
  /** Fills a run of slots. `uSlots` has the first, their number, the first one's place in the batch, and the row length. */
  readonly spawn: Pass;
  private readonly createPass: (writeMain: (steps: ShaderSteps) => string) => Pass;
  private counter: Pass | undefined;

  /** Throws if a shader does not compile. */
  constructor(context: GlContext, plan: LayerPlan, routine: Routine, moment: Moment) {
    const layout = new StateLayout(routine.columns);
    const { launch } = routine;
    const { bounce, flight, afterFlight, confine, findDeadNewborn } = routine.contacts;
    const fly = flightOf(routine);
    const settle = (steps: ShaderSteps): string => `${fly(steps)}\n${steps.call(confine, findDeadNewborn)}`;
    const relaunch = [stepOf(lineUpAgain, this.batch), ...launch];
    const keepsCount = plan.emission.population > 0;
    const respawns = plan.contacts.modes.includes('respawn');
    // The first word of the state is x.
    const write = `${layout.writer}\n  if (${IS_DEAD}) outState[0].x = DEAD;`;
    this.routine = routine;
    this.tables = new TableTexture(context.gl);
    this.createPass = (writeMain) => new Pass(context, layout, this.tables, writeMain);

    this.move = this.createPass(
      (steps) => `${layout.reader()}
  ${IS_DEAD} = state0.x == DEAD;
  ${RESPAWNS} = false;
  if (!${IS_DEAD}) {
    particle.vx += uChange.x;
    particle.vy += uChange.y;
    particle.born -= uChange.z;
    particle.carryX = particle.carryY = 0.0;
    ${steps.call(stepOf(drawLife, plan.launch.life), ...routine.move)}
    ${fly(steps)}
    ${steps.call(afterFlight)}
    ${respawns ? `if (${RESPAWNS}) { ${steps.call(...relaunch)} }` : ''}
    ${steps.call(flight ? confine : bounce)}
  }
  ${keepsCount ? `if (${IS_DEAD}) { ${IS_DEAD} = false; ${steps.call(...relaunch)} ${settle(steps)} }` : ''}
  ${write}`,
    );
    this.spawn = this.createPass(
      (steps) => `int offset = texel.y * uSlots.w + texel.x - uSlots.x;
  if (offset < 0 || offset >= uSlots.y) discard;
  particle.index = uint(uSlots.z + offset);
  ${IS_DEAD} = false;
  ${steps.call(stepOf(lineUp, this.batch), ...launch, keepsCount ? stepOf(stagger, undefined) : undefined)}
  ${settle(steps)}
  ${write}`,
    );
    for (const pass of [this.move, this.spawn]) pass.inputs(moment);
  }

  /** Counts the living in each row. `uSlots` has the ring's first slot, the slots in use, its length and the row length. */
  get count(): Pass {
    this.counter ??= this.createPass(
      () => `uint living = 0u;
  for (int column = 0; column < uSlots.w; column++) {
    int order = texel.y * uSlots.w + column - uSlots.x;
    bool isInUse = (order < 0 ? order + uSlots.z : order) < uSlots.y;
    if (isInUse && texelFetch(uParticles, ivec3(column, texel.y, 0), 0).x != DEAD) living++;
  }
  outState[0] = uvec4(living);`,
    );
    return this.counter;
  }
}
