import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { compileString } from 'assemblyscript/asc';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import * as language from '../../src/math/kernel-language.ts';
import { Project } from '../../translator/modules.ts';
import { translatePasses } from '../../translator/passes/generate.ts';

const PATH = 'src/sim/trial.ts';
const IMPORT = "import { bitsOf, floatOf, int } from '../math/kernel-language.ts';";
/** Plain JavaScript, but for `: Int` and `as const`. */
const HEAD = `
class Trial {
  a = 0.5; b = 0.5; n: Int = 0; on = false; name = '';
  doubles = new Float64Array(0); floats = new Float32Array(0); bytes = new Uint8Array(0);
  twice() { return this.a * 2; }
}
const t = new Trial();
const fixed = new Int32Array(2 * 4);
const Flag = { low: 1, high: 1 << 4 } as const;
const place = { x: 0.5 };
let counter = 0;
const half = (value) => value / 2;
function larger(one, other) { if (one > other) return one; return other; }
function forever(value) { return forever(value); }
`;

function translate(bodies) {
  const passes = bodies.map((body, number) => `function pass${number}() {\n${body}\n}`).join('\n');
  const project = new Project((path) => (path === PATH ? IMPORT + HEAD + passes : readFileSync(path, 'utf8')));
  return { passes, ...translatePasses(bodies.map((_, number) => project.open(PATH).find(`pass${number}`))) };
}

test.each([
  ['do t.a++; while (t.on);', 'DoWhileStatement cannot be translated'],
  ['for (const value of t.doubles) t.a += value;', 'ForOfStatement cannot be translated'],
  ['t.a = Math.sin(t.b);', '`Math.sin` cannot be translated'],
  ['t.a = Math.min(t.a, t.b, 3);', 'wrong number of arguments'],
  ['t.a = t.a % 2;', '`%` cannot be translated'],
  ['t.a = t.a ** 3;', '`**` cannot be translated'],
  ['t.a = place.x;', 'and `as const`'],
  ['t.doubles[larger(1, t.n)] += 1;', 'cannot have a call'],
  ['t.n = t.a;', 'expected i32, found f64'],
  ['t.a = t.doubles[t.b];', 'expected i32, found f64'],
  ['if (t.a) t.b = 1;', 'expected bool, found f64'],
  ['t.a = t.a || t.b;', 'expected bool, found f64'],
  ['t.doubles[t.n++] = 1;', 'UpdateExpression cannot be translated here'],
  ['t.a = t.b = 1;', 'AssignmentExpression cannot be translated here'],
  ['t.doubles = t.doubles;', 'can be assigned'],
  ['t.a = t.name;', 'must start as a number'],
  ['t.a = t.missing;', 'does not itself declare `missing`'],
  ['t.a = counter;', '`counter` is not a function, a constant'],
  ['const point = { x: 1 };', 'a constant of its module'],
  ['t.a = larger(1);', 'needs all its arguments'],
  ['t.a = forever(1);', 'calls itself'],
  ['t.bytes.fill(0);', 'a start and an end'],
])('%s is refused, with its place', (body, words) => {
  expect(() => translate([body])).toThrow(words);
  expect(() => translate([body])).toThrow(/trial\.ts:\d+: /);
});

const BODIES = [
  't.a = t.n / 2; t.b = half(t.n) + half(t.b) + t.twice();',
  'let sum = 0; for (let i = 0; i < t.doubles.length; i++) sum += t.doubles[i] * i; t.a = sum;',
  't.a = larger(t.n, t.b); t.b = larger(t.b, 3); t.n = larger(t.n, 2);',
  't.n = (t.a * 1e7) | 0; t.b = int(t.b) + (t.a >> 1) + (~t.n >>> 3);',
  't.n = Math.imul(t.n ^ (t.n >>> 16), 0x846ca68b); t.a = Math.clz32(t.n) + 0x846ca68b * t.b;',
  't.on = t.n < 2 ** 31; t.a = t.n >>> 0; t.b = (t.n >>> t.n) + (t.n >>> 32); t.n = (t.n >>> t.n) ^ 5;',
  't.n = (t.a * 1e19) | 0; t.a = (t.b * 1e30) | 0; t.b = (t.b / 0) | 0;',
  't.floats[1] = t.a / 3; t.a = t.floats[1]; t.bytes[2] = t.n; t.bytes[3] |= Flag.high | Flag.low; t.n = t.bytes[2];',
  't.n = bitsOf(t.a) >> 8; t.b = floatOf(bitsOf(t.b) + 1) + Math.ceil(t.a) - Math.floor(-t.a) + Math.sqrt(t.a ** 2);',
  'const { a, n: whole } = t; t.on = !t.on && a > whole; t.n = Number(t.on) + Math.max(whole, 2); t.b = t.on ? 1 : a;',
  'let i = 0; while (i < 8) { i++; if (i & 1) continue; if (i > t.a) break; t.doubles[i - 1]++; } t.n = i;',
  'fixed.fill(t.n, 0, fixed.length); fixed.fill(2, 3, 5); for (let i = 0, j = 7; i < j; i++, j--) t.a += fixed[i] - j;',
  'const a = 1; if (t.on) { const a = t.b; t.a = a; } else if (t.n < 0) return; t.b = a;',
];

describe('a compiled pass does what its source does:', () => {
  const { passes, assembly, exchange } = translate(BODIES);
  const source = `${HEAD.replace(/: Int|as const/g, '')}${passes}${exchange.join('\n')}`;
  const arrays = { doubles: Float64Array, floats: Float32Array, bytes: Uint8Array };
  const script = runInNewContext(`${source}; ({ t, sendFields, receiveFields, pass: (name) => globalThis[name]() })`, {
    ...language,
  });
  let compiled;

  beforeAll(async () => {
    const { binary, error } = await compileString(assembly, { runtime: 'stub', initialMemory: 1 });
    if (!binary) throw error;
    compiled = new WebAssembly.Instance(new WebAssembly.Module(binary)).exports;
  }, 60_000);

  test.each(BODIES)('%s', (body) => {
    const name = `pass${BODIES.indexOf(body)}`;
    const { buffer } = compiled.memory;
    const shared = { words: new Int32Array(buffer), doubles: new Float64Array(buffer) };
    const number = fc.integer({ min: -99_999, max: 99_999 }).map((value) => value / 77);
    const anyFields = fc.record({ a: number, b: number, n: fc.integer({ min: -999, max: 999 }), on: fc.boolean() });
    function runCompiled() {
      script.sendFields(shared);
      compiled[name]();
      script.receiveFields(shared);
    }
    fc.assert(
      fc.property(anyFields, (fields) => {
        const [ours, theirs] = [runCompiled, () => script.pass(name)].map((runPass) => {
          for (const [place, [key, Kind]] of Object.entries(arrays).entries())
            script.t[key] = new Kind(buffer, 40_000 + place * 64, 8).fill(fields.b);
          Object.assign(script.t, fields);
          runPass();
          return Object.values(script.t).map((value) => (ArrayBuffer.isView(value) ? [...value] : value));
        });
        expect(ours).toEqual(theirs);
      }),
    );
  });
});
