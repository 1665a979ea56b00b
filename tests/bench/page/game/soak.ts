// A long run of plays in little time. The runner reads the heap from outside.
import { Container, WebGLRenderer } from 'pixi.js';
import { drawCalls, watchDrawCalls } from '../draw-calls.ts';
import { countParticles } from '../flurry.ts';
import { trackGlObjects, watchDestroyed } from '../held.ts';
import { createStage, finishDrawing } from '../pixi-stage.ts';
import { TICK_RATE } from '../scene.ts';
import { createFlight } from './action.ts';
import { addView, fireHits } from './flurry.ts';
import { countAllAlive } from './scene.ts';

const PLAYS = { hits: 300, ships: 50 };
/** Ticks from one drawing to the next. */
const FRAME = 6;

/** Hits land, ships fly, and in each frame the oldest ship is destroyed and another takes its place. */
export async function createPlaySoak() {
  trackGlObjects();
  watchDrawCalls();
  drawCalls.dropped = true;
  const { stage, gl, draw } = await createStage(WebGLRenderer, Container, 0.1);
  const views = { hits: await addView(stage, 'hits'), ships: await addView(stage, 'ships') };
  const ships = Array.from({ length: PLAYS.ships }, () => stage.addChild(new Container()));
  const [fire, fly] = [fireHits(views.hits, PLAYS.hits), createFlight(ships)];
  for (const ship of ships) views.ships.play({ follow: ship });

  function replaceShip(index) {
    const old = ships[index];
    ships[index] = stage.addChild(new Container({ x: old.x, y: old.y, rotation: old.rotation }));
    views.ships.play({ follow: ships[index] });
    old.destroy();
    watchDestroyed(old);
  }

  return {
    runOneMinute() {
      for (let frame = 0; frame < (60 * TICK_RATE) / FRAME; frame++) {
        replaceShip(frame % ships.length);
        for (let tick = 0; tick < FRAME; tick++) {
          fire();
          fly();
          views.hits.update(1 / TICK_RATE);
          views.ships.update(1 / TICK_RATE);
        }
        draw();
      }
      finishDrawing(gl);
    },
    check() {
      for (const [kind, plays] of Object.entries(PLAYS)) {
        const count = countParticles(views[kind]);
        if (Math.abs(count / countAllAlive({ kind, plays }) - 1) > 0.05)
          throw new Error(`The long run of ${kind} ended with ${count} particles.`);
      }
    },
  };
}
