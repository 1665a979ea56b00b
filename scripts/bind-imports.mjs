// Vitest turns each use of an imported name into a call of a getter, which makes the engine's inner loops several times
// slower than they are in a build. For the unit tests, this plugin reads each name once, as its module starts. That means
// the same, since the engine has no import cycles and exports nothing that is assigned later.
const ENGINE = /\/src\/(math|effect|sim|formats)\/.*\.ts$/;
/** By the time it runs, types are gone and each import is on one line. It keeps to that line, so source maps hold. */
const NAMED_IMPORT = /^import (\{[^}\n]*\}) from ("\.[^"]*\.ts");$/gm;

export function bindImports() {
  return {
    name: 'bind-imports',
    enforce: 'post',
    transform(code, id) {
      if (!ENGINE.test(id)) return undefined;
      const bind = (_, names, path, at) =>
        `import * as module$${at} from ${path}; const ${names.replaceAll(' as ', ': ')} = module$${at};`;
      return { code: code.replace(NAMED_IMPORT, bind), map: null };
    },
  };
}
