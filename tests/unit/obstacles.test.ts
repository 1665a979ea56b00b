import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EffectError } from '../../src/core.ts';
import { poseSettings } from '../../src/draw/drawers/appearance.ts';
import { whyPlanNeedsCpu } from '../../src/draw/gpu/eligibility.ts';
import { PathIndex, Probe } from '../../src/sim/contacts/path-index.ts';
import { poseChunks } from '../../src/sim/frame.ts';
import { bodies, energyOf, line, listen, room, spread } from './support/contacts.ts';
import { column, least, most, places, refusal, run, simulate, stateOf } from './support/effects.ts';

const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
const near = (value, digits = 1) => expect.closeTo(value, digits);
const at = (x, y) => [[near(x), near(y)]];
/** One particle that covers 10 px a tick. */
const shot = (position, angle, rest) => ({ emit: { position, burst: 1 }, speed: 600, angle, ...rest });
const FLOOR = [
  [0, 400],
  [800, 400],
];

function isInside([x, y], corners) {
  const crossings = corners.filter(([ax, ay], index) => {
    const [bx, by] = corners[(index + 1) % corners.length];
    return ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax);
  });
  return crossings.length % 2 === 1;
}

/** A star about (0, 0), whose points may be very sharp. It runs anticlockwise, so its inside is to its left. */
const anyStar = fc
  .array(between(40, 300), { minLength: 5, maxLength: 40 })
  .map((radii) =>
    radii.map((radius, index) =>
      [Math.cos, Math.sin].map((part) => radius * part((-2 * Math.PI * index) / radii.length)),
    ),
  );
const anySurface = fc.record({ restitution: fc.constantFrom(0, 0.5, 1), friction: fc.constantFrom(0, 0, 0.3) });
const anyFlight = fc.record({
  speed: fc.constantFrom(30, 3000, 1e6).map((fastest) => [0, fastest]),
  gravity: fc.constantFrom([0, 0], [0, 980], [-3e5, 1e6]),
  wind: fc.constantFrom([0, 0], [700, 0]),
  jitter: fc.constantFrom(0, [0, 2000]),
  body: fc.record({ radius: fc.constantFrom(0, [1, 4]), collide: fc.boolean() }),
});
const fountainAt = (position) => ({ position, shape: { type: 'circle', radius: 8 }, burst: 30, rate: 100 });

