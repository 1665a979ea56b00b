import type { Container } from 'pixi.js';
import { quote } from '../../../effect/messages.ts';
import type { Effect } from '../../../effect/schema/document.ts';
import { EffectContainer } from '../../../pixi/effect-container.ts';
import type { Simulation } from '../../../sim/simulation.ts';
import type { PathId } from '../paths.ts';

/** An effect on one path. */
export interface Drawing {
  view: Container;
  simulation: Simulation;
  ready: Promise<unknown>;
  /** Copies the particles into Pixi's objects, on the paths that have them. */
  handOver?(): void;
  /** A sentence for each way in which layers do not run as the path's name promises. */
  detours(): string[];
  destroy(): void;
}

/** `reasons` has an entry for each layer that is out of place. Layers with one reason share a sentence. */
function explain(effect: Effect, where: string, reasons: (string | undefined)[]): string[] {
  return [...new Set(reasons)].flatMap((reason) => {
    if (reason === undefined) return [];
    const names = effect.layers.flatMap(({ name }, index) =>
      reasons[index] === reason ? quote(name || index + 1) : [],
    );
    if (names.length === reasons.length) return `Every layer runs ${where}. ${reason}`;
    const who = names.length > 3 ? `${names.length} of ${reasons.length} layers` : names.join(', ');
    return `${who} ${names.length === 1 ? 'runs' : 'run'} ${where}. ${reason}`;
  });
}

export function engineDrawing(effect: Effect, path: PathId): Drawing {
  const backend = path === 'gpu' ? 'gpu' : 'cpu';
  const view = new EffectContainer(effect, { autoUpdate: false, backend, simd: path !== 'typescript' });
  const { simulation } = view;
  function detours(): string[] {
    if (path === 'gpu')
      return explain(
        effect,
        'on the CPU',
        view.backends.map((layer) => (layer.backend === 'gpu' ? undefined : layer.reason)),
      );
    const reasons = simulation.frames.map(({ store }) =>
      store.heap || path === 'typescript' ? undefined : 'This browser gave no WebAssembly SIMD, or no memory for it.',
    );
    return explain(effect, 'in TypeScript', reasons);
  }
  return { view, simulation, ready: view.ready, detours, destroy: () => view.destroy() };
}
