import { Container } from 'pixi.js';
import type { Effect } from '../../../../effect/schema/document.ts';
import { classicPresets } from '../../../../presets/classics.ts';
import { Knobs } from '../../../controls/knobs.ts';
import type { Scene, SceneContext, Viewport } from '../../../scene.ts';
import { loadArt } from '../../art.ts';
import { addReset, addToggle, worldKnobs } from '../controls.ts';
import { fillStage, frameWorldFirst } from '../framing.ts';
import { cutSheet } from '../painted.ts';
import { measure } from './energy.ts';
import { createExtras, shed } from './extras.ts';
import { Flock } from './flock.ts';
import { flockKnobs, forceKnobs, speedKnobs, standAlone } from './knobs.ts';
import { Marks } from './marks.ts';
import { BEAM, Frame, Meadow } from './meadow.ts';
import { Plot } from './plot.ts';
import { BirdSprites, CELL } from './sprites.ts';
import { enableThrowing } from './throwing.ts';

/** The world's pixels that stay in sight on each side of it. The bird with friction stops 50 past its right edge. */
const MARGIN = { boxed: 2 * BEAM, open: 70, below: 22 };
const PLOT_SIZE = { width: 292, height: 120 };
/** As in the simulation, a longer stall counts as this many seconds. */
const LONGEST_FRAME = 0.25;

export async function start(context: SceneContext, id: keyof typeof classicPresets): Promise<Scene> {
  const { root, gui, overlay, canvas, signal } = context;
  const preset = classicPresets[id];
  const tickSeconds = 1 / preset.tickRate;
  const [meadowArt, birdArt] = await Promise.all([loadArt('meadow.svg'), loadArt('bird.svg')]);
  signal.throwIfAborted();

  const flock = new Flock(preset);
  const { simulation } = flock;
  const meadow = new Meadow(meadowArt);
  const frame = new Frame();
  const marks = new Marks(flock, signal);
  const birds = new BirdSprites(flock, cutSheet(birdArt, CELL, 2, signal));
  const { debris, snow, stars } = createExtras();
  const extras = [debris, snow, stars];
  const world = new Container({ children: [frame, marks, debris, birds] });
  root.addChild(meadow, stars, world, snow);
  const plot = new Plot(signal);
  overlay.append(plot.element);
  enableThrowing(flock, world, canvas, signal);
  simulation.onImpact = (impact): void => {
    birds.startle(impact);
    if (debris.visible) shed(debris.simulation, impact, flock.radius, flock.count);
  };

  let viewport: Viewport | undefined;
  let wantsPlot = true;
  /** Seconds that the sprites have not been shown yet. */
  let unseen = 0;

  function layOut(): void {
    if (!viewport) return;
    const { width, height } = simulation;
    const side = flock.isBoxed ? MARGIN.boxed : MARGIN.open;
    const padded = { width: width + 2 * side, height: height + MARGIN.below + (flock.isBoxed ? side : 0) };
    const { room, scale, dock } = frameWorldFirst(viewport, padded, wantsPlot ? PLOT_SIZE : undefined);
    const [middle, floor] = [room.x + room.width / 2, room.y + room.height - MARGIN.below * scale];
    world.scale.set(scale);
    world.position.set(middle - (width / 2) * scale, floor - height * scale);
    meadow.cover(viewport, middle, floor, scale);
    if (flock.isBoxed) frame.build(width, height, scale * viewport.pixelRatio);
    debris.simulation.resize(width, height);
    for (const weather of [snow, stars]) fillStage(weather, { width: viewport.width, height: Math.max(1, floor) });
    // Beside the world it hangs in the sky, since a bird that leaves does so along the floor.
    plot.place(dock && dock.x >= room.x + room.width ? { ...dock, y: room.y } : dock);
  }

  function record(): void {
    marks.addDot();
    plot.add(simulation.time, measure(simulation, flock.followed));
  }

  function restart(): void {
    flock.restart();
    birds.restart();
    marks.clearTrail();
    plot.clear();
    debris.simulation.seek(0);
    record();
  }

  function afterTick(): void {
    flock.pin();
    const corner = world.toLocal({ x: 0, y: 0 });
    const right = corner.x + (viewport?.clear.width ?? 0) / world.scale.x;
    if (flock.hasLeft(corner.x, corner.y, right)) restart();
    else record();
  }

  function passTime(seconds: number): void {
    unseen += seconds;
    for (const extra of extras) if (extra.visible) extra.update(seconds);
  }

  const knobs = new Knobs(preset, (effect) => {
    const isResized = effect.size[0] !== simulation.width || effect.size[1] !== simulation.height;
    flock.setEffect(effect);
    if (isResized) layOut();
  });
  for (const knob of flockKnobs(preset)) knobs.add(gui, knob);
  for (const [axis, knob] of speedKnobs(preset).entries()) {
    knobs.add(gui, knob).onChange(() => {
      flock.setEffect(knobs.effect);
      flock.relaunch(axis);
    });
  }
  const forces = gui.addFolder('Forces');
  for (const knob of forceKnobs(preset)) knobs.add(forces, knob);
  const show = gui.addFolder('Show');
  const parts = { Trail: marks.trail, 'Velocity arrow': marks.arrow, Feathers: debris, Snow: snow, Stars: stars };
  for (const [label, part] of Object.entries(parts)) {
    addToggle(show, label, part !== snow && part !== stars, (on) => {
      part.visible = on;
    });
  }
  addToggle(show, 'Plot', true, (on) => {
    wantsPlot = on;
    layOut();
  });
  const worldFolder = gui.addFolder('World').close();
  for (const knob of worldKnobs(preset)) knobs.add(worldFolder, knob);
  addReset(gui, restart);
  record();

  const scene = {
    simulation,
    tunedEffect: (): Effect => standAlone(knobs.effect),
    world,
    birds,
    debris,
    noun: ['bird', 'birds'],
    get count(): number {
      return flock.count;
    },
    get others(): Record<string, number> {
      const shown = Object.entries({ 'in feathers and dust': debris, 'in the snow': snow, 'in the stars': stars });
      return Object.fromEntries(
        shown.flatMap(([name, extra]) => (extra.visible ? [[name, extra.simulation.roughCount]] : [])),
      );
    },
    resize(next): void {
      viewport = next;
      layOut();
    },
    update(seconds): void {
      const elapsed = Math.min(seconds, LONGEST_FRAME);
      passTime(elapsed);
      // At most a tick at a time, so that the trail and the plot miss none in a slow frame.
      for (let left = elapsed; left > 0; left -= tickSeconds) {
        const before = simulation.time;
        simulation.advance(Math.min(left, tickSeconds));
        if (simulation.time !== before) afterTick();
      }
    },
    step(): void {
      passTime(tickSeconds);
      simulation.step();
      afterTick();
    },
    restart,
    beforeDraw(): void {
      birds.sync(unseen);
      unseen = 0;
      marks.sync();
      plot.draw();
    },
  } satisfies Scene & Record<'simulation' | 'world' | 'birds' | 'debris', unknown>;
  return scene;
}