describe('nothing leaves', () => {
  test('a room of four thin boxes, at 3,000 px/s', () => {
    const layer = { emit: spread(2000, 800, 600), speed: 3000, obstacles: room(800, 600, 4, { restitution: 1 }) };
    const simulation = run(simulate(layer), 600);
    expect(places(simulation).filter(([x, y]) => x > 0 && x < 800 && y > 0 && y < 600)).toHaveLength(2000);
    expect(least(bodies(simulation).map(({ vx, vy }) => Math.hypot(vx, vy)))).toBeCloseTo(50, 2);
  });

  test('any closed polyline, at any speed, near or far from the origin', () => {
    const place = fc.constantFrom([0, 0], [900_000, -700_000]);
    fc.assert(
      fc.property(anyStar, anySurface, anyFlight, place, fc.boolean(), (star, surface, flight, position, oneWay) => {
        const obstacles = [line(star, { position, closed: true, oneWay, ...surface })];
        const simulation = run(simulate({ emit: fountainAt(position), ...flight, obstacles }), 40);
        expect(places(simulation).filter(([x, y]) => !isInside([x - position[0], y - position[1]], star))).toEqual([]);
      }),
      { numRuns: 40 },
    );
  });

  test('any closed polyline that they have long been sliding in', () => {
    const place = fc.constantFrom([0, 0], [900_000, -700_000]);
    const radius = fc.constantFrom(0, [1, 4]);
    fc.assert(
      fc.property(anyStar, place, radius, between(0, 0.05), (star, position, size, friction) => {
        const obstacles = [line(star, { position, closed: true, restitution: 0, friction })];
        const layer = { emit: { position, burst: 40 }, speed: [0, 900], gravity: [0, 980], body: { radius: size } };
        const simulation = run(simulate({ ...layer, obstacles }), 300);
        expect(places(simulation).filter(([x, y]) => !isInside([x - position[0], y - position[1]], star))).toEqual([]);
      }),
      { numRuns: 30 },
    );
  });

  test('a cave of tiles, even where they only touch at their corners', () => {
    const rows = ['...#...', '..#.#..', '.#...#.', '#.....#', '.#...#.', '..#.#..', '...#...'];
    fc.assert(
      fc.property(anySurface, anyFlight, between(0, 360), (surface, flight, angle) => {
        const [cos, sin] = [Math.cos, Math.sin].map((part) => part((angle * Math.PI) / 180));
        const obstacles = [{ type: 'grid', position: [0, 0], cell: 20, rows, angle, ...surface }];
        const simulation = run(
          simulate({ emit: fountainAt([70 * (cos - sin), 70 * (sin + cos)]), ...flight, obstacles }),
          40,
        );
        const tiles = places(simulation).map(([x, y]) =>
          [x * cos + y * sin, y * cos - x * sin].map((own) => Math.floor(own / 20)),
        );
        expect(tiles.filter(([across, down]) => Math.abs(across - 3) + Math.abs(down - 3) > 2)).toEqual([]);
      }),
      { numRuns: 40 },
    );
  });

  test('a closed polyline that is shaken and spun, at any frame rate', () => {
    const motion = fc.record({ shake: between(0, 150), spin: between(-900, 900), rate: fc.constantFrom(24, 60, 144) });
    fc.assert(
      fc.property(anyStar, anySurface, anyFlight, motion, (star, surface, flight, { shake, spin, rate }) => {
        const emit = { ...fountainAt([0, 0]), rate: 0 };
        const simulation = simulate({
          emit,
          ...flight,
          obstacles: [line(star, { name: 'drum', closed: true, ...surface })],
        });
        simulation.step();
        let [x, angle] = [0, 0];
        for (let frame = 1; frame <= rate * 0.6; frame++) {
          [x, angle] = [shake * Math.sin((20 * frame) / rate), (spin * frame) / rate];
          simulation.setObstacle('drum', { position: [x, 0], angle });
          simulation.advance(1 / rate);
        }
        simulation.step();
        const [cos, sin] = [Math.cos, Math.sin].map((part) => part((angle * Math.PI) / 180));
        const own = places(simulation).map(([px, py]) => [(px - x) * cos + py * sin, py * cos - (px - x) * sin]);
        expect(own.filter((point) => !isInside(point, star))).toEqual([]);
      }),
      { numRuns: 40 },
    );
  });

  test('a spinning drum, by its outermost corners', () => {
    const corners = [
      [84, 0],
      [55, -171],
      [-157, -114],
      [-152, 110],
      [25, 78],
    ];
    const obstacles = [line(corners, { name: 'drum', closed: true, restitution: 1 })];
    const simulation = run(simulate({ emit: { burst: 400 }, speed: [0, 1e6], obstacles }), 1);
    for (let tick = 1; tick <= 36; tick++) {
      simulation.setObstacle('drum', { angle: tick * 10 });
      simulation.step();
    }
    expect(places(simulation).filter((point) => !isInside(point, corners))).toEqual([]);
  });

  test('the gap between a bouncing side and a line just inside it, or by wrapping round', () => {
    const lines = [
      line([
        [-9e4, 595],
        [9e4, 595],
      ]),
      line([
        [-9e4, 3],
        [9e4, 3],
      ]),
    ];
    for (const mode of ['bounce', 'wrap']) {
      const emit = { position: [400, 598], burst: 200 };
      const ys = column(run(simulate({ emit, speed: [0, 3000], edges: { mode }, obstacles: lines }), 30), 'y');
      expect(ys.filter((y) => y > 3 && y < 595)).toEqual([]);
    }
  });

  test('a splash that is born on the line that it came from', () => {
    const layers = [
      {
        emit: { ...spread(100, 800, 300) },
        speed: 2000,
        angle: 90,
        subEmitters: [{ on: 'impact', layer: 'splash', count: 5 }],
      },
      { name: 'splash', speed: 3000 },
    ];
    const simulation = run(
      simulate(layers, {
        obstacles: [
          line([
            [-9e4, 400],
            [9e4, 400],
          ]),
        ],
      }),
      20,
    );
    expect([simulation.layers[1].count, most(column(simulation, 'y', 1)) < 400]).toEqual([500, true]);
  });
});

