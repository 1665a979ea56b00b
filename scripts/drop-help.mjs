// Each parameter is declared with a description, a label and a slider's travel, which only the studio and the reference
// show. This plugin leaves them out of the package, where they would be 5 kB of every download.
import { fileURLToPath } from 'node:url';
import { parseAst, runnerImport } from 'vite';

const DECLARING = /\/src\/effect\/(schema|forces)\/.*\.ts$/;
const DOCUMENT = fileURLToPath(new URL('../src/effect/schema/document.ts', import.meta.url));

function* objectsIn(value) {
  if (typeof value !== 'object' || value === null) return;
  yield value;
  for (const item of Object.values(value)) yield* objectsIn(item);
}

let descriptions;

async function listDescriptions() {
  const { module } = await runnerImport(DOCUMENT, { configFile: false, logLevel: 'warn' });
  return new Set([...objectsIn(module.effectParam)].map(({ description }) => description).filter(Boolean));
}

/** A document may have keys of these names too, but those are declared by a call. */
const isHelp = ({ type, key, value }) =>
  type === 'Property' &&
  ((key.name === 'label' && value.type === 'Literal') || (key.name === 'slider' && value.type === 'ArrayExpression'));

export function dropHelp() {
  return {
    name: 'drop-help',
    enforce: 'pre',
    async transform(code, id) {
      if (!DECLARING.test(id)) return undefined;
      const known = await (descriptions ??= listDescriptions());
      let rest = code;
      // Everything keeps its line and column, so source maps hold.
      const blank = ({ start, end }, text = '') => {
        rest =
          rest.slice(0, start) + text + rest.slice(start + text.length, end).replace(/[^\n]/g, ' ') + rest.slice(end);
      };
      for (const node of objectsIn(parseAst(code, { lang: 'ts' }))) {
        if (node.type === 'Literal' && known.has(node.value)) blank(node, "''");
        if (isHelp(node)) blank({ start: node.start, end: node.end + /^\s*,?/.exec(code.slice(node.end))[0].length });
      }
      return { code: rest, map: null };
    },
  };
}
