import { Container, Sprite } from 'pixi.js';
import type { Effect } from '../../../../effect/schema/document.ts';
import { clamp } from '../../../../math/scalar.ts';
import { element } from '../../../dom.ts';
import type { Box, Scene, SceneContext } from '../../../scene.ts';
import { loadArt, SharpSprite } from '../../art.ts';
import { addReset } from '../controls.ts';
import { frameWorld, placeElement } from '../framing.ts';
import { createFill, cutSheet, placeSprite } from '../painted.ts';
import { PAD_SIZE, Steering } from '../steering.ts';
import { HERO_SIZE, Hero, MAP } from './hero.ts';
import { Snowfall } from './snowfall.ts';

/** The least of the map that is shown, in its own pixels. */
const LEAST_VIEW = { width: 360, height: 380 };
/** The map's pixels from the top of the hero at the house fronts to its bottom edge, and a little. */
const STREET_HEIGHT = 300;
/** As in the simulation, a longer stall counts as this many seconds. */
const LONGEST_FRAME = 0.25;

export async function start({ root, gui, overlay, canvas, signal }: SceneContext): Promise<Scene> {
  const [villageArt, heroArt] = await Promise.all([loadArt('village.svg'), loadArt('hero.svg')]);
  signal.throwIfAborted();
  // The drawing's first and last rows, carried on to the stage's edges.
  const [sky, ground] = [createFill('#18204f'), createFill('#404c90')];
  const village = new SharpSprite(villageArt);
  const hero = new Hero(cutSheet(heroArt, HERO_SIZE, 4, signal));
  // The map ends where the part in sight does. Its mirror image lies behind what covers the rest.
  const beyond = new Sprite({ x: 2 * MAP.width - 1, scale: { x: -1, y: 1 } });
  const map = new Container({ children: [beyond, village, hero] });
  const snowfall = new Snowfall(gui);
  const { simulation } = snowfall.view;
  root.addChild(sky, ground, map, snowfall.view);

  const steering = new Steering(signal, (direction) => hero.stride(direction));
  const dock = element('div', { className: 'classic-dock' }, steering.pad);
  const pin = element('div', { className: 'classic-pin', hidden: true });
  const readout = element('output', { className: 'classic-tag glass', ariaLabel: 'Clicked point', hidden: true });
  const forecast = element('div', { className: 'classic-tag glass', role: 'timer', hidden: true });
  overlay.append(dock, pin, readout, forecast);

  let camera = 0;
  /** How much of the map's width is in sight. */
  let sight = 1;
  let clear: Box = { x: 0, y: 0, width: 1, height: 1 };
  let clicked: { x: number; y: number } | undefined;
  const showClick = ({ offsetX, offsetY }: PointerEvent): void => {
    clicked = map.toLocal({ x: offsetX, y: offsetY });
    readout.value = `x ${Math.round(clicked.x)}, y ${Math.round(clicked.y)}`;
  };
  canvas.addEventListener('pointerdown', showClick, { signal });

  function placeReadout(): void {
    const point = clicked && map.toGlobal(clicked);
    pin.hidden = readout.hidden = !point || point.x < 0 || point.x > canvas.clientWidth;
    if (!point) return;
    Object.assign(pin.style, { left: `${point.x}px`, top: `${point.y}px` });
    const left = clamp(point.x, 60, canvas.clientWidth - 60);
    Object.assign(readout.style, { left: `${left}px`, top: `${point.y + (point.y < clear.y + 44 ? 14 : -42)}px` });
  }

  function pass(seconds: number): void {
    hero.walk(steering.held, seconds);
    snowfall.fade(seconds);
  }

  function restart(): void {
    hero.restart();
    snowfall.restart();
    camera = 0;
    clicked = undefined;
  }
  addReset(gui, restart);

  const scene = {
    simulation,
    tunedEffect: (): Effect => snowfall.effectIn(),
    hero,
    map,
    snow: snowfall.view,
    noun: ['flake', 'flakes'],
    get count(): number {
      return snowfall.count;
    },
    resize(viewport): void {
      const { width, height, pixelRatio } = viewport;
      const { room, dock: dockBox } = frameWorld(viewport, LEAST_VIEW, PAD_SIZE);
      const bottom = room.y + room.height;
      const fitted = Math.max(bottom / MAP.height, Math.min(0.55, room.height / STREET_HEIGHT));
      const scale = Math.max(
        width / MAP.width,
        Math.min(fitted, room.width / LEAST_VIEW.width, room.height / STREET_HEIGHT),
      );
      sight = room.width / scale;
      village.sharpen(scale * pixelRatio);
      beyond.texture = village.texture;
      map.scale.set(scale);
      map.y = bottom - MAP.height * scale;
      placeSprite(sky, 0, 0, width, map.y + 2);
      placeSprite(ground, 0, bottom - 2, width, height - bottom + 2);
      snowfall.resize(width, height, scale);
      placeElement(dock, dockBox);
      clear = viewport.clear;
      Object.assign(forecast.style, { left: `${clear.x + clear.width / 2}px`, top: `${clear.y}px` });
    },
    update(seconds): void {
      pass(Math.min(seconds, LONGEST_FRAME));
      if (snowfall.view.visible) simulation.advance(seconds);
    },
    step(): void {
      pass(1 / simulation.effect.tickRate);
      simulation.step();
    },
    restart,
    beforeDraw(): void {
      const before = camera;
      camera = clamp(hero.x + HERO_SIZE / 2 - sight / 2, 0, MAP.width - sight);
      snowfall.followView(camera - before);
      map.x = -camera * map.scale.x;
      placeReadout();
      if (forecast.textContent !== snowfall.forecast) forecast.textContent = snowfall.forecast;
      forecast.hidden = !snowfall.forecast;
    },
  } satisfies Scene & Record<'simulation' | 'hero' | 'map' | 'snow', unknown>;
  return scene;
}
