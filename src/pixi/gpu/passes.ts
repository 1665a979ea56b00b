/** The move and spawn passes for a plan. As in drawing, values are uniforms and only whole options are compiled in. */
import random from '../../../shaders/random.glsl?raw';
import common from '../../../shaders/sim/common.glsl?raw';
import contacts from '../../../shaders/sim/contacts.glsl?raw';
import forces from '../../../shaders/sim/forces.glsl?raw';
import launch from '../../../shaders/sim/launch.glsl?raw';
import move from '../../../shaders/sim/move.frag?raw';
import shapes from '../../../shaders/sim/shapes.glsl?raw';
import spawn from '../../../shaders/sim/spawn.frag?raw';
import state from '../../../shaders/sim/state.glsl?raw';
import writeState from '../../../shaders/sim/write-state.glsl?raw';
import stepCode from '../../../shaders/step-code.glsl?raw';
import { EDGE_MODES } from '../../effect/schema/contacts.ts';
import type { LayerState } from '../../sim/layer.ts';
import { shaderHeader } from '../program.ts';
import { Pass } from './pass.ts';
import { DATA_LAYOUT } from './plan-data.ts';

export interface Passes {
  move: Pass;
  spawn: Pass;
}

const CONSTANTS = [
  ...Object.entries(DATA_LAYOUT).map(([name, value]) => `${name} ${value}`),
  ...EDGE_MODES.map((mode, index) => `MODE_${mode.toUpperCase()} ${index}`),
];

/** Passes by source, for each context. A context that is lost takes its entry with it. */
const compiled = new WeakMap<WebGL2RenderingContext, Map<string, Pass>>();

export function passesFor(gl: WebGL2RenderingContext, { plan, mask }: LayerState): Passes {
  const {
    motion,
    contacts: { modes, obstacles },
    launch: { shape },
  } = plan;
  const shared = {
    [`SHAPE_${mask ? 'MASK' : shape.type.toUpperCase()}`]: true,
    BY_AREA: shape.type === 'annulus' && shape.byArea,
    ORIGIN: plan.keepsOrigin,
    EDGES: modes.some((mode) => mode !== 'none'),
    OBSTACLES: obstacles.length > 0,
  };
  const moving = {
    ...shared,
    RADIAL: motion.radial,
    FIELDS: motion.fields.length > 0,
    PACE: motion.pace,
    WEAVE: motion.weave,
    ORBIT: motion.orbit,
    TURBULENCE: motion.turbulence,
    JITTER: motion.jitter,
    RESPAWN: modes.includes('respawn'),
    POPULATION: plan.emission.population > 0,
  };
  return { move: compile(gl, moving, [forces, move]), spawn: compile(gl, shared, [spawn]) };
}

function compile(gl: WebGL2RenderingContext, features: Record<string, unknown>, main: string[]): Pass {
  if (!compiled.has(gl)) gl.canvas.addEventListener('webglcontextlost', () => compiled.delete(gl), { once: true });
  const passes = compiled.get(gl) ?? new Map<string, Pass>();
  compiled.set(gl, passes);
  const source = [
    shaderHeader(features, CONSTANTS),
    random,
    stepCode,
    state,
    writeState,
    common,
    shapes,
    launch,
    contacts,
    ...main,
  ].join('\n');
  const pass = passes.get(source) ?? new Pass(gl, source);
  passes.set(source, pass);
  return pass;
}
