/** Puts the game on the page. */
import { Container } from 'pixi.js';
import { SliderController } from '../../controls/slider.ts';
import type { Box, Scene, SceneContext, Viewport } from '../../scene.ts';
import { loadArt } from '../art.ts';
import { addToggle } from '../classics/controls.ts';
import { frameWorld, placeElement } from '../classics/framing.ts';
import { createFill, cutSheet } from '../classics/painted.ts';
import { PAD_SIZE } from '../classics/steering.ts';
import { Effects } from './effects.ts';
import { Game } from './game.ts';
import { Hud } from './hud.ts';
import { Pilot } from './pilot.ts';
import { SEA_COLOR, Sea, WIDEST_VIEW } from './sea.ts';
import './ship.css';

/** The rules never step further, or a shot would jump over a drone. */
const TICK = 1 / 60;
/** A longer frame slows the game down, rather than making the next frame longer still. */
const LONGEST_FRAME = 0.1;
/** The side of a square with the area of map that the player sees. */
const ARENA_SIDE = 720;
const LEAST_HEIGHT_UNDER_PANEL = 500;
/** With less in sight both ways, the ship would fly behind the pad. Holding on the map still steers and fires. */
const ROOM_FOR_DOCK = { width: 500, height: 280 };
const DOCK_SIZE = { ...PAD_SIZE, width: PAD_SIZE.width + 110 };

function placeDock(viewport: Viewport): Box | undefined {
  const { width, height, clear } = viewport;
  if (clear.width < ROOM_FOR_DOCK.width && clear.height < ROOM_FOR_DOCK.height) return undefined;
  // The panel is short, so in a tall window the controls can go under it and leave the arena free.
  if (height > LEAST_HEIGHT_UNDER_PANEL)
    return frameWorld({ ...viewport, clear: { ...clear, width } }, { width, height: 1 }, DOCK_SIZE).dock;
  return { ...clear, y: clear.y + clear.height - DOCK_SIZE.height, height: DOCK_SIZE.height };
}

export async function start(context: SceneContext): Promise<Scene> {
  const { root, gui, overlay, signal } = context;
  const sheet = await loadArt('ship.svg');
  signal.throwIfAborted();
  const [ship, wingman, drone, carrier, shot, gem] = cutSheet(sheet, 128, 2, signal);
  const [water, sea, actors] = [createFill(SEA_COLOR), new Sea(signal), new Container()];
  const map = new Container({ children: [sea] });
  root.addChild(water, map);
  const effects = new Effects(map, actors);
  const game = new Game(actors, { ship, wingman, drone, carrier, shot, gem }, effects);
  const [pilot, hud] = [new Pilot(context), new Hud()];
  overlay.append(pilot.controls, hud.node);

  const wingmen = { value: 2 };
  new SliderController(gui.addFolder('Stress test'), wingmen, {
    label: 'Wingmen',
    description: 'The stress test. Each has a thruster, and each shot, hit and explosion is one more emitter.',
    unit: '',
    slider: [0, 2000],
    limits: [0, 5000],
    whole: true,
    log: true,
    resetTo: wingmen.value,
  }).onChange((count: number) => game.setWingmen(count));
  addToggle(gui.addFolder('Weather'), 'Snow', true, (on) => {
    effects.snow.visible = on;
  });

  let viewport: Viewport | undefined;
  /** The part of the map that is on the stage. */
  const camera = { x: 0, y: 0, width: 0, height: 0 };

  function aimCamera(): void {
    if (!viewport) return;
    const { clear } = viewport;
    const scale = map.scale.x;
    camera.x = game.arena.x - (clear.x + clear.width / 2) / scale;
    camera.y = game.arena.y - (clear.y + clear.height / 2) / scale;
    map.pivot.copyFrom(camera);
    sea.cover(camera);
    effects.scrollTo(camera);
  }

  function pass(seconds: number): void {
    if (seconds <= 0) return;
    const orders = pilot.takeOrders(map.toGlobal(game.player ?? game.arena));
    const steps = Math.ceil(seconds / TICK / 1.1);
    for (let step = 0; step < steps; step++) {
      game.update(seconds / steps, orders);
      aimCamera();
      effects.update(seconds / steps);
    }
  }

  function restart(): void {
    // The camera first, because the snow starts again wherever it is.
    Object.assign(game.arena, { x: 0, y: 0 });
    aimCamera();
    effects.restart();
    game.restart(wingmen.value);
    pilot.hasTakenOver = false;
  }

  const scene = {
    game,
    effects,
    map,
    get count(): number {
      const layers = effects.all.flatMap(({ visible, simulation }) => (visible ? simulation.layers : []));
      return layers.reduce((sum, { count }) => sum + count, 0);
    },
    resize(next): void {
      const isFirst = !viewport;
      viewport = next;
      const { width, height, clear } = next;
      const scale = Math.max(Math.sqrt(clear.width * clear.height) / ARENA_SIDE, Math.max(width, height) / WIDEST_VIEW);
      map.scale.set(scale);
      water.setSize(width, height);
      Object.assign(camera, { width: width / scale, height: height / scale });
      Object.assign(game.arena, { width: clear.width / scale, height: clear.height / scale });
      effects.snow.simulation.resize(camera.width, camera.height);
      placeElement(pilot.controls, placeDock(next));
      hud.place(clear);
      aimCamera();
      if (!isFirst) return;
      restart();
      // The page may open paused, and should have something to show.
      pass(1.5);
    },
    update: (seconds): void => pass(Math.min(seconds, LONGEST_FRAME)),
    step: (): void => pass(TICK),
    restart,
    beforeDraw: (): void => hud.show(game, effects.playing.length, !pilot.hasTakenOver),
  } satisfies Scene & Record<'game' | 'effects' | 'map', unknown>;
  return scene;
}
