// Shaders ship as strings, where a minifier cannot reach them.
import { readdirSync, readFileSync } from 'node:fs';

const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
const WORD = /(?<!\w)[A-Za-z_]\w*/g;
const BUILT_IN_TYPE = String.raw`void|bool|float|u?int|[biu]?vec\d|mat\d|sampler2D|struct`;
/** Uniforms and attributes are set by name from outside, and a swizzle looks like a member. */
const KEPT = /^([ua][A-Z]|main$|[A-Z_\d]+$|([xyzw]+|[rgba]+|[stpq]+)$)/;
const LETTERS = 'cdefhijklmnouvABCDEFGHIJKLMNOPQRSTUVWXYZ';

function readFolder(folder) {
  const url = new URL(`../../${folder}/`, import.meta.url);
  const files = readdirSync(url, { recursive: true }).filter((name) => /\.\w+$/.test(name));
  return files.map((name) => readFileSync(new URL(name, url), 'utf8').replace(COMMENT, '')).join('\n');
}

/** Short names for what the shaders declare. They hold for all files, since programs are joined from several. */
function chooseNames() {
  const code = readFolder('shaders');
  const found = (pattern) => Array.from(code.matchAll(new RegExp(pattern, 'g')), (match) => match[1]);
  const declaration = String.raw`\b(?:${[BUILT_IN_TYPE, ...found(String.raw`struct (\w+)`)].join('|')}) (\w+)`;
  const ownCalls = found(String.raw`${declaration}(?:\(| \{)`);
  // A variable may share its name with a built-in function, and TypeScript may write a line of a shader.
  const builtIns = found(String.raw`(\w+)\(`).filter((name) => !ownCalls.includes(name));
  const lines = readFolder('src/pixi').match(/(['`])[^'`\n]*[(;][^'`\n]*\1/g) ?? [];
  const taken = new Set([...builtIns, ...(lines.join().match(WORD) ?? [])]);
  const names = [...new Set(found(declaration))].filter((name) => !KEPT.test(name) && !taken.has(name));
  const words = code.match(WORD);
  const uses = (name) => words.filter((word) => word === name).length;
  const shorts = ['', ...Array(10).keys()]
    .flatMap((digit) => Array.from(LETTERS, (letter) => letter + digit))
    .filter((short) => !words.includes(short) && !taken.has(short));
  return new Map(
    names.sort((a, b) => uses(b) - uses(a) || a.localeCompare(b)).map((name, index) => [name, shorts[index] ?? name]),
  );
}

let shortNames;

/** Drops comments and spare white space, and shortens names. A directive keeps its own line, and `a - -b` keeps its gap. */
function minifyShader(source) {
  shortNames ??= chooseNames();
  const squeeze = (code) =>
    code
      .replace(/\s+/g, ' ')
      .replace(/ ?([^\w .]) ?/g, (match, mark, at, all) =>
        '+-'.includes(mark) && all[at + match.length] === mark && match.endsWith(' ') ? `${mark} ` : mark,
      )
      .replace(/(?<![\w.])(\d+\.)0(?!\w)/g, '$1')
      .replace(/(?<![\w.])0(\.\d)/g, '$1')
      .trim();
  return source
    .replace(COMMENT, '')
    .replace(WORD, (word) => shortNames.get(word) ?? word)
    .split(/^[ \t]*(#.*)$/m)
    .map((part, index) => (index % 2 ? part.trim() : squeeze(part)))
    .filter(Boolean)
    .join('\n');
}

export const minifyShaders = {
  name: 'minify-shaders',
  apply: 'build',
  enforce: 'pre',
  load(id) {
    if (!/\.(glsl|vert|frag)\?raw$/.test(id)) return null;
    return `export default ${JSON.stringify(`${minifyShader(readFileSync(id.replace('?raw', ''), 'utf8'))}\n`)}`;
  },
};
