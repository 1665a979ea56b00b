/**
 * A GLSL function over the global `particle`. It takes the place of its inputs in `uInputs`,
 * and then its switches: the booleans of its settings. Callers pass those as literals, so that an option that is off
 * is compiled out. Software renderers would run both sides of a branch.
 */
import type { Inputs } from './arguments.ts';
import type { Code } from './code.ts';
import { print, shortFloat, type Target } from './print.ts';
import { reuseNames } from './reuse-names.ts';

const TYPES = { float: 'float', int: 'uint', bool: 'bool' };

/** Returns `source` and `switchesOf`, as `ShaderKernel` in `src/draw/gl/shader-kernel.ts` describes them. */
export function toGlsl(name: string, code: Code, inputs: Inputs): string {
  const paths = [...inputs.keys()];
  const switches = paths.filter((path) => inputs.get(path) === 'bool' && path.startsWith('settings.'));

  const target: Target = {
    language: 'glsl',
    spell({ type }, source, operands) {
      switch (source.kind) {
        case 'constant': {
          if (type !== 'float') return type === 'int' ? `${Number(source.value) >>> 0}u` : String(source.value);
          const digits = shortFloat(Number(source.value));
          const literal = /[.e]/.test(digits) ? digits : `${digits}.`;
          return digits.startsWith('-') ? `(${literal})` : literal;
        }
        case 'input': {
          if (switches.includes(source.path)) return `s${switches.indexOf(source.path)}`;
          const place = paths.indexOf(source.path);
          const word = `uInputs[at+${place >> 2}].${'xyzw'[place & 3]}`;
          return { float: `uintBitsToFloat(${word})`, int: word, bool: `(${word}!=0u)` }[type];
        }
        case 'index':
          return 'particle.index';
        case 'column':
          return `particle.${source.column}`;
        case 'row':
          return `${operands[0]}+${operands[1]}+${source.offset}u`;
        case 'entry':
          return `tableEntry(${operands[0]}+${source.offset}u)`;
        case 'native':
          return `${source.name}(${operands.join()})`;
        case 'part':
          return `${operands[0]}.${'xyzw'[source.part]}`;
      }
    },
    define: ({ type, source }, own, text) => `${source.kind === 'native' ? 'vec4' : TYPES[type]} ${own}=${text};`,
    declare: ({ type }, own, text) => `${TYPES[type]} ${own}=${text};`,
    assign: (own, text) => `${own}=${text};`,
    store: (column, text) => `particle.${column}=${text};`,
    fill() {
      throw new Error(`${name} fills a table, which a shader cannot do. Mark it \`@kernel cpu\`.`);
    },
    list: (list) => `listed[${list}]=true;`,
    branch: (_condition, text, _mask, inner) => [`if(${text}){`, ...inner(), '}'],
  };

  const { preamble, body } = print(code, target);
  const parameters = ['int at', ...switches.map((_, place) => `bool s${place}`)];
  const source = [
    `void ${name}(${parameters.join()}){`,
    ...reuseNames([...preamble, ...body], (type) => type),
    '}',
  ].join('\n');
  return `source: \`${source}\`, switchesOf: (settings) => [${switches.join(', ')}]`;
}
