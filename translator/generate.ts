/**
 * Finds each function in `src` that is marked `@kernel`, and writes it out for every target.
 * `@kernel cpu` leaves out GLSL. `@kernel vertex` puts its GLSL with the drawer's, not with the GPU back end's.
 * `@kernel gpu` has only GLSL, for a function that the CPU calls as it is written.
 * `@lanes 8` or `@lanes 16` unrolls its SIMD loop, which trades download size for speed.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path/posix';
import type { ESTree } from 'vite';
import { MOST_INPUTS, MOST_LANES } from '../src/sim/memory/layout.ts';
import type { Inputs } from './arguments.ts';
import type { Code } from './code.ts';
import { interpret } from './interpreter.ts';
import { type Declaration, importPath, Project } from './modules.ts';
import { passFiles } from './passes/generate.ts';
import { toGlsl } from './to-glsl.ts';
import { toInputWriter, toScalar } from './to-scalar.ts';
import { toSimd } from './to-simd.ts';

const FORCES = 'src/effect/forces';
const KERNELS = 'src/sim/kernels.generated.ts';
const TRANSLATED = 'src/sim/translated';
const NOTICE = '// Written by `npm run setup` from the functions marked @kernel or @pass. Change those, not this.';

export interface Translation {
  name: string;
  path: string;
  /** What follows `@kernel`. */
  tag: string;
  /** Groups of four particles in one turn of the SIMD loop. */
  groups: number;
  inputs: Inputs;
  code: Code;
  glsl: string | undefined;
}

export function translate(kernel: Declaration<ESTree.Function>): Translation {
  const { name, module, comment } = kernel;
  const tag = /@kernel (cpu|gpu|vertex)\b/.exec(comment)?.[1] ?? '';
  const lanes = Number(/@lanes (\d+)/.exec(comment)?.[1] ?? 4);
  if (![4, 8, MOST_LANES].includes(lanes)) throw new Error(`${module.path}: @lanes must be 4, 8 or ${MOST_LANES}.`);
  const inputs: Inputs = new Map();
  const code = interpret(kernel, inputs, false);
  if (inputs.size > MOST_INPUTS) throw new Error(`${module.path}: ${name} has more than ${MOST_INPUTS} inputs.`);
  const glsl = tag === 'cpu' ? undefined : toGlsl(name, interpret(kernel, inputs, true), inputs);
  return { name, path: module.path, tag, groups: lanes / 4, inputs, code, glsl };
}

/** The functions in `src` whose comments have this mark. */
function findMarked(mark: string): Declaration<ESTree.Function>[] {
  const read = (path: string): string => readFileSync(path, 'utf8');
  const project = new Project(read);
  const paths = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((name) => `src/${name.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith('.ts') && !path.endsWith('.generated.ts') && read(path).includes(mark));
  return paths
    .toSorted()
    .flatMap((path) =>
      [...project.open(path).declarations.values()].flatMap(({ node, ...rest }) =>
        node.type === 'FunctionDeclaration' && rest.comment.includes(mark) ? { node, ...rest } : [],
      ),
    );
}

/** What `operations.ts` calls in JavaScript, besides `Math`. */
const SCALAR_HELPERS = `// @ts-nocheck
export const round = Math.fround;
export const least = (a, b) => (b < a ? b : a);
export const most = (a, b) => (a < b ? b : a);
export const saturate = (a) => (a >= 2147483647 ? 2147483647 : a <= -2147483648 ? -2147483648 : a | 0);`;

const settingsType = ({ name, path }: Translation, from: string): string =>
  `SettingsOf<typeof import('${importPath(from, path)}').${name}>`;

/** One module for each kernel, so that a bundler can put each with the code that uses it. */
function kernelModules(kernels: Translation[]): Record<string, string> {
  const modules: Record<string, string> = {};
  for (const [number, kernel] of kernels.entries()) {
    const { name, tag, code } = kernel;
    const file = `${TRANSLATED}/${name}.generated.ts`;
    modules[file] = `// @ts-nocheck
import { bitsOf, floatOf } from '../../math/kernel-language.ts';
import type { Kernel, SettingsOf } from '../kernel.ts';
import { least, most, round, saturate } from './helpers.generated.ts';
export const ${name}: Kernel<${settingsType(kernel, file)}> = {
name: '${name}',
number: ${number},
reads: ${JSON.stringify([...code.reads])},
writes: ${JSON.stringify([...code.writes])},
${tag === 'gpu' ? '' : toScalar(code)}
};`;
  }
  const all = Object.keys(modules).map((file) => `export * from '${importPath(KERNELS, file)}';`);
  return { ...modules, [`${TRANSLATED}/helpers.generated.ts`]: SCALAR_HELPERS, [KERNELS]: all.join('\n') };
}

function writersModule(kernels: Translation[]): string {
  return [
    '// @ts-nocheck',
    "import type { InputWriter } from './input-writer.ts';",
    `export const INPUT_WRITERS: InputWriter[] = [${kernels.map(({ inputs }) => toInputWriter(inputs)).join(',\n')}];`,
  ].join('\n');
}

/** Pairs each force's declaration, which is named as its file, with that file's kernels. */
function forcesModule(kernels: Translation[]): string {
  const paths = new Set(kernels.map(({ path }) => path).filter((path) => dirname(path) === FORCES));
  const forces = [...paths].map((path) => {
    const name = basename(path, '.ts').replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
    const [moves, fills] = ['', 'cpu'].map((tag) => kernels.filter((one) => one.path === path && one.tag === tag));
    if (moves.length !== 1 || fills.length > 1)
      throw new Error(`${path}: a force has one \`@kernel\`, and at most one \`@kernel cpu\` to fill its table.`);
    return { name, path, used: [...moves, ...fills].map((one) => `kernels.${one.name}`) };
  });
  return [
    ...forces.map(({ name, path }) => `import { ${name} } from '${importPath(KERNELS, path)}';`),
    "import { type ForceKernels, pairForce } from './kernel.ts';",
    "import * as kernels from './kernels.generated.ts';",
    'export const FORCE_KERNELS: ReadonlyMap<object, ForceKernels> = new Map([',
    ...forces.map(({ name, used }) => `pairForce(${name}, ${used.join(', ')}),`),
    ']);',
  ].join('\n');
}

