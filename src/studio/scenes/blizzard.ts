import type { Effect } from '../../effect/schema/document.ts';
import { EffectContainer } from '../../pixi/effect-container.ts';
import { blizzardPreset } from '../../presets/blizzard.ts';
import { Knobs } from '../controls/knobs.ts';
import type { Scene, SceneContext, SceneInfo, Viewport } from '../scene.ts';
import { Backdrop, loadArt } from './art.ts';
import { addSnowKnobs, addStarKnobs, countSnow } from './blizzard-knobs.ts';
import { cabinSnow } from './cabin-snow.ts';
import { burstInSight } from './classics/framing.ts';

async function start({ root, gui, canvas, signal }: SceneContext): Promise<Scene> {
  const backdrop = new Backdrop(await loadArt('night.svg'));
  const view = new EffectContainer(blizzardPreset, { autoUpdate: false });
  const { simulation } = view;
  const settling = new EffectContainer(cabinSnow(blizzardPreset), { autoUpdate: false });
  settling.pivot.set(settling.simulation.width / 2, settling.simulation.height);
  root.addChild(backdrop, settling, view);

  // The flash is one particle, whose sub-emitters are the stars.
  const burstAt = (x: number, y: number): void => simulation.burst(x, y, { layer: 'flash', count: 1 });
  canvas.addEventListener(
    'pointerdown',
    ({ offsetX, offsetY }) => burstAt(offsetX / view.scale.x, offsetY / view.scale.y),
    { signal },
  );

  let viewport: Viewport | undefined;
  const refresh = (): void => {
    const { effect } = knobs;
    for (const layer of effect.layers) if (viewport && layer.name === 'flash') burstInSight(effect, layer, viewport);
    simulation.setEffect(effect);
    settling.simulation.setEffect(cabinSnow(effect));
  };
  const knobs = new Knobs(blizzardPreset, refresh);
  addSnowKnobs(knobs, gui.addFolder('Snow'));
  addStarKnobs(knobs, gui.addFolder('Star bursts'), () => burstAt(simulation.width * 0.4, simulation.height * 0.35));
  gui.add({ reset: () => gui.reset() }, 'reset').name('Reset all');

  const scene = {
    simulation,
    tunedEffect: (): Effect => knobs.effect,
    settling,
    noun: ['flake', 'flakes'],
    get count(): number {
      return countSnow(simulation);
    },
    get others(): Record<string, number> {
      return {
        'in star bursts': simulation.roughCount - countSnow(simulation),
        'settling on the cabin': settling.simulation.roughCount,
      };
    },
    resize(next): void {
      const isFirst = !viewport;
      viewport = next;
      backdrop.cover(viewport);
      settling.position.copyFrom(backdrop.position);
      settling.scale.copyFrom(backdrop.scale);
      // The world keeps its area, so that the snow is as dense on a phone as on a wall.
      const scale = Math.sqrt((viewport.width * viewport.height) / (blizzardPreset.size[0] * blizzardPreset.size[1]));
      view.scale.set(scale);
      simulation.resize(viewport.width / scale, viewport.height / scale);
      refresh();
      // The bursts that it opens with were placed before anyone knew what is in sight.
      if (isFirst) simulation.seek(0);
    },
    update(seconds): void {
      for (const each of [view, settling]) each.update(seconds);
    },
    step(): void {
      for (const each of [view, settling]) each.simulation.step();
    },
    restart(): void {
      for (const each of [view, settling]) each.simulation.seek(0);
    },
  } satisfies Scene & Record<'simulation' | 'settling', unknown>;
  return scene;
}

export const blizzard: SceneInfo = {
  id: 'blizzard',
  title: 'Night blizzard',
  group: 'Showcase',
  summary:
    'Four depths of snow and bursts of stars, each layer drawn in a single call. Every slider acts on the particles in flight.',
  hint: 'Tap the sky for a burst. Drag Count up to a million.',
  start,
};
