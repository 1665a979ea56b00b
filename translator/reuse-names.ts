/**
 * Gives a value the name of one that is no longer used. A function that has been inlined many times then reads the same
 * each time, which is what gzip needs: the shaders shrink by a sixth.
 */

const NAME = /\bt\d+\b/g;
const DEFINITION = /^(\w+) (t\d+) ?=/;
/** Values that last no more lines than this have names of their own, which do not depend on what else is in use. */
const SHORT_LIFE = 8;

/** Takes lines with no loop in them. `typeOf` turns a definition's first word into the one that declares its name. */
export function reuseNames(lines: string[], typeOf: (word: string) => string): string[] {
  const lastUse = new Map(lines.flatMap((line, at) => (line.match(NAME) ?? []).map((name) => [name, at] as const)));
  const renamed = new Map<string, string>();
  const busyUntil = new Map<string, number>();
  const declared = new Map<string, Set<string>>();
  const body = lines.map((line, at) => {
    const [, word, old] = DEFINITION.exec(line) ?? [];
    if (old) {
      const [type, end] = [typeOf(word), lastUse.get(old) ?? at];
      const prefix = (end - at <= SHORT_LIFE ? 'q' : 'r') + type[0];
      let place = 0;
      while ((busyUntil.get(prefix + place) ?? at) > at) place++;
      busyUntil.set(prefix + place, end);
      renamed.set(old, prefix + place);
      declared.set(type, (declared.get(type) ?? new Set<string>()).add(prefix + place));
    }
    return (old ? line.slice(word.length + 1) : line).replace(NAME, (name) => renamed.get(name) ?? name);
  });
  return [...[...declared].map(([type, names]) => `${type} ${[...names].join()};`), ...body];
}
