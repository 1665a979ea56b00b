/** Tells the formats apart by content, and finds the emitters in a file. */

import { decodeText } from '../effect/decode-text.ts';
import { EffectError } from '../effect/error.ts';
import { LIMITS } from '../effect/limits.ts';
import { quote } from '../effect/messages.ts';
import { isDictionary } from '../effect/read.ts';
import { type FileData, signature } from './files.ts';
import { foreign, foreignData, nameForeignData, refuseForeignBytes, refuseForeignText } from './foreign.ts';
import { ambiguous, findPageConfigs, formatOf } from './kinds.ts';
import { checkFileSize, checkNesting, LimitError } from './limits.ts';
import { tidyOwn } from './own.ts';
import { type Dialect, dialectOf, isPageConfig, withWrapperDefaults } from './page/dialect.ts';
import { withGuesses } from './page/guesses.ts';
import { isTree, type Tree, valueIn } from './page/options.ts';
import type { Warn } from './report.ts';
import { codeInMarkup, withoutHeading } from './syntax/markup.ts';
import { pexValue, plistValue, readBinaryPlist } from './syntax/plist.ts';
import { readScript, type Script } from './syntax/script.ts';
import { tidyText } from './syntax/tidy.ts';
import { readXml } from './syntax/xml.ts';

export interface Emitter {
  format: 'pixi' | 'cocos' | 'starling';
  data: Record<string, unknown>;
  /** The key that it stood under, in a file that holds more than itself. */
  key: string;
}

export type Content =
  { own: unknown } | { page: Tree; dialect: Dialect } | { emitters: Emitter[]; imageNames: string[] };

export function recognise(file: FileData, warn: Warn): Content {
  checkFileSize(file.length);
  if (typeof file !== 'string') {
    if (signature(file).startsWith('bplist')) return findEmitters([readBinaryPlist(file)], 'a plist', warn);
    refuseForeignBytes(file);
  }
  const text = withoutHeading(tidyText(typeof file === 'string' ? file : decodeText(file)));
  const isMarkup = text.trimStart().startsWith('<');
  const code = isMarkup && !/<(?:plist|particleEmitterConfig)\b/i.test(text) ? codeInMarkup(text) : undefined;
  if (code !== undefined) return recogniseMarkup(code, text, warn);
  refuseForeignText(text);
  return isMarkup ? recogniseXml(text, warn) : recogniseScript(readScript(text), text, warn);
}

/** A page has all sorts of objects in its scripts, and a download that went wrong is a page too. */
function recogniseMarkup(code: string, text: string, warn: Warn): Content {
  const script = readScript(code);
  const holdsEffect = (value: unknown): boolean =>
    isPageConfig(value) || isFlurry(value) || formatOf(value) !== undefined || childrenOf(value).some(holdsEffect);
  if (script.values.some(holdsEffect) || (script.isDamaged && /particles/i.test(code)))
    return recogniseScript(script, text, warn);
  throw foreign('a web page with no effect in its scripts; if it came from a link, download the raw file');
}

function recogniseXml(text: string, warn: Warn): Content {
  const roots = readXml(text);
  if (roots.length === 0) throw new EffectError('', 'The XML is damaged or cut off: it has no elements.');
  const isPlist = ['plist', 'dict'].includes(roots[0].name);
  const values = roots.map((root) => (isPlist ? plistValue : pexValue)(root, warn));
  if (isPlist) return findEmitters(values, 'a plist', warn);
  if (!values.some(formatOf)) throw foreign(`XML with the root ${quote(roots[0].name)} and no particle settings in it`);
  return findEmitters(values, 'XML', warn, 'starling');
}

/** A literal that cannot be read is the file's fault where no other is an effect, and otherwise a warning. */
function recogniseScript(script: Script, text: string, warn: Warn): Content {
  const { fault, isDamaged } = script;
  try {
    const content = recogniseValues(script, text, warn);
    if (fault && isDamaged) warn(`Some of the code is left out. ${fault().message}`);
    return content;
  } catch (error) {
    throw fault && !(error instanceof LimitError) ? fault() : error;
  }
}

const childrenOf = (value: unknown): unknown[] => (Array.isArray(value) || isTree(value) ? Object.values(value) : []);

/** A Flurry effect may stand in a list, or under a key such as "effect". There it must have its version too. */
function findOwn(value: unknown): unknown[] {
  return childrenOf(value).flatMap((item) => (valueIn(item, 'version') && isFlurry(item) ? [item] : findOwn(item)));
}

function recogniseValues({ values, imageNames }: Script, text: string, warn: Warn): Content {
  if (values.length === 0)
    throw foreign(`text with no JSON or XML in it (it starts ${quote(text.trim().slice(0, 30))})`);
  const own = values.flatMap((value) => (isFlurry(value) ? [value] : findOwn(value)));
  if (own.length > 1)
    throw new EffectError('', `The file holds ${own.length} Flurry effects. Put each in a file of its own.`);
  if (own.length === 1) return { own: tidyOwn(own[0]) };
  const pages = values.flatMap(findPageConfigs);
  if (pages.length > 1)
    warn(`The file holds ${pages.length} particles.js or tsParticles configs. Only the first is read.`);
  if (pages.length > 0) {
    const page = withGuesses(pages[0], text, warn);
    return { page: withWrapperDefaults(page, text), dialect: dialectOf(page, text) };
  }
  const found = findEmitters(values, 'JSON', warn);
  if (found.emitters.some(({ format }) => format === 'cocos'))
    warn('Particle Designer settings in JSON are read as Cocos reads a plist. Flip the effect if it is upside down.');
  return { ...found, imageNames };
}

function isFlurry(data: unknown): boolean {
  if (!isDictionary(data) || nameForeignData(data)) return false;
  const format = formatOf(data);
  const hasLayers = Object.keys(data).some((key) => key.trim().toLowerCase() === 'layers');
  if (format && hasLayers) throw ambiguous('"layers", as a Flurry effect has', 'another tool’s emitter settings');
  // One that lacks "layers" still gets the parser's message about that.
  return hasLayers || (typeof data.version === 'number' && Object.keys(data).length === 1);
}

/** Games keep configs in lists, in tables and under keys such as "emitter". */
function findEmitters(
  values: unknown[],
  syntax: string,
  warn: Warn,
  dialect: Emitter['format'] = 'cocos',
): Extract<Content, { emitters: unknown }> {
  const emitters: Emitter[] = [];
  // A binary plist may refer to one object from many places.
  const seen = new Set<unknown>();

  function visit(value: unknown, key: string, depth: number): void {
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value) || seen.has(value)) return;
    checkNesting(depth);
    seen.add(value);
    const format = formatOf(value);
    if (format && isDictionary(value))
      emitters.push({ format: format === 'pixi' ? format : dialect, data: value, key });
    else if (Array.isArray(value)) for (const item of value) visit(item, key, depth + 1);
    else for (const [name, item] of Object.entries(value)) visit(item, name, depth + 1);
    if (emitters.length > LIMITS.layers)
      throw new LimitError('The file holds too many emitters', LIMITS.layers, 'layers');
  }

  for (const value of values) visit(value, '', 1);
  if (emitters.length === 0) throw foreignData(values[0], syntax);
  if (emitters.length > 1)
    warn(`The file holds ${emitters.length} emitters. Each became a layer, and they play together.`);
  if (values.length > emitters.length || emitters.some(({ key }) => key))
    warn('Only the emitter settings are read. Whatever stands around them in the file is left out.');
  return { emitters, imageNames: [] };
}
