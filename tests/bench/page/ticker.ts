// Runs effects with no drawing. It takes the engine from its caller, so that the first release runs the same code.
import { describeEffect } from './effect.ts';

const needsPixels = ({ emit }) => emit.shape.type === 'text' || emit.shape.type === 'image';

export function createTicker({ EffectContainer, parseEffect, Simulation }) {
  let players = [];

  /** Only a container can paint the pixels that a text or image shape emits from. */
  async function createPlayer(document) {
    const effect = parseEffect(document);
    if (!effect.layers.some(needsPixels)) return { simulation: new Simulation(effect) };
    const view = new EffectContainer(effect, { autoUpdate: false, backend: 'cpu' });
    await view.ready;
    return { simulation: view.simulation, view };
  }

  return {
    describeEffect,

    async load(documents) {
      players = await Promise.all(documents.map(createPlayer));
    },

    unload() {
      for (const { view } of players) view?.destroy();
      players = [];
    },

    /** The mean milliseconds of one effect's next ticks. */
    timeTicks(index, ticks) {
      const { simulation } = players[index];
      const began = performance.now();
      for (let tick = 0; tick < ticks; tick++) simulation.step();
      return (performance.now() - began) / ticks;
    },

    /** The mean count over one effect's next ticks. Reading slows the first release down, so time another copy. */
    countOver(index, ticks) {
      const { simulation } = players[index];
      let sum = 0;
      for (let tick = 0; tick < ticks; tick++) {
        simulation.step();
        for (const { count } of simulation.layers) sum += count;
      }
      return sum / ticks;
    },

    /** The mean distance between the same particle in the first two effects. */
    measureGap() {
      const [first, second] = players.map(({ simulation: { layers } }) => ({ x: layers[0].x, y: layers[0].y }));
      const { count } = players[0].simulation.layers[0];
      let sum = 0;
      for (let i = 0; i < count; i++) sum += Math.hypot(first.x[i] - second.x[i], first.y[i] - second.y[i]);
      return sum / count;
    },
  };
}
