import { formatCount } from '../../../effect/messages.ts';
import { parseEffect } from '../../../effect/parse.ts';
import type { Effect } from '../../../effect/schema/document.ts';
import { EffectContainer } from '../../../pixi/effect-container.ts';
import { classicPresets } from '../../../presets/classics.ts';
import { type Knob, Knobs } from '../../controls/knobs.ts';
import type { Scene, SceneContext, Viewport } from '../../scene.ts';
import { Backdrop, loadArt } from '../art.ts';
import { addReset, addToggle, CROWD_NOTE, layerKnob, lookKnobs, shrinkForCount } from './controls.ts';
import { burstInSight } from './framing.ts';
import { createSkyScene } from './sky-scene.ts';

const preset = classicPresets['star-burst'];
const [classic] = preset.layers;
/** Past this many, stars are a cloud: dust would hide them, and the four quadrants would be four flat squares. */
const CLOUD_FROM = 1000;
const STILL_SECONDS = 0.8;

const [dust] = parseEffect({
  version: 1,
  layers: [
    {
      name: 'dust',
      life: [0.25, 0.7],
      speed: [0, 14],
      look: {
        texture: 'soft',
        size: 6,
        sizeFactor: [0.4, 1.2],
        blend: 'add',
        palette: classic.look.palette,
        paletteBy: 'burst',
        alpha: [
          [0, 0.7],
          [1, 0],
        ],
      },
    },
  ],
}).layers;

const launchKnobs: Knob[] = [
  layerKnob(
    'emit.burst',
    classic.emit.burst,
    [1, 1e6],
    ({ emit }, count) => {
      emit.burst = count;
    },
    {
      label: 'Count',
      description: `Stars in each burst. ${CROWD_NOTE} Past ${formatCount(CLOUD_FROM)} the burst is round.`,
    },
  ),
  layerKnob(
    'velocityX',
    classic.velocityX[1],
    [preset.tickRate, 1000],
    (layer, fastest) => {
      layer.velocityX[1] = layer.velocityY[1] = fastest;
    },
    { label: 'Top speed', description: 'The highest speed on each axis.' },
  ),
];

const flightKnobs: Knob[] = [
  layerKnob(
    'life',
    60,
    [5, 200],
    (layer, moves) => {
      layer.life = [(moves + 1) / preset.tickRate, (moves + 1) / preset.tickRate];
    },
    { unit: 'ticks', whole: true, log: false, description: 'A star dies when it has moved more often than this.' },
  ),
  layerKnob('gravity', 0, [-600, 600], ({ gravity }, pull) => {
    gravity[1] = pull;
  }),
  ...lookKnobs(preset),
];

function withLooks(effect: Effect, withDust: boolean): Effect {
  const [stars] = effect.layers;
  const { burst } = stars.emit;
  shrinkForCount(stars, burst);
  if (burst > CLOUD_FROM) {
    stars.speed = [0, stars.velocityX[1] * Math.SQRT2];
    stars.velocityX = stars.velocityY = [0, 0];
    stars.edges.margin = [15, 15, 15, 15];
    stars.look = { ...stars.look, blend: 'add', paletteBy: 'burst' };
  } else if (withDust) {
    stars.trail = { layer: dust.name, rate: Math.min(40, 8000 / burst), inherit: 0 };
    effect.layers.push(dust);
  }
  return effect;
}

export async function start({ root, gui, canvas, playback, signal }: SceneContext): Promise<Scene> {
  const backdrop = new Backdrop(await loadArt('desert.svg'));
  // With this seed the first burst is near the middle.
  const view = new EffectContainer(preset, { seed: 123, autoUpdate: false });
  const { simulation } = view;
  root.addChild(backdrop, view);

  let withDust = true;
  let viewport: Viewport | undefined;
  const refresh = (): void => {
    const effect = withLooks(knobs.effect, withDust);
    if (viewport) burstInSight(effect, effect.layers[0], viewport);
    simulation.setEffect(effect);
  };
  const knobs = new Knobs(preset, refresh);
  // A burst that has fired cannot change its launch, so a new one shows it.
  for (const knob of launchKnobs) knobs.add(gui, knob).onFinishChange(() => simulation.seek(0));
  for (const knob of flightKnobs) knobs.add(gui, knob);
  addToggle(gui, 'Stardust', withDust, (on) => {
    withDust = on;
    refresh();
  });
  addReset(gui, () => simulation.seek(0));

  const burstAt = ({ offsetX, offsetY }: PointerEvent): void => {
    const { x, y } = view.toLocal({ x: offsetX, y: offsetY });
    simulation.burst(x, y);
  };
  canvas.addEventListener('pointerdown', burstAt, { signal });
  const scene = createSkyScene(view, ['star', 'stars'], backdrop, playback.paused ? STILL_SECONDS : 0, (next) => {
    viewport = next;
    refresh();
  });
  scene.tunedEffect = (): Effect => withLooks(knobs.effect, withDust);
  return scene;
}