const anyPlace = fc.tuple(fc.nat(15), fc.nat(15)).map((place) => place.map((part) => part * 20));
/** On a coarse lattice, so that faces coincide and hits tie. */
const anyObstacle = (modes) =>
  fc
    .tuple(
      fc.oneof(
        fc.record({ type: fc.constant('box'), size: anyPlace, angle: fc.constantFrom(0, 0, 30) }),
        fc.record({ type: fc.constant('circle'), radius: fc.constantFrom(20, 40) }),
        fc.record({ type: fc.constant('polyline'), paths: fc.array(anyPlace, { minLength: 2, maxLength: 12 }) }),
        fc.record({ type: fc.constant('grid'), cell: fc.constant(20) }),
      ),
      anyPlace,
      anySurface,
      fc.constantFrom(...modes),
    )
    .map(([shape, position, surface, mode]) => ({ ...shape, position, ...surface, mode }));

test('the order of the list changes nothing', () => {
  const lists = fc
    .array(anyObstacle(['bounce', 'bounce', 'kill', 'stick']), { minLength: 2, maxLength: 12, size: 'max' })
    .chain((list) => fc.tuple(fc.constant(list), fc.shuffledSubarray(list, { minLength: list.length })));
  let impacts = 0;
  fc.assert(
    fc.property(lists, anyFlight, (orders, flight) => {
      const [one, other] = orders.map((obstacles) => {
        const simulation = simulate(
          { emit: spread(60, 400, 400), ...flight, edges: { mode: 'bounce' }, obstacles },
          { size: 400 },
        );
        simulation.onImpact = () => impacts++;
        return stateOf(run(simulation, 30));
      });
      expect(one).toEqual(other);
    }),
    { numRuns: 40 },
  );
  expect(impacts).toBeGreaterThan(5000);
});

describe('energy', () => {
  test('never grows among any obstacles and sides, whichever way gravity pulls', () => {
    const edges = fc.record({
      mode: fc.constant('bounce'),
      rebound: fc.constantFrom('mirror', 'clamp'),
      restitution: fc.constantFrom(0.5, 1),
    });
    const gravity = fc.tuple(between(-2000, 2000), between(-2000, 2000));
    fc.assert(
      fc.property(fc.array(anyObstacle(['bounce']), { maxLength: 4 }), edges, gravity, (obstacles, sides, pull) => {
        // Born clear of every obstacle, since being put outside one is a lift.
        const emit = { position: [750, 750], burst: 1 };
        const simulation = simulate(
          { emit, speed: 900, angle: [200, 250], gravity: pull, edges: sides, obstacles },
          { size: 800 },
        );
        // A body at rest counts as having half a tick of gravity.
        const allowed = (Math.hypot(...pull) / 3600) ** 2 / 4 + 1e-3;
        let lowest = Infinity;
        for (let tick = 0; tick < 300; tick++) {
          const energy = energyOf(run(simulation, 1), 0);
          expect(energy).toBeLessThan(lowest + allowed + tick * 1e-4);
          lowest = Math.min(lowest, energy);
        }
      }),
      { numRuns: 40 },
    );
  });

  test.each([
    ['sides', { edges: { mode: 'bounce' } }],
    ['boxes', { obstacles: room(800, 600, 4, { restitution: 1 }) }],
  ])('is kept by elastic %s under gravity', (_, solids) => {
    const simulation = simulate({ emit: spread(50, 800, 500), speed: 700, gravity: [0, 980], ...solids });
    const before = energyOf(simulation, 600);
    expect(energyOf(run(simulation, 3600), 600) / before).toBeCloseTo(1, 2);
  });
});

