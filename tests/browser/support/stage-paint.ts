/**
 * Runs in a page before its scripts. The site draws in every frame, paused or not, and in software that is most of a
 * test's time. So the stage's canvas is painted only while `stagePixels` looks at it, and once with each program,
 * for WebGL to check. All the rest of a frame runs, and so does all drawing into textures.
 */
export function paintStageOnlyWhenWatched() {
  const { prototype } = WebGL2RenderingContext;
  const { bindFramebuffer, useProgram } = prototype;
  const [targets, programs, tried] = [new WeakMap(), new WeakMap(), new WeakSet()];
  prototype.bindFramebuffer = function (kind, framebuffer) {
    if (kind !== this.READ_FRAMEBUFFER) targets.set(this, framebuffer);
    bindFramebuffer.call(this, kind, framebuffer);
  };
  prototype.useProgram = function (program) {
    programs.set(this, program);
    useProgram.call(this, program);
  };
  const isUnseen = (gl) => !window.isStageWatched && !targets.get(gl) && gl.canvas.parentElement?.id === 'stage';

  const { clear } = prototype;
  prototype.clear = function (mask) {
    if (!isUnseen(this)) clear.call(this, mask);
  };
  for (const name of ['drawArrays', 'drawArraysInstanced', 'drawElements', 'drawElementsInstanced']) {
    const draw = prototype[name];
    prototype[name] = function (...args) {
      const program = programs.get(this);
      if (isUnseen(this) && tried.has(program)) return;
      if (program) tried.add(program);
      draw.apply(this, args);
    };
  }
}
