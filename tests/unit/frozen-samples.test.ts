// Never edit a sample: it stands for the files that users have stored. A new key goes into a new one.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseEffect } from '../../src/core.ts';
import { effectParam } from '../../src/effect/schema/document.ts';

const SAMPLES = readdirSync('tests/fixtures').filter((name) => name.startsWith('effect-v'));
const textOf = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');

/** Each key and word under a parameter, and whether any of the values has it. `key` is the nearest key above. */
function termsOf(param, values, key) {
  const word = (text) => ({ name: `${key} "${text}"`, isHeld: values.includes(text) });
  const termsWhere = (isKept, inner, name = key) => termsOf(inner, values.filter(isKept), name);
  const kinds = {
    choice: () => param.choices.map(word),
    optional: () => [word(param.word), ...termsWhere((value) => value !== param.word, param.inner)],
    list: () => termsOf(param.item, values.flat(), key),
    table: () => termsOf(param.item, values.flatMap(Object.values), key),
    textOr: () => termsWhere((value) => typeof value !== 'string', param.group),
    group: () =>
      Object.entries(param.fields).flatMap(([name, field]) => {
        const held = values.filter((value) => name in value).map((value) => value[name]);
        return [{ name: `${key}.${name}`, isHeld: held.length > 0 }, ...termsOf(field, held, name)];
      }),
    variant: () =>
      Object.entries(param.types).flatMap(([type, group]) =>
        termsWhere((value) => value.type === type, group, `${key}(${type})`),
      ),
  };
  return kinds[param.kind]?.() ?? [];
}

test.each(SAMPLES)('%s opens with every value that it holds', (name) => {
  expect(parseEffect(textOf(name))).toMatchObject(JSON.parse(textOf(name)));
});

test('every key and word of the format is in a frozen sample', () => {
  const samples = SAMPLES.map((name) => JSON.parse(textOf(name)));
  const terms = termsOf(effectParam, samples, 'effect');
  const held = new Set(terms.filter(({ isHeld }) => isHeld).map(({ name }) => name));
  expect([...new Set(terms.map(({ name }) => name))].filter((name) => !held.has(name))).toEqual([]);
});