describe('rest', () => {
  test.each([
    ['a mirroring side', { edges: { mode: 'bounce', restitution: 0.9 } }, 590],
    ['a clamping side', { edges: { mode: 'bounce', restitution: 0.9, rebound: 'clamp' } }, 590],
    ['a line', { obstacles: [line(FLOOR, { restitution: 0.9 })] }, 390],
    [
      'a shallow V',
      {
        drag: 0.3,
        obstacles: [
          line([
            [0, 200],
            [400, 500],
            [800, 200],
          ]),
        ],
      },
      487.5,
    ],
    [
      'a sharp V',
      {
        obstacles: [
          line([
            [330, 260],
            [400, 500],
            [470, 260],
          ]),
        ],
      },
      464.25,
    ],
  ])('a ball on %s comes to rest, and is silent', (_, solids, y) => {
    const simulation = run(
      simulate({ emit: { position: [380, 100], burst: 1 }, gravity: [0, 980], body: { radius: 10 }, ...solids }),
      1500,
    );
    const impacts = listen(simulation, 'onImpact');
    const [before] = bodies(simulation);
    const path = Array.from({ length: 30 }, () => bodies(run(simulation, 1))[0]);
    expect(impacts).toEqual([]);
    expect(before.y).toBeCloseTo(y, 1);
    for (const now of path) expect(Math.hypot(now.x - before.x, now.y - before.y, now.vx, now.vy)).toBeLessThan(1e-3);
  });

  test.each([0, 5])('a body of radius %i slides over joints without catching', (radius) => {
    const joints = Array.from({ length: 41 }, (_, index) => index * 20);
    const floors = [
      [line(joints.map((x) => [x, 400]))],
      joints.map((x) => ({ type: 'box', position: [x, 410], size: 20 })),
      [{ type: 'grid', position: [0, 400], cell: 20, rows: ['#'.repeat(40), '#'.repeat(40)] }],
    ];
    for (const obstacles of floors) {
      const simulation = run(
        simulate(shot([3, 399.9 - radius], 0, { gravity: [0, 980], body: { radius }, obstacles })),
        70,
      );
      expect([places(simulation), column(simulation, 'vx')]).toEqual([at(703, 400 - radius), [near(10, 3)]]);
    }
  });

  test('full friction holds a particle on a slope', () => {
    const obstacles = [{ type: 'box', size: [600, 20], angle: 30, friction: 1, restitution: 0 }];
    const simulation = run(simulate({ emit: { position: [400, 300], burst: 1 }, gravity: [0, 980], obstacles }), 60);
    const [[x, y]] = places(simulation);
    expect(places(run(simulation, 200))).toEqual(at(x, y));
  });
});

describe('edges and obstacles act in the order in which they are met', () => {
  const drops = (bottom, y) => {
    const emit = { position: [400, 100], shape: { type: 'rect', size: [700, 190] }, burst: 1000 };
    const obstacles = [{ type: 'box', position: [400, y], size: [800, 10], mode: 'kill' }];
    const simulation = simulate({ emit, speed: 1500, angle: 90, edges: { bottom }, obstacles });
    const deaths = listen(simulation, 'onDeath');
    run(simulation, 25);
    return deaths.filter(({ cause }) => cause === 'obstacle').length;
  };

  test.each(['kill', 'wrap', 'respawn', 'bounce'])('at a side that does %s', (mode) => {
    expect([drops(mode, 595), drops(mode, 607)]).toEqual([1000, 0]);
  });

  test('one whose life ends first never reaches the obstacle', () => {
    const deaths = [0.052, 0.057].map((life) => {
      const simulation = simulate(shot([400, 367], 90, { life, obstacles: [line(FLOOR, { mode: 'kill' })] }));
      const told = listen(simulation, 'onDeath');
      run(simulation, 9);
      return told.map(({ y, cause }) => [y, cause]);
    });
    expect(deaths).toEqual([[[near(398.2), 'age']], [[near(400), 'obstacle']]]);
  });
});

