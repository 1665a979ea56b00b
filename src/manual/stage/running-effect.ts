/** Finds the effect that an example's code has made, so that the studio gets that one and no copy. */
import type { Application, Container } from 'pixi.js';
import type { Effect } from '../../effect/schema/document.ts';
import type { FlurryEffectElement } from '../../element/index.ts';
import type { EffectContainer } from '../../index.ts';

/** The example's application, where it has one. */
let app: Application | undefined;

export function watchApplication(onStart: (started: Application) => void): void {
  // Pixi calls this for developer tools, which may have set it already.
  const tellTools = globalThis.__PIXI_APP_INIT__;
  globalThis.__PIXI_APP_INIT__ = (started, version) => {
    tellTools?.(started, version);
    app = started as Application;
    onStart(app);
  };
}

/** The topmost one, told by its shape: the class would bring Pixi to examples that have no use for it. */
function findView(container: Container): EffectContainer | undefined {
  if ('simulation' in container) return container as EffectContainer;
  return container.children.map(findView).findLast(Boolean);
}

export function runningEffect(): Effect | undefined {
  const view = document.querySelector<FlurryEffectElement>('flurry-effect') ?? (app && findView(app.stage));
  return view?.simulation?.effect;
}
