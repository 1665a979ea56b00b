// Frames of the torch, whose one knob drives twelve parameters in four layers.
import { Container, WebGLRenderer } from 'pixi.js';
import { EffectContainer } from '../../../src/index.ts';
import { torch } from '../../../src/presets/gallery/torch.ts';
import { createStage, finishDrawing } from './pixi-stage.ts';
import { TICK_RATE } from './scene.ts';

const CHANGES = {
  none: () => {},
  setInput: (view, value) => view.setInput('power', value),
  setEffect: (view, value) => view.simulation.setEffect({ ...torch, inputs: { ...torch.inputs, power: { value } } }),
};

let scene;

/** The mean milliseconds of main thread in a frame that begins with this change. */
export async function timeInputFrames(change, frames) {
  scene ??= await createStage(WebGLRenderer, Container, 0.05);
  const view = scene.stage.addChild(new EffectContainer(torch, { autoUpdate: false }));
  await view.ready;
  let spent = 0;
  for (let frame = 0; frame < frames; frame++) {
    const began = performance.now();
    CHANGES[change](view, 0.8 + 0.2 * Math.sin(frame / 10));
    view.update(1 / TICK_RATE);
    scene.draw();
    spent += performance.now() - began;
    finishDrawing(scene.gl);
  }
  view.destroy();
  return spent / frames;
}
