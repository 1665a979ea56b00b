import { Container, WebGLRenderer } from 'pixi.js';
import { HEIGHT, WIDTH } from './scene.ts';

export async function createStage() {
  const renderer = new WebGLRenderer();
  await renderer.init({
    width: WIDTH,
    height: HEIGHT,
    background: 0,
    antialias: false,
    powerPreference: 'high-performance',
  });
  const stage = new Container();
  return { stage, gl: renderer.gl, draw: () => renderer.render(stage) };
}