describe('a death', () => {
  const fast = (rest) => ({ emit: { position: [7, 300], burst: 1 }, speed: 2520, angle: 0, ...rest });

  test.each([
    ['at a killing side', { edges: { mode: 'kill' } }, 800, 'edge'],
    ['at the end of a life', { life: 0.105 }, 271.6, 'age'],
    ['of age, just before a side', { life: 0.314, edges: { mode: 'kill' } }, 798.28, 'age'],
    ['at a side, just before its age', { life: 0.316, edges: { mode: 'kill' } }, 800, 'edge'],
    ['of age, just after a bounce', { life: 0.316, edges: { mode: 'bounce' } }, 796.68, 'age'],
    ['of age, just before a wrap', { life: 0.314, edges: { mode: 'wrap' } }, 798.28, 'age'],
    [
      'of age, just after an obstacle',
      { life: 0.116, obstacles: [{ position: [300, 300], size: 20, restitution: 1 }] },
      290,
      'age',
    ],
    ['on an obstacle', { obstacles: [{ position: [300, 300], size: 20, mode: 'kill' }] }, 290, 'obstacle'],
  ])('%s is told, and feeds a sub-emitter, at its true place', (_, rest, x, cause) => {
    const simulation = simulate([
      fast({ ...rest, subEmitters: [{ on: 'death', layer: 'child', count: 1 }] }),
      { name: 'child' },
    ]);
    const deaths = listen(simulation, 'onDeath');
    run(simulation, 30);
    expect([deaths, places(simulation, 1)]).toEqual([[{ layer: 0, x: near(x), y: 300, cause }], at(x, 300)]);
  });

  const obstacles = [{ type: 'box', mode: 'kill' }];
  const inside = { emit: { position: [400, 400], burst: 1 } };
  test.each([
    ['slowly', { emit: { position: [400, 379.9], burst: 1 }, gravity: [0, 980] }, () => {}],
    ['in the opening burst', inside, () => {}],
    ['at its birth in a tick', { emit: { position: [400, 400], bursts: [{ time: 0.03, count: 1 }] } }, () => {}],
    ['by burst', {}, (simulation) => run(simulation, 2).burst(400, 400, { layer: 0, count: 1 })],
    ['by play', { emit: { burst: 1 } }, (simulation) => run(simulation, 2).play({ x: 400, y: 400 })],
  ])('on an obstacle %s is told once, as a death and as an impact', (_, layer, act) => {
    const subEmitters = ['death', 'impact'].map((on) => ({ on, layer: 'child', count: 1 }));
    const simulation = simulate([{ ...layer, obstacles, subEmitters }, { name: 'child' }]);
    const [deaths, impacts] = ['onDeath', 'onImpact'].map((listener) => listen(simulation, listener));
    act(simulation);
    run(simulation, 6);
    expect([deaths.map(({ cause }) => cause), impacts.length, simulation.layers[1].count]).toEqual([
      ['obstacle'],
      1,
      2,
    ]);
  });

  test('that a listener causes is told too, and once', () => {
    const simulation = simulate([{ obstacles }, shot([0, 0], 0, { life: 0.05 })]);
    const layers = [];
    simulation.onDeath = ({ layer }) => {
      layers.push(layer);
      if (layer === 1) simulation.burst(400, 400, { layer: 0, count: 1 });
    };
    run(simulation, 9);
    expect(layers).toEqual([1, 0]);
  });
});

