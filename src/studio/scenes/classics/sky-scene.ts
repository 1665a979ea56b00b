import type { EffectContainer } from '../../../pixi/effect-container.ts';
import type { Simulation } from '../../../sim/simulation.ts';
import type { Scene } from '../../scene.ts';
import type { Backdrop } from '../art.ts';
import { fillStage } from './framing.ts';

/** A scene whose first layer is the classic one. */
export interface ClassicScene extends Scene {
  simulation: Simulation;
}

/** An effect that fills the stage, over a backdrop. */
export function createSkyScene(view: EffectContainer, backdrop: Backdrop, afterResize?: () => void): ClassicScene {
  const { simulation } = view;
  return {
    simulation,
    get count(): number {
      return simulation.layers[0].count;
    },
    resize(viewport): void {
      backdrop.cover(viewport);
      fillStage(view, viewport);
      afterResize?.();
    },
    update: (seconds): void => view.update(seconds),
    step: (): void => simulation.step(),
    restart: (): void => simulation.seek(0),
  };
}
