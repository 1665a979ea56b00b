// All that a fragment of the manual may use without making it. `effect` is the last one that its page has shown.
import { Application, Container } from 'pixi.js';
import { EffectContainer, parseEffect } from 'pixi-flurry';

export const app = new Application();
await app.init({ width: 800, height: 600, resolution: 0.25 });
document.body.append(app.canvas);

export const effect = parseEffect(document.getElementById('effect')?.textContent);
export const view = app.stage.addChild(new EffectContainer(effect));
export const sim = view.simulation;
export const ship = app.stage.addChild(new Container({ x: 300, y: 200 }));
