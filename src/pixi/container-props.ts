/** The container's one-object form, which is Pixi's own convention and what `@pixi/react` calls. */
import { Container, type ContainerOptions } from 'pixi.js';
import type { EffectDocument } from '../effect/document.generated.ts';
import { FORMAT_VERSION } from '../effect/limits.ts';
import { isDictionary } from '../effect/read.ts';
import type { Simulation } from '../sim/simulation.ts';

type Props<Options> = Options &
  Omit<ContainerOptions, keyof Options> & {
    /** The document to run. */
    effect: EffectDocument;
  };

/** A union rather than overloads, with which a misspelt key would be reported as "no overload matches". */
export type ContainerArguments<Options> = [effect: EffectDocument | Props<Options>, options?: Options];

interface Arguments<Options> {
  effect: EffectDocument;
  options: Partial<Options>;
  /** What Pixi's constructor takes. Only the one-object form has it. */
  inherited?: ContainerOptions;
}

const SIDES = ['width', 'height'] as const;
/** Pixi's options that are not on its prototype. */
const INSTANCE_KEYS = ['children', 'parent', 'boundsArea'];

function isInherited(key: string): boolean {
  return (key in Container.prototype || INSTANCE_KEYS.includes(key)) && !SIDES.some((side) => side === key);
}

export function readArguments<Options extends { autoUpdate?: boolean }>(
  given: ContainerArguments<Options>,
): Arguments<Options> {
  // When a prop is removed, `@pixi/react` reads its default from an instance that it makes without arguments, and keeps.
  if ((given as unknown[]).length === 0)
    return { effect: { version: FORMAT_VERSION, layers: [] }, options: { autoUpdate: false } as Partial<Options> };
  const [first, options = {}] = given;
  if (!isDictionary(first) || !('effect' in first)) return { effect: first as EffectDocument, options };
  const props = { ...first, ...options } as Props<Options>;
  const inherited = Object.fromEntries(Object.entries(props).filter(([key]) => isInherited(key)));
  return { effect: props.effect, options: props, inherited };
}

/**
 * Makes `width` and `height` the world's, as the options of those names are. React assigns every prop after it has
 * passed it to the constructor, and Pixi's setters would scale the container to fit whatever is alive just then.
 */
export function sizeByWorld(view: { readonly simulation: Simulation }): void {
  for (const [axis, side] of SIDES.entries()) {
    Object.defineProperty(view, side, {
      configurable: true,
      get: () => view.simulation[side],
      set(length: number | undefined) {
        const { simulation } = view;
        const size = [simulation.width, simulation.height];
        size[axis] = length === undefined || length === 0 ? simulation.effect.size[axis] : length;
        simulation.resize(size[0], size[1]);
      },
    });
  }
}