describe('shapes', () => {
  test('a turned box reflects about its own normal', () => {
    const simulation = run(
      simulate(shot([400, 300], 90, { obstacles: [{ size: [300, 0], angle: 45, restitution: 1 }] })),
      15,
    );
    expect([column(simulation, 'vx'), column(simulation, 'vy')]).toEqual([[near(10, 3)], [near(0, 3)]]);
  });

  test('a line has its thickness, and a one-way line lets a particle up and holds it there', () => {
    const settle = (y, rest) =>
      places(
        run(
          simulate(
            shot([400, y], 270, {
              gravity: [0, 980],
              edges: { bottom: 'bounce', restitution: 0 },
              obstacles: [line(FLOOR, rest)],
            }),
          ),
          400,
        ),
      );
    expect([settle(300, { thickness: 12 }), settle(450, { oneWay: true }), settle(450, {})]).toEqual([
      at(400, 394),
      at(400, 400),
      at(400, 600),
    ]);
  });

  test('one born inside tiles leaves by the nearest open side', () => {
    const obstacles = [{ type: 'grid', position: [0, 0], cell: 10, rows: Array(9).fill('#########') }];
    expect(places(simulate({ emit: { position: [65, 45], burst: 1 }, obstacles }))).toEqual(at(90, 45));
  });

  test('a level of 20,000 segments, and one of 1,024 × 1,024 tiles, are met in their far corners', () => {
    const ground = Array.from({ length: 20_001 }, (_, index) => [index * 5, 400 + (index % 2)]);
    const rows = Array.from({ length: 1024 }, (_, row) => (row === 1023 ? '#' : '.').repeat(1024));
    const fall = (position, obstacle) =>
      column(run(simulate(shot(position, 90, { obstacles: [{ ...obstacle, mode: 'stick' }] })), 20), 'y');
    expect([
      fall([99_990, 300], line(ground)),
      fall([8190, 8100], { type: 'grid', position: [0, 0], cell: 8, rows }),
    ]).toEqual([[near(400, 0)], [near(8184)]]);
  });

  test('the index finds whatever a path comes near, however the items are spread', () => {
    const point = fc.tuple(between(-200, 200), between(-200, 200), fc.constantFrom(0, 0, 0, 0, 50_000));
    const anyPath = fc.tuple(point, between(-60, 60), between(-60, 60), between(0, 9));
    const fill = (probe, [[x, y, far], dx, dy, reach]) =>
      Object.assign(probe, {
        startX: x + far,
        startY: y,
        endX: x + far + dx,
        endY: y + dy,
        reachX: reach,
        reachY: reach,
      });
    const samples = ({ startX, startY, endX, endY }) =>
      Array.from({ length: 9 }, (_, step) => [
        startX + ((endX - startX) * step) / 8,
        startY + ((endY - startY) * step) / 8,
      ]);
    let meetings = 0;
    fc.assert(
      fc.property(
        fc.array(anyPath, { minLength: 60, maxLength: 99 }),
        anyPath,
        between(0.1, 1),
        (paths, path, shrink) => {
          const items = paths.map(([start, dx, dy, reach]) => fill({}, [start, dx * shrink, dy * shrink, reach]));
          const index = new PathIndex();
          index.build(items.length, (number, item) => Object.assign(item, items[number]));
          const probe = fill(new Probe(), path);
          const found = Array.from(index.found.subarray(0, index.find(probe)));
          const meets = (item) =>
            samples(item).some(([x, y]) =>
              samples(probe).some(([px, py]) => Math.hypot(x - px, y - py) < item.reachX + probe.reachX),
            );
          const met = items.flatMap((item, number) => (meets(item) ? number : []));
          meetings += met.length;
          expect([met.filter((number) => !found.includes(number)), new Set(found).size]).toEqual([[], found.length]);
        },
      ),
    );
    expect(meetings).toBeGreaterThan(50);
  });

  test('too many points, tiles or obstacles are refused by name', () => {
    const message = (obstacles) => refusal({ version: 1, obstacles, layers: [] }).message;
    const long = line(Array(70_000).fill([0, 0]));
    expect(message([long, long])).toBe(
      'obstacles[1].paths: got 140,000 points in obstacles so far, expected up to 131,072 in all.',
    );
    expect(message([{ type: 'grid', rows: ['#'.repeat(2049)] }])).toMatch(
      /^obstacles\[0\]\.rows\[0\]: .*up to 2,048 characters/,
    );
    expect(message(Array(1025).fill('box'))).toBe('obstacles: got 1,025 items, expected 0 to 1,024.');
  });

  test('only boxes and circles that neither stick nor change can go to the GPU', () => {
    const reason = (obstacles) => whyPlanNeedsCpu(simulate({}, { obstacles }).frames[0].plan);
    expect([
      reason([{ angle: 9 }, 'circle']),
      reason(['grid']),
      reason(['polyline']),
      reason(Array(17).fill('box')),
      reason([{ mode: 'stick' }]),
    ]).toEqual([undefined, ...Array(3).fill(expect.stringContaining('index')), expect.stringContaining('stick')]);
    const simulation = simulate([{}, { sharedObstacles: false }], { obstacles: [{ name: 'door' }] });
    simulation.setObstacle('door', { angle: 5 });
    expect(simulation.remoteHosts.map(({ reasonToStay }) => reasonToStay)).toEqual([
      expect.stringContaining('program'),
      undefined,
    ]);
  });
});

