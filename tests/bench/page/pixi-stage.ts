import { HEIGHT, WIDTH } from './scene.ts';

/** It takes Pixi 8's classes from its caller, because the peers are installed with a copy of their own. */
export async function createStage(WebGLRenderer, Container, zoom = 1) {
  const renderer = new WebGLRenderer();
  await renderer.init({
    width: WIDTH,
    height: HEIGHT,
    resolution: zoom,
    background: 0,
    antialias: false,
    powerPreference: 'high-performance',
  });
  const stage = new Container();
  return { stage, gl: renderer.gl, draw: () => renderer.render(stage) };
}

/** Reading a pixel back waits until the picture is finished. */
export const finishDrawing = (gl) => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
