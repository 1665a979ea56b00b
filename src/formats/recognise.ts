/** Tells the formats apart by content, and finds the emitters in a file. */

import { decodeText } from '../effect/decode-text.ts';
import { EffectError } from '../effect/error.ts';
import { LIMITS } from '../effect/limits.ts';
import { quote } from '../effect/messages.ts';
import { isDictionary } from '../effect/read.ts';
import { type FileData, signature } from './files.ts';
import { foreign, foreignData, nameForeignData, refuseForeignBytes, refuseForeignText } from './foreign.ts';
import { checkFileSize, checkNesting, LimitError } from './limits.ts';
import type { Warn } from './report.ts';
import { pexValue, plistValue, readBinaryPlist } from './syntax/plist.ts';
import { readScript } from './syntax/script.ts';
import { tidyText } from './syntax/tidy.ts';
import { readXml } from './syntax/xml.ts';

export interface Emitter {
  format: 'pixi' | 'cocos' | 'starling';
  data: Record<string, unknown>;
  /** The key that it stood under, in a file that holds more than itself. */
  key: string;
}

export type Content = { own: unknown } | { emitters: Emitter[]; imageNames: string[] };

const PIXI_KEYS = ['behaviors', 'frequency', 'pos', 'maxparticles', 'startrotation', 'alpha', 'speed'];
/** No other tool has these, so they tell a Pixi config even where `lifetime` is missing. */
const PIXI_ONLY_KEYS = ['emitterlifetime', 'spawntype', 'addatback', 'particlesperwave'];
const DESIGNER_KEYS = ['particlelifespan', 'startparticlesize', 'finishparticlesize'];

export function recognise(file: FileData, warn: Warn): Content {
  checkFileSize(file.length);
  if (typeof file !== 'string') {
    if (signature(file).startsWith('bplist')) return findEmitters([readBinaryPlist(file)], 'a plist', warn);
    refuseForeignBytes(file);
  }
  const text = tidyText(typeof file === 'string' ? file : decodeText(file));
  refuseForeignText(text);
  return text.trimStart().startsWith('<') ? recogniseXml(text, warn) : recogniseScript(text, warn);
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

function recogniseScript(text: string, warn: Warn): Content {
  const { values, imageNames } = readScript(text);
  if (values.length === 0)
    throw foreign(`text with no JSON or XML in it (it starts ${quote(text.trim().slice(0, 30))})`);
  const own = values.filter(isFlurry);
  if (own.length > 1)
    throw new EffectError('', `The file holds ${own.length} Flurry effects. Put each in a file of its own.`);
  if (own.length === 1) return { own: own[0] };
  const found = findEmitters(values, 'JSON', warn);
  if (found.emitters.some(({ format }) => format === 'cocos'))
    warn('Particle Designer settings in JSON are read as Cocos reads a plist. Flip the effect if it is upside down.');
  return { ...found, imageNames };
}

function isFlurry(data: unknown): boolean {
  if (!isDictionary(data) || nameForeignData(data)) return false;
  const format = formatOf(data);
  if (format && 'layers' in data)
    throw ambiguous('"layers", as a Flurry effect has', 'another tool’s emitter settings');
  // One that lacks "layers" still gets the parser's message about that.
  return 'layers' in data || (typeof data.version === 'number' && Object.keys(data).length === 1);
}

function ambiguous(one: string, other: string): EffectError {
  return new EffectError('', `The file is ambiguous: it has ${one}, and also ${other}. Remove one of the two.`);
}

function formatOf(data: unknown): 'pixi' | 'designer' | undefined {
  if (!isDictionary(data)) return undefined;
  const keys = new Set(Object.keys(data).map((key) => key.trim().toLowerCase()));
  const hasAny = (names: string[]): boolean => names.some((name) => keys.has(name));
  const isPixi = hasAny(PIXI_KEYS) && (keys.has('lifetime') || hasAny(PIXI_ONLY_KEYS));
  const isDesigner = hasAny(DESIGNER_KEYS);
  if (isPixi && isDesigner) throw ambiguous('a Pixi emitter’s settings', 'Particle Designer’s');
  if (isPixi) return 'pixi';
  return isDesigner ? 'designer' : undefined;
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
