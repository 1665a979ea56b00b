import type { Renderer, WebGLRenderer } from 'pixi.js';

export function isWebGl2(renderer: Renderer): renderer is WebGLRenderer {
  return 'gl' in renderer && renderer.context.webGLVersion === 2;
}