describe('setObstacle', () => {
  const resting = (rest = {}) => ({ emit: { position: [400, 300], burst: 1 }, ...rest });
  const paddle = { name: 'paddle', position: [300, 300], size: [2, 200], restitution: 0 };

  test.each([30, 60, 144])('a moving one pushes at its own speed, at %i frames a second', (rate) => {
    const simulation = run(simulate(resting(), { obstacles: [paddle] }), 1);
    for (let frame = 1; frame <= rate; frame++) {
      simulation.setObstacle('paddle', { position: [300 + (600 * frame) / rate, 300] });
      simulation.advance(1 / rate);
    }
    expect([column(simulation, 'vx'), places(simulation)]).toEqual([[near(10)], at(901, 300)]);
  });

  test('an elastic one throws at twice its speed, a turning one bats, and one that jumps touches nothing', () => {
    const speedAfter = (changes, options) => {
      const simulation = run(simulate(resting(), { obstacles: [{ ...paddle, restitution: 1 }] }), 1);
      simulation.setObstacle('paddle', changes, options);
      return column(run(simulation, 1), 'vx');
    };
    expect([speedAfter({ position: [500, 300] }), speedAfter({ position: [500, 300] }, { jump: true })]).toEqual([
      [near(400)],
      [0],
    ]);
    const simulation = run(simulate(resting(), { obstacles: [{ ...paddle, position: [399, 380], angle: -6 }] }), 1);
    for (let angle = -4; angle <= 6; angle += 2) {
      simulation.setObstacle('paddle', { angle });
      simulation.step();
    }
    expect(column(simulation, 'vx')).toEqual([near((80 * 2 * Math.PI) / 180, 0)]);
  });

  test('what is crushed against a fixed line stays on its own side of that', () => {
    const obstacles = [
      paddle,
      line([
        [450, -9e4],
        [450, 9e4],
      ]),
    ];
    const simulation = run(simulate(resting({ emit: { ...spread(99, 800, 600, 520) } }), { obstacles }), 1);
    for (let x = 300; x < 600; x += 7) {
      simulation.setObstacle('paddle', { position: [x, 300] });
      simulation.step();
    }
    const started = places(simulate({ emit: spread(99, 800, 600, 520) }));
    expect(column(simulation, 'x').map((x) => x < 450)).toEqual(started.map(([x]) => x < 450));
  });

  test('adds, changes and removes, for the layers that share, and outlasts a change of effect and a restart', () => {
    const simulation = simulate([shot([400, 300], 90), shot([400, 300], 90, { sharedObstacles: false })]);
    const depths = () => {
      simulation.setEffect({ ...simulation.effect });
      simulation.restart();
      return [0, 1].map((layer) => Math.round(column(run(simulation, 20 * (1 - layer)), 'y', layer)[0]));
    };
    simulation.setObstacle('ground', { type: 'grid', position: [0, 400], cell: 800, rows: ['#'], restitution: 0 });
    expect(depths()).toEqual([400, 500]);
    simulation.setObstacle('ground', { rows: ['.'] });
    expect(depths()).toEqual([500, 500]);
    simulation.setObstacle('ground', { type: 'circle', mode: 'stick' });
    expect(depths()).toEqual([340, 500]);
    simulation.setObstacle('ground', null);
    expect([depths(), simulation.frames[0].store.kept.length]).toEqual([[500, 500], 8]);
  });

  test("changes every layer's obstacle of that name, each in the given keys only", () => {
    const layers = [0, 1].map((restitution) => shot([400, 300], 90, { obstacles: [{ name: 'step', restitution }] }));
    const simulation = simulate(layers);
    simulation.setObstacle('step', { position: [400, 350] });
    expect([0, 1].map((layer) => column(run(simulation, 4), 'vy', layer)[0])).toEqual([0, -10]);
    simulation.setObstacle('step', null);
    simulation.setObstacle('step', {});
    simulation.restart();
    expect(column(run(simulation, 9), 'y')).toEqual([near(330)]);
  });

  test('a bad call names its fault, and changes nothing', () => {
    const simulation = simulate(shot([400, 300], 90), { obstacles: [{ name: 'door', restitution: 0 }] });
    expect(() => simulation.setObstacle('dor', { angle: 1 })).toThrow(/no obstacle has that name.*Did you mean "door"/);
    expect(() => simulation.setObstacle('door', { size: 1, position: [Number.NaN, 0] })).toThrow(EffectError);
    expect(() => simulation.setObstacle('door', { radius: 5 })).toThrow('setObstacle("door").radius: unknown key');
    expect(() => simulation.setObstacle('door', 5)).toThrow('expected an object');
    expect(() => simulation.setObstacle('', {})).toThrow(RangeError);
    expect(places(run(simulation, 20))).toEqual(at(400, 380));
  });
});

