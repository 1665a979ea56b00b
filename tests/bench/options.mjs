import { parseArgs } from 'node:util';
import { CONTENDERS } from './contenders.mjs';

const PARTS = {
  rich: 'births and deaths, a vortex, a radial pull, killing edges and a round texture, at each size',
  steady: 'long lives, wrapping at the edges',
  churn: 'about 1% die and are born in each tick',
  bounce: 'bouncing at the edges: stock and the engine, at the count nearest to 100,000',
  small: '200 effects of 100 particles each, against the Pixi 8 port',
  hits: '300 aimed and tinted hits a second, each of 39 particles in three layers; then ten times as many',
  ships: '500 moving, turning ships with a trail each; then ten times as many',
  plays: 'heap and GL objects over 10 simulated minutes of hits, and of ships that come and go',
  containers: 'making, drawing once and destroying a container of one hit, against the first release',
  memory: 'heap and GL objects over 10 simulated minutes, and bytes allocated in a tick',
  forces: 'a tick with each optional force at 100,000, against the first release',
  gallery: "a tick of each of the gallery's effects, against the first release",
  layers: 'the time to make each of 200 live layers, and whether WebAssembly memory is left for the page',
  ribbons: "500 and 5,000 tails against 500 of Pixi's MeshRope",
  links: '1,000 linked particles against tsParticles; then 10,000 at the same density, and in a clump',
  steering: 'a tick with a target or keyframes at 100,000, and frames in which an input changes',
  collisions: '5,000 and 50,000 colliding balls: flying, landing on each other, piled, and landing in bowls',
  obstacles: 'particles far from a box, lying on it and sliding on it, against the first release',
  levels: '20,000 particles in a small level and in a large one, of segments and of tiles',
};
/** Below this, chance alone can fail the picture check. */
const FEWEST = 2000;
const MOST = 10_000_000;
const LARGEST_SIZE = 128;

const describe = (entries) => entries.map(([name, text]) => `  ${name.padEnd(22)}${text}`).join('\n');

export const HELP = `Usage: npm run bench -- [flags]

${describe([
  ['--parts a,b', 'Default: all.'],
  ['--contenders a,b', 'Default: all but release. The peers are installed when one is first needed.'],
  ['--counts n,m', 'Particles, such as 5000, 100k or 1m. Default: 10k,100k,1m, and for rich one to suit each size.'],
  ['--sizes n,m', 'Pixels across a particle of rich. Default: 4,16,48, or only 4 with --counts.'],
  [
    '--effort x',
    'Multiplies the time spent on timed frames and ticks, from 0.05 to 20. Default: 1. Under 1 is a quick look.',
  ],
  ['--software', 'Renders in software even where there is a GPU.'],
  ['--out file', 'Where the raw results go. Default: test-output/bench.json.'],
  ['--help', 'Prints this.'],
])}

Parts:
${describe(Object.entries(PARTS))}

Contenders:
${describe(Object.entries(CONTENDERS).map(([name, { about }]) => [name, about]))}

It exits with 1 if a contender fails or draws the wrong picture. A missed target is only reported.`;

function readNames(flag, text, table) {
  const known = Object.keys(table);
  const names = text?.split(',').map((name) => name.trim()) ?? known.filter((name) => !table[name].isOptional);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`--${flag}: got "${unknown}", expected any of ${known.join(', ')}.`);
  return known.filter((name) => names.includes(name));
}

function readCount(text) {
  const [, digits, suffix] = /^([\d.e]+)([km]?)$/.exec(text.trim().toLowerCase()) ?? [];
  const count = Math.round(digits * { '': 1, k: 1e3, m: 1e6 }[suffix]);
  if (count >= FEWEST && count <= MOST) return count;
  throw new Error(`--counts: got "${text}", expected numbers from ${FEWEST} to ${MOST}, such as 5000,100k,1m.`);
}

function readSize(text) {
  const size = Number(text);
  if (size >= 2 && size <= LARGEST_SIZE) return size;
  throw new Error(`--sizes: got "${text}", expected numbers from 2 to ${LARGEST_SIZE}, such as 4,16,48.`);
}

/** Undefined for a flag that was not given. */
const readNumbers = (text, read) =>
  text === undefined ? text : [...new Set(text.split(',').map(read))].sort((a, b) => a - b);

/** Throws an error that names the flag at fault. */
export function readOptions(args) {
  const { values } = parseArgs({
    args,
    options: {
      parts: { type: 'string' },
      contenders: { type: 'string' },
      counts: { type: 'string' },
      sizes: { type: 'string' },
      effort: { type: 'string', default: '1' },
      software: { type: 'boolean', default: false },
      out: { type: 'string', default: 'test-output/bench.json' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const effort = Number(values.effort);
  if (!(effort >= 0.05 && effort <= 20))
    throw new Error(`--effort: got "${values.effort}", expected a number from 0.05 to 20.`);
  if (!values.out.endsWith('.json')) throw new Error(`--out: got "${values.out}", expected the name of a .json file.`);
  return {
    ...values,
    effort,
    parts: readNames('parts', values.parts, PARTS),
    contenders: readNames('contenders', values.contenders, CONTENDERS),
    counts: readNumbers(values.counts, readCount),
    sizes: readNumbers(values.sizes, readSize),
  };
}
