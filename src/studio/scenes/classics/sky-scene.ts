import type { EffectContainer } from '../../../pixi/effect-container.ts';
import type { Simulation } from '../../../sim/simulation.ts';
import type { Scene, Viewport } from '../../scene.ts';
import type { Backdrop } from '../art.ts';
import { fillStage } from './framing.ts';

/** A scene whose first layer is the classic one. */
export interface ClassicScene extends Scene {
  simulation: Simulation;
}

/** The live particles of every layer but the classic one. */
export const countLaterLayers = ({ frames }: Simulation): Record<string, number> =>
  Object.fromEntries(frames.slice(1).map(({ plan, count }) => [`in the ${plan.source.name}`, count]));

/** An effect that fills the stage, over a backdrop. It opens at `startTime`: paused at 0 there would be nothing to see. */
export function createSkyScene(
  view: EffectContainer,
  noun: Scene['noun'],
  backdrop: Backdrop,
  startTime: number,
  afterResize?: (viewport: Viewport) => void,
): ClassicScene {
  const { simulation } = view;
  let hasOpened = false;
  return {
    simulation,
    noun,
    get count(): number {
      return simulation.layers[0].count;
    },
    get others(): Record<string, number> {
      return countLaterLayers(simulation);
    },
    resize(viewport): void {
      backdrop.cover(viewport);
      fillStage(view, viewport);
      afterResize?.(viewport);
      if (!hasOpened) simulation.seek(startTime);
      hasOpened = true;
    },
    update: (seconds): void => view.update(seconds),
    step: (): void => simulation.step(),
    restart: (): void => simulation.seek(0),
  };
}
