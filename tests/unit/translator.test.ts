import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { translate } from '../../translator/generate.ts';
import { Project } from '../../translator/modules.ts';
import { toScalar } from '../../translator/to-scalar.ts';

const PATH = 'src/effect/forces/trial.ts';
const HEAD = `import { addToList, float, int } from '../../math/kernel-language.ts';
interface Settings { a: number; n: Int; on: boolean; table: Table; name: string; maybe?: number }
let counter = 0;
function twice(value: number): number { return value * 2; }
function push(p: Particle): number { p.vx += 1; return 1; }
function forever(value: number): number { return forever(value); }
`;

function translateBody(body, tag = '') {
  const source = `${HEAD}/** @kernel ${tag} */\nexport function trial(p: Particle, s: Settings): void {\n${body}\n}`;
  const project = new Project((path) => (path === PATH ? source : readFileSync(path, 'utf8')));
  return translate(project.open(PATH).find('trial'));
}

test.each([
  ['while (p.x > 0) p.x -= 1;', 'WhileStatement cannot be translated'],
  ['for (let i = 0; i < s.a; i += 1) p.x += 1;', 'constant turns'],
  ['p.x = Math.sin(p.y);', '`Math.sin` cannot be translated'],
  ['p.x = Math.min(p.x, p.y, 3);', 'wrong number of arguments'],
  ['p.x = p.y % 2;', '`%` cannot be translated for float'],
  ['p.x = p.y + p.id;', 'expected float, found int'],
  ['p.id = p.id * 3;', '`*` cannot be translated for int'],
  ['p.id = p.id + 0.5;', 'not an integer'],
  ['p.id = p.id << s.n;', 'constant distance'],
  ['if (p.x) p.y = 1;', 'expected bool, found float'],
  ['p.x = 1 / 0;', 'NaN or Infinity'],
  ['p.mass = 1;', 'no column `mass`'],
  ['p.x = s.name;', 'must be a number'],
  ['p.x = s.maybe;', 'required `maybe`'],
  ['s.a = 1;', 'only a local or a column'],
  ['p.x = counter;', '`counter` is not a function, a constant'],
  ['p.x = s.on ? push(p) : 0;', 'must not give a value'],
  ['p.x = forever(1);', 'calls itself'],
  ['if (s.on) { p.x = 1; return; }', '`return` must come last'],
  ['const a = 1; if (s.on) { const a = 2; p.x = a; }', 'hides another'],
  ['p.x = [1, 2][0];', 'ArrayExpression cannot be translated'],
  ['p.x++;', 'an assignment or a call'],
  ['addToList(p, 0); addToList(p, 0);', 'in one place'],
])('%s is refused, with its place', (body, words) => {
  expect(() => translateBody(body)).toThrow(words);
  expect(() => translateBody(body)).toThrow(/trial\.ts:\d+: /);
});

test('the place is the line at fault', () => {
  expect(() => translateBody('p.x = 1;\np.y = Math.random();')).toThrow(`${PATH}:10: `);
});

test('it finds what a kernel reads and writes, and makes each switch a literal for the shader', () => {
  const { code, inputs, glsl } = translateBody('p.x = 1; if (s.on) p.vy += p.x * p.y * s.a;');
  expect([[...code.reads], [...code.writes]]).toEqual([
    ['y', 'vy'],
    ['x', 'vy'],
  ]);
  expect([...inputs.keys()]).toEqual(['settings.on', 'settings.a']);
  expect(glsl).toContain('switchesOf: (settings) => [settings.on]');
});

// Whole numbers this small are exact in Float32, so the plain function itself is the reference.
test.each([
  'const old = p.x; p.x = p.y; p.y = old;',
  'if (p.x > s.a) p.x = s.a; p.y = p.x + twice(p.x);',
  'let sum = 0; if (s.on) { if (p.x < 0) sum = p.y; else sum -= 1; } else sum = 7; p.x = sum;',
  'if (p.x === p.y || !s.on) return; p.x -= p.y; if (p.x < 0) return; p.y = -p.x;',
  'for (let i = 1; i <= 4; i *= 2) if (p.x >= i) { p.x -= i; p.y += 1; }',
  'let best = { at: 0, by: 1 }; if (p.x > p.y) best = { at: p.x, by: best.by }; p.y = best.at - best.by;',
  'p.id = ((p.id << 3) ^ s.n) & 255; p.x = float(p.id % 7) + s.table[int(Math.abs(p.y)) + 5];',
])('%s does what the plain function does', (body) => {
  const helpers = {
    round: Math.fround,
    saturate: Math.trunc,
    int: Math.trunc,
    float: Number,
    twice: (value) => value * 2,
  };
  const { runScalar } = runInNewContext(`({ ${toScalar(translateBody(body).code)} })`, helpers);
  const plain = runInNewContext(`(p, s) => { ${body} }`, helpers);
  const small = fc.integer({ min: -9, max: 9 });
  const table = Float32Array.from({ length: 16 }, (_, index) => index ** 2);
  fc.assert(
    fc.property(small, small, fc.nat(99), fc.record({ a: small, n: small, on: fc.boolean() }), (x, y, id, settings) => {
      const columns = { x: Float32Array.of(x), y: Float32Array.of(y), id: Int32Array.of(id) };
      const particle = { x, y, id };
      runScalar({ columns }, { ...settings, table }, {}, 0, 1);
      plain(particle, { ...settings, table });
      expect({ x: columns.x[0], y: columns.y[0], id: columns.id[0] }).toEqual(particle);
    }),
  );
});
