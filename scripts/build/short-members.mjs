// A user's minifier shortens variables but never members, so the package shortens those that are the engine's own.
// A name qualifies if a class or an interface of the engine declares it, and it is nowhere else that could matter:
// not in the public types, a document, a string, a shader, the platform's or Pixi's members, or the other entries.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const ENGINE = ['src/math', 'src/effect', 'src/sim', 'src/pixi'];
const OUTSIDE = ['shaders', 'src/effect/schema', 'src/formats', 'src/presets', 'src/cli'];
/** What users reach. Their members keep their names unless they are private or marked `@internal`. */
const PUBLIC_TYPES = /^(Simulation\w*|Effect\w*|BurstOptions|Impact|ParticleLayer|LayerBackend)$/;
const MEMBERS = ['MethodDefinition', 'PropertyDefinition', 'TSPropertySignature', 'TSMethodSignature'];
const LETTERS = 'etnrisoalcdpuhfmgybvwxkjqzETNRISOALCDPUHFMGYBVWXKJQZ';

function* readAll(folder, pattern = /\.\w+$/) {
  for (const name of readdirSync(folder, { recursive: true }))
    if (pattern.test(name)) yield readFileSync(join(folder, name), 'utf8');
}

function* walk(node) {
  if (typeof node !== 'object' || node === null) return;
  if (node.type) yield node;
  for (const child of Object.values(node)) yield* walk(child);
}

const wordsOf = (text) => text.match(/[A-Za-z_$][\w$]*/g) ?? [];
const withoutComments = (text) => text.replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, '');

/** Every member name that TypeScript's libraries and Pixi declare. */
function foreignMembers() {
  const locate = createRequire(import.meta.url).resolve;
  const typescript = dirname(locate(`@typescript/typescript-${process.platform}-${process.arch}/package.json`));
  const texts = [
    ...readAll(typescript, /lib\.(es|dom)[\w.]*\.d\.ts$/),
    ...readAll(dirname(locate('pixi.js')), /\.d\.ts$/),
  ];
  return texts.flatMap((text) => withoutComments(text).match(/[\w$]+(?=\??[:(<;])/g) ?? []);
}

/** From each name to its short one, the most used first. */
function chooseNames(parse) {
  const kept = new Set(foreignMembers());
  const keep = (text) => {
    for (const word of wordsOf(text)) kept.add(word);
  };
  for (const folder of OUTSIDE) for (const text of readAll(join(ROOT, folder))) keep(withoutComments(text));
  const declared = new Set();
  const uses = new Map();
  for (const code of ENGINE.flatMap((folder) => [...readAll(join(ROOT, folder), /\.ts$/)])) {
    for (const node of walk(parse(code, { lang: 'ts' }))) {
      if (node.type === 'Identifier') uses.set(node.name, (uses.get(node.name) ?? 0) + 1);
      // A sentence cannot be used as a key.
      if (node.type === 'Literal' && /^[\w$]+$/.test(node.value)) keep(String(node.value));
      if (!/^(Class|TSInterface)Declaration$/.test(node.type)) continue;
      let end = node.body.start;
      for (const member of node.body.body) {
        const isHidden = member.accessibility === 'private' || code.slice(end, member.start).includes('@internal');
        end = member.end;
        if (!MEMBERS.includes(member.type) || !member.key.name) continue;
        (PUBLIC_TYPES.test(node.id.name) && !isHidden ? kept : declared).add(member.key.name);
      }
    }
  }
  const names = [...declared]
    .filter((name) => !kept.has(name))
    .sort((a, b) => uses.get(b) - uses.get(a) || a.localeCompare(b));
  const short = (index) => `$${LETTERS[index % LETTERS.length]}${Math.floor(index / LETTERS.length) || ''}`;
  return new Map(names.map((name, index) => [name, short(index)]));
}

const mayBeUnset = (field) => field.optional || [...walk(field)].some(({ type }) => type === 'TSUndefinedKeyword');

export function shortMembers() {
  let names;
  return {
    name: 'short-members',
    enforce: 'pre',
    transform(code, id) {
      if (!/\/src\/(math|effect|sim|pixi|element)\/.*\.ts$/.test(id)) return null;
      names ??= chooseNames((...args) => this.parse(...args));
      const edits = [];
      for (const node of walk(this.parse(code, { lang: 'ts' }))) {
        const key = node.computed ? undefined : (node.key ?? node.property);
        const short = key?.type === 'Identifier' && names.get(key.name);
        // The constructor sets such a field, so it need not be named twice.
        if (
          node.type === 'PropertyDefinition' &&
          key?.type === 'Identifier' &&
          !node.value &&
          !node.declare &&
          (node.readonly || !mayBeUnset(node))
        ) {
          const before = /^(private |protected )?/.exec(code.slice(node.start))[0].length;
          edits.push({ start: node.start + before, end: node.start + before, text: 'declare ' });
        } else if (short) edits.push({ ...key, text: node.shorthand ? `${short}: ${key.name}` : short });
      }
      edits.sort((a, b) => b.start - a.start);
      return {
        code: edits.reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), code),
        map: null,
      };
    },
  };
}
