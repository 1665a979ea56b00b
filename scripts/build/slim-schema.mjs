// A parameter's declaration also holds what only the studio shows: its description, label and slider.
// The package and the self-contained script leave those out. Defaults, limits, units and so every error stay.
import { readFileSync } from 'node:fs';

const STUDIO_KEYS = ['description', 'label', 'main', 'slider', 'log'];

/** For each function of `param.ts`, which of its arguments is the description. */
function findToldPlaces(parse) {
  const program = parse(readFileSync(new URL('../../src/effect/param.ts', import.meta.url), 'utf8'), { lang: 'ts' });
  const functions = program.body.map((node) => node.declaration).filter((node) => node?.type === 'FunctionDeclaration');
  const places = functions.map(({ id, params }) => [id.name, params.findIndex(({ name }) => name === 'told')]);
  // `emit.ts` has one of its own.
  return new Map([...places, ['inherit', 0]]);
}

/** The ranges of source to replace, in order. */
function findCuts(node, toldPlaces, code) {
  if (typeof node !== 'object' || node === null) return [];
  const inside = (child) => findCuts(child, toldPlaces, code);
  const withComma = ({ start, end }) => ({ start, end: end + /^\s*,?/.exec(code.slice(end))[0].length, text: '' });
  if (node.type === 'Property' && STUDIO_KEYS.includes(node.key.name) && !/^\w+\(/.test(code.slice(node.value.start)))
    return [withComma(node)];
  const place = node.type === 'CallExpression' ? toldPlaces.get(node.callee.name) : undefined;
  if (place === undefined) return Object.values(node).flatMap(inside);
  return node.arguments.flatMap((argument, index) => {
    if (index !== place) return inside(argument);
    return index === node.arguments.length - 1 ? withComma(argument) : { ...argument, text: '""' };
  });
}

export function slimSchema() {
  let toldPlaces;
  return {
    name: 'slim-schema',
    enforce: 'pre',
    transform(code, id) {
      if (id.endsWith('/src/effect/param.ts'))
        return {
          code: code.replace(/, \.\.\.about\(told\)|, description, label, main|const \{ description, .*/g, ''),
          map: null,
        };
      if (!/\/src\/effect\/schema\/[\w-]+\.ts$/.test(id)) return null;
      toldPlaces ??= findToldPlaces((...args) => this.parse(...args));
      const cuts = findCuts(this.parse(code, { lang: 'ts' }), toldPlaces, code).sort((a, b) => b.start - a.start);
      return {
        code: cuts.reduce((text, cut) => text.slice(0, cut.start) + cut.text + text.slice(cut.end), code),
        map: null,
      };
    },
  };
}
