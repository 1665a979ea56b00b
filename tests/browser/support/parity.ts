/**
 * Runs in the page: plays one layer on the CPU and on the GPU, and compares what is read back.
 * Particles are paired by id. `act` is the body of a function of (simulation, tick), run before each tick.
 */
export async function compareBackends({ layer, ticks = 40, act = '', rest = {} }) {
  const images = {
    corners: swatches([
      ['#fff', '#0000'],
      ['#0000', '#fff'],
    ]),
  };
  const [cpu, gpu] = ['cpu', 'gpu'].map((backend) => show(layer, { images, ...rest }, { backend, seed: 5 }));
  await Promise.all([cpu.ready, gpu.ready]);
  shoot(gpu);
  const places = [gpu.backends[0]];
  const actions = {
    '': () => {},
    wander: (simulation, tick) => simulation.moveTo(tick * 2, Math.sin(tick / 5) * 20),
    point: (simulation, tick) => simulation.setPointer({ x: tick * 4, y: 50 }),
    click: (simulation, tick) => tick === 25 && simulation.click(110, 90),
    push: (simulation, tick) => tick % 10 === 0 && simulation.impulse(40, -30),
    tune: (simulation, tick) =>
      tick === 20 &&
      simulation.setEffect({
        ...simulation.effect,
        layers: [{ ...layer, gravity: [200, 0], drag: 2, turbulence: { strength: 20 } }],
      }),
  };
  for (const { simulation } of [cpu, gpu]) {
    // Starting again makes the GPU give birth to the opening burst too.
    simulation.restart();
    for (let tick = 0; tick < ticks; tick++) {
      actions[act](simulation, tick);
      simulation.step();
    }
  }
  const [expected, actual] = [cpu, gpu].map(({ simulation }) => {
    const { count, x, y, vx, vy, age } = simulation.layers[0];
    const { id } = simulation.frames[0].store.columns;
    return new Map(Array.from({ length: count }, (_, i) => [id[i], [x[i], y[i], vx[i], vy[i], age[i]]]));
  });
  places.push(gpu.backends[0]);
  const errors = [...expected].map(([id, values]) =>
    Math.max(...values.map((value, column) => Math.abs(value - (actual.get(id)?.[column] ?? Infinity)))),
  );
  const [cpuShot, gpuShot] = [shoot(cpu), shoot(gpu)];
  const result = {
    places: places.map(({ backend, reason }) => (backend === 'gpu' ? backend : reason)),
    counts: [expected.size, actual.size],
    errors,
    inOrder:
      [...expected.keys()].filter((id) => actual.has(id)).join() ===
      [...actual.keys()].filter((id) => expected.has(id)).join(),
    lit: cpuShot.lit(10).count,
    wrongPixels: cpuShot.differences(gpuShot, 24),
  };
  for (const view of [cpu, gpu]) view.destroy();
  return result;
}
