import type { Effect } from '../../../effect/schema/document.ts';
import { clamp } from '../../../math/scalar.ts';
import { EffectContainer } from '../../../pixi/effect-container.ts';
import { classicPresets } from '../../../presets/classics.ts';
import { Knobs } from '../../controls/knobs.ts';
import type { Scene, SceneContext } from '../../scene.ts';
import { Backdrop, loadArt } from '../art.ts';
import { addReset } from './controls.ts';
import { evenOut, ownWorld } from './even-snow.ts';
import { createSkyScene } from './sky-scene.ts';
import { snowKnobs } from './snow-knobs.ts';

const preset = classicPresets.snow;
const CLASSIC_COUNT = Number(preset.layers[0].capacity);
/** Pixels a second of wind for each CSS pixel that the pointer is dragged, and the most. */
const WIND_PER_PIXEL = 3;
const STRONGEST_WIND = 900;
const STILL_SECONDS = 4;

export async function start({ root, gui, canvas, playback, signal }: SceneContext): Promise<Scene> {
  const backdrop = new Backdrop(await loadArt('dusk.svg'));
  const view = new EffectContainer(preset, { autoUpdate: false });
  const { simulation } = view;
  root.addChild(backdrop, view);

  let dragStart: number | undefined;
  let blow = 0;
  const refresh = (): void => {
    const { effect } = knobs;
    effect.layers[0].wind[0] += blow;
    simulation.setEffect(evenOut(effect, simulation));
  };
  const knobs = new Knobs(preset, refresh);
  for (const knob of snowKnobs(preset, CLASSIC_COUNT)) knobs.add(gui, knob);
  addReset(gui, () => simulation.seek(0));

  const followDrag = ({ type, clientX }: PointerEvent): void => {
    if (type === 'pointerdown') dragStart = clientX;
    if (dragStart === undefined) return;
    blow = type === 'pointermove' ? clamp((clientX - dragStart) * WIND_PER_PIXEL, -STRONGEST_WIND, STRONGEST_WIND) : 0;
    if (type === 'pointerup' || type === 'pointercancel') dragStart = undefined;
    refresh();
  };
  canvas.addEventListener('pointerdown', followDrag, { signal });
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
    addEventListener(type, followDrag, { signal });

  const scene = createSkyScene(view, ['flake', 'flakes'], backdrop, playback.paused ? STILL_SECONDS : 0, refresh);
  scene.tunedEffect = (): Effect => evenOut(knobs.effect, ownWorld(preset));
  return scene;
}
