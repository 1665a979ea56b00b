import type { Effect } from '../../../effect/schema/document.ts';
import { clamp } from '../../../math/scalar.ts';
import { EffectContainer } from '../../../pixi/effect-container.ts';
import { classicPresets } from '../../../presets/classics.ts';
import { Knobs } from '../../controls/knobs.ts';
import type { Scene, SceneContext } from '../../scene.ts';
import { Backdrop, loadArt } from '../art.ts';
import { addReset, shrinkForCount } from './controls.ts';
import { createSkyScene } from './sky-scene.ts';
import { snowKnobs } from './snow-knobs.ts';

const preset = classicPresets.snow;
const CLASSIC_COUNT = Number(preset.layers[0].capacity);
/** Pixels a second of wind for each CSS pixel that the pointer is dragged, and the most. */
const WIND_PER_PIXEL = 3;
const STRONGEST_WIND = 900;
const STILL_SECONDS = 4;

/** Keeps the fall even, whatever its count and wind, in a world of this height. */
function evenOut(effect: Effect, height: number): Effect {
  const [layer] = effect.layers;
  const count = Number(layer.capacity);
  const speed = layer.velocityY[0] + layer.wind[1];
  if (layer.wind[0] !== 0 || count > CLASSIC_COUNT) {
    const margin = 15 * shrinkForCount(layer, count);
    layer.edges = { ...layer.edges, left: 'wrap', right: 'wrap', margin: [margin, 0, margin, 15] };
  }
  if (!layer.wholePixels) {
    // Flakes that all start on one line and fall alike would stay in rows. A band one tick high has no gaps.
    const band = (speed / effect.tickRate) * (effect.size[1] / height);
    layer.emit.shape = { type: 'rect', size: [effect.size[0], band] };
    layer.emit.position[1] = -band / 2;
  }
  // The count is reached in the time of one fall, so no stretch of the sky gets more than another.
  if (count !== CLASSIC_COUNT) layer.emit.rate = (count * speed) / (height + 15 + speed / effect.tickRate);
  return effect;
}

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
    simulation.setEffect(evenOut(effect, simulation.height));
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

  return createSkyScene(view, backdrop, playback.paused ? STILL_SECONDS : 0, refresh);
}
