// Counts the calls that reach WebGL, whichever library makes them.
const NAMES = ['drawArrays', 'drawElements', 'drawRangeElements', 'drawArraysInstanced', 'drawElementsInstanced'];

/** While they are `dropped`, a frame runs all its JavaScript and costs nothing to rasterise. */
export const drawCalls = { count: 0, dropped: false };

/** Call it once, before a library starts. It is never undone, since that would discard code compiled around it. */
export function watchDrawCalls() {
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of NAMES.filter((one) => one in prototype)) {
      const draw = prototype[name];
      prototype[name] = function (...args) {
        drawCalls.count++;
        if (!drawCalls.dropped) draw.apply(this, args);
      };
    }
  }
}
