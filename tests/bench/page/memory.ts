// A long life in little time, and ticks to count allocations in. The runner reads the heap from outside.
import { Container, WebGLRenderer } from 'pixi.js';
import { EffectContainer, parseEffect, Simulation } from '../../../src/index.ts';
import { describeEffect } from './effect.ts';
import { checkBackend } from './flurry.ts';
import { trackGlObjects, watchDestroyed } from './held.ts';
import { createStage, finishDrawing } from './pixi-stage.ts';

/** The most that one update may run, in seconds. */
const FRAME = 0.25;

const createEffect = (kind, count, changes) => parseEffect(describeEffect({ kind, count }, changes));

/** One container lives throughout. Every ten seconds it changes its effect, and another lives for one second. */
export async function createSoak(backend) {
  trackGlObjects();
  // They differ in capacity and in the columns that they need, so each change reallocates.
  const effects = [createEffect('churn', 500), createEffect('churn', 1000, { drag: 0.5, radial: 20 })];
  const { stage, gl, draw } = await createStage(WebGLRenderer, Container, 0.1);
  const addView = (effect) => stage.addChild(new EffectContainer(effect, { autoUpdate: false, backend }));
  // A leak within the 32 MB that stores share adds nothing to the heap. Sixty of these would overflow it, which does.
  const visit = createEffect('churn', 5000, backend === 'cpu' ? { capacity: 40_000 } : {});
  const resident = addView(effects[0]);

  async function play(views, seconds) {
    await Promise.all(views.map((view) => view.ready));
    for (let time = 0; time < seconds; time += FRAME) {
      for (const view of views) view.update(FRAME);
      draw();
    }
    finishDrawing(gl);
    for (const view of views) checkBackend(view, backend);
  }

  return {
    async runOneMinute() {
      for (let change = 1; change <= 6; change++) {
        resident.simulation.setEffect(effects[change % 2]);
        const visitor = addView(visit);
        await play([resident, visitor], 1);
        watchDestroyed(visitor.simulation);
        visitor.destroy();
        await play([resident], 9);
      }
    },
    check() {
      if (resident.simulation.layers[0].count === 0) throw new Error('The long run ended with no particles.');
    },
  };
}

let simulation;

export function startTicking(kind, count) {
  // A steady scene must outlive the thousands of ticks that follow.
  simulation = new Simulation(createEffect(kind, count, kind === 'churn' ? {} : { life: [1000, 2000] }));
}

export function tick(count) {
  for (let left = count; left > 0; left--) simulation.step();
}
