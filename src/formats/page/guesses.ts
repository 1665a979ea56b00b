/** A config in a component takes values from the code around it. Nothing is run, but the text often gives one. */
import { listNames, type Warn } from '../report.ts';
import { Code } from '../syntax/code.ts';
import { declaredValue } from '../syntax/script.ts';
import { isTree, type Tree } from './options.ts';

/** Each look-up reads the whole file, and a name may stand for an object with more names in it. */
const MOST_LOOK_UPS = 100;
/** Names and choices, one inside another. */
const DEEPEST = 4;

/** The config with constants, default parameters and the last arms of `?:`, `||` and `??` in place of their code. */
export function withGuesses(config: Tree, source: string, warn: Warn): Tree {
  const guessed = new Set<string>();
  let lookUps = 0;

  function lookUp({ source: path }: Code, depth: number): unknown {
    if (!/^[\w$]+(\??\.[\w$]+)*$/.test(path) || ++lookUps > MOST_LOOK_UPS) return undefined;
    const [name, ...keys] = path.split(/\??\./);
    const member = (owner: unknown, key: string): unknown =>
      isTree(owner) && Object.hasOwn(owner, key) ? owner[key] : undefined;
    return known(keys.reduce(member, declaredValue(source, name)), depth + 1);
  }

  function known(value: unknown, depth: number): unknown {
    if (Array.isArray(value)) return value.map((item) => known(item, depth));
    if (isTree(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, known(item, depth)]));
    if (!(value instanceof Code) || depth >= DEEPEST) return value;
    const guess = value.fallback === undefined ? lookUp(value, depth) : known(value.fallback, depth + 1);
    if (guess === undefined || guess instanceof Code) return value;
    if (depth === 0) guessed.add(value.source);
    return guess;
  }

  const result = known(config, 0) as Tree;
  if (guessed.size > 0)
    warn(`Code is never run, so these take their declared value, or their last choice: ${listNames([...guessed])}.`);
  return result;
}