/** Each particle's drawn quad: its centre, and its texture's x edge. */
function quads(simulation) {
  const [frame] = simulation.frames;
  const { centreX, centreY, acrossX, acrossY } = frame.store.columns;
  const all = [];
  poseChunks(frame, poseSettings(frame), false, (count) => {
    for (let i = 0; i < count; i++)
      all.push({ x: centreX[i], y: centreY[i], acrossX: acrossX[i], acrossY: acrossY[i] });
  });
  return all;
}

describe('sticking', () => {
  const roof = { name: 'roof', type: 'box', mode: 'stick', angle: 20 };
  const snow = {
    emit: { position: [400, 300], shape: { type: 'line', length: 100 }, burst: 40 },
    gravity: [0, 980],
    wind: [30, 0],
  };

  test('a particle stays where it landed, with one impact, and its picture stands still', () => {
    const look = { align: 'velocity', spin: 300, sway: { distance: 9 } };
    const simulation = simulate({ ...snow, look }, { obstacles: [roof] });
    const impacts = listen(simulation, 'onImpact');
    const landed = [places(run(simulation, 60)), quads(simulation)];
    simulation.impulse(0, -500);
    simulation.setEffect({ ...simulation.effect });
    expect([places(run(simulation, 60)), quads(simulation)]).toEqual(landed);
    expect(impacts.map(({ x }) => x).toSorted((a, b) => a - b)).toEqual(
      column(simulation, 'x').toSorted((a, b) => a - b),
    );
  });

  test('an arrow keeps pointing the way that it flew', () => {
    const simulation = run(simulate(shot([350, 300], 60, { look: { align: 'velocity' }, obstacles: [roof] })), 30);
    const [{ acrossX, acrossY }] = quads(simulation);
    expect(Math.atan2(acrossY, acrossX)).toBeCloseTo(Math.PI / 3, 2);
  });

  test('it rides with its obstacle through many turns, and falls once that has gone', () => {
    const simulation = run(simulate(snow, { obstacles: [roof] }), 60);
    const landed = places(simulation);
    for (let tick = 1; tick <= 720; tick++) {
      simulation.setObstacle('roof', { position: [400 + tick, 400], angle: (20 + tick * 5) % 360 });
      simulation.step();
    }
    expect(places(simulation)).toEqual(landed.map(([x, y]) => [near(x + 720), near(y)]));
    simulation.setObstacle('roof', { position: [0, 0] }, { jump: true });
    expect(least(column(run(simulation, 60), 'y'))).toBeGreaterThan(600);
  });

  test('only what lay on a tile falls when that is dug away', () => {
    const tiles = { name: 'tiles', type: 'grid', position: [0, 400], cell: 400, rows: ['##'], mode: 'stick' };
    const simulation = run(simulate({ ...snow, wind: [0, 0] }, { obstacles: [tiles] }), 60);
    simulation.setObstacle('tiles', { rows: ['#.'] });
    const after = places(run(simulation, 30));
    expect(after.map(([, y]) => y > 400)).toEqual(after.map(([x]) => x > 400));
  });
});

test.each([
  ['a side', { edges: { bottom: 'bounce', margin: [0, 0, 0, -200], restitution: 0.8 } }],
  ['an obstacle', { obstacles: [line(FLOOR, { restitution: 0.8 })] }],
])('a stretched tail stays above %s after a bounce, and grows again', (_, solids) => {
  const layer = {
    emit: spread(30, 800, 300, 200),
    speed: 900,
    angle: [70, 110],
    gravity: [0, 500],
    look: { size: 0.2, stretch: 0.1 },
  };
  const simulation = simulate({ ...layer, ...solids });
  let deepest = 0;
  for (let frame = 0; frame < 80; frame++) {
    simulation.advance(1 / 144);
    deepest = Math.max(deepest, ...quads(simulation).map(({ y, acrossY }) => y + Math.abs(acrossY) / 2));
  }
  expect(deepest).toBeGreaterThan(399);
  expect(deepest).toBeLessThan(401);
  expect(least(quads(simulation).map(({ acrossY }) => -acrossY))).toBeGreaterThan(50);
});