function shadersModule(kernels: Translation[], from: string): string {
  return [
    '// @ts-nocheck',
    `import type { ShaderKernels, ShaderStep } from '${importPath(from, 'src/draw/gl/shader-kernel.ts')}';`,
    'export const SHADER_KERNELS: ShaderKernels = {',
    ...kernels.map(
      ({ name, glsl, inputs }) => `${name}: {
${glsl},
inputWords: ${inputs.size},
writeInputs: ${toInputWriter(inputs)},
},`,
    ),
    '};',
    // A drawer names a kernel by these, and so does without its JavaScript.
    ...kernels.flatMap(({ name, tag, code }) =>
      tag === 'vertex'
        ? `export const ${name}: ShaderStep['kernel'] = ${JSON.stringify({ name, reads: [...code.reads] })};`
        : [],
    ),
  ].join('\n');
}

/** Exports are numbered as the kernels are, so that a call needs no search by name. */
export function assemblyModule(kernels: Translation[]): string {
  const constants: number[] = [];
  const functions = kernels.map(({ code, inputs, groups }, number) =>
    toSimd(`kernel${number}`, code, inputs, groups, constants),
  );
  return [
    "import { laneIndices, listLanes, remainder, rowAddresses } from './lanes';",
    "export { pack } from './lanes';",
    `const CONSTANTS = memory.data<i32>([${constants.join(', ')}]);`,
    ...functions,
  ].join('\n');
}

/** The text of each generated file, by its path. */
export function generate(): Record<string, string> {
  const translated = findMarked('@kernel').map(translate);
  // Those with SIMD come first, so that both lists number them alike.
  const withSimd = translated.filter(({ tag }) => tag !== 'gpu');
  const kernels = [...withSimd, ...translated.filter(({ tag }) => tag === 'gpu')];
  const shaders = (tags: string[], path: string): Record<string, string> => ({
    [path]: shadersModule(
      kernels.filter((one) => tags.includes(one.tag)),
      path,
    ),
  });
  const files = {
    ...kernelModules(kernels),
    ...passFiles(findMarked('@pass')),
    'src/sim/memory/inputs.generated.ts': writersModule(withSimd),
    'src/sim/forces.generated.ts': forcesModule(kernels),
    'assembly/kernels.generated.ts': assemblyModule(withSimd),
    ...shaders(['vertex'], 'src/draw/drawers/webgl/shaders.generated.ts'),
    ...shaders(['', 'gpu'], 'src/draw/gpu/shaders.generated.ts'),
  };
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, `${NOTICE}\n${text}\n`]));
}
