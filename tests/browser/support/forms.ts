// Documents that put every form of value, right or wrong, at every declared parameter.
import { read } from '../../../src/effect/read.ts';
import { effectParam } from '../../../src/effect/schema/document.ts';

/** The same for every parameter, but for a number within its limits. Any text is "red", which is also a colour. */
function candidates(param) {
  const inner = param.inner ?? param.item?.item ?? param.item ?? param;
  const n = Math.min(Math.max(1, inner.limits?.[0] ?? 1), inner.limits?.[1] ?? 1);
  const pair = [n, n];
  const words = [param.word, ...(inner.choices ?? []), ...Object.keys(inner.types ?? {})].filter(Boolean);
  const simple = [n, true, null, 'red', ...words, {}, { unknown: n }, { type: 'red' }];
  const lists = [[], [n], pair, [n, n, n], [n, n, n, n], ['red'], [{}], [pair, pair], [[pair, pair]]];
  const stops = [[[0, 'red']], [[0, n, 'in']], [[0, n, 'red']], [[0, n, 'in', n]], [[0]]];
  return [...simple, ...lists, ...stops];
}

/** `place` puts a value for `param` into a whole document. */
function documentsFor(param, place) {
  const within = (fields, base = {}) =>
    Object.entries(fields).flatMap(([key, field]) => documentsFor(field, (value) => place({ ...base, [key]: value })));
  const own = candidates(param).map(place);
  const { kind, fields, item, types } = param.inner ?? param;
  if (kind === 'group') return [...own, ...within(fields)];
  if (kind === 'list') return [...own, ...documentsFor(item, (value) => place([value, value]))];
  if (kind === 'textOr') return [...own, ...within(param.group.fields)];
  if (kind === 'table') return [...own, ...documentsFor(item, (value) => place({ name: value }))];
  if (kind !== 'variant') return own;
  // Each type's keys under every type, and under none.
  const defaults = Object.values(types).flatMap((group) => Object.entries(group.default));
  const tags = [{}, ...Object.keys(types).map((type) => ({ type }))];
  const mixed = tags.flatMap((tag) => defaults.map(([key, value]) => place({ ...tag, [key]: value })));
  return [...own, ...mixed, ...Object.entries(types).flatMap(([type, group]) => within(group.fields, { type }))];
}

/** Whether a value came out as the text of the number that went in, which the reader forgives and the type does not. */
function hasNumberForText(given, result) {
  if (typeof given === 'number') return [result].flat()[0] === String(given);
  return Object.entries(Object(given) === given ? given : {}).some(([key, part]) =>
    hasNumberForText(part, result?.[key]),
  );
}

/** Whether the type should take a document. Undefined where that depends on the length of a list, which it cannot say. */
function verdictOn(document) {
  try {
    return !hasNumberForText(document, read(document, effectParam, ''));
  } catch (error) {
    // The reader takes a list of empty paths for one path of bad points.
    return /items, expected|got \[\].* stops|paths\[0\]: got \[\]/.test(error.message) ? undefined : false;
  }
}

/** Pairs of a document and whether the reader takes its form. */
export function judgedForms() {
  return Object.entries(effectParam.fields)
    .flatMap(([key, field]) => documentsFor(field, (value) => ({ version: 1, layers: [], [key]: value })))
    .map((document) => [document, verdictOn(document)])
    .filter(([, verdict]) => verdict !== undefined);
}
