// Helpers for tests that draw one scene with every kind of renderer. They run in the harness.

export function addPictureHelpers() {
  const options = { width: 200, height: 200, preserveDrawingBuffer: true };
  /** A renderer of each kind, by name. */
  window.startRenderers = async (more = {}) => {
    const all = {
      webgl2: new PIXI.WebGLRenderer(),
      webgl1: new PIXI.WebGLRenderer(),
      canvas: new PIXI.CanvasRenderer(),
    };
    for (const [name, target] of Object.entries(all))
      await target.init({ ...options, ...more, preferWebGLVersion: name === 'webgl1' ? 1 : 2 });
    // The stock drawer's code comes on demand.
    const probe = show({ emit: { position: [100, 100], burst: 1 } });
    while (shoot(probe, 0, all.webgl1).lit().count === 0) await new Promise(requestAnimationFrame);
    probe.destroy();
    return all;
  };
  /** A canvas of this size, painted by a function of its context. */
  window.painted = (width, height, paint) => {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    paint(canvas.getContext('2d'));
    return canvas;
  };
  /** A picture that looks different when it is flipped or turned, and has detail in every pixel. */
  window.motif = (width, height) =>
    painted(width, height, (painter) => {
      for (let at = 0; at < width * height; at++) {
        const [x, y] = [at % width, Math.floor(at / width)];
        painter.fillStyle = `rgb(${60 + (195 * x) / width} ${60 + (195 * y) / height} ${(x + y) % 2 ? 255 : 0})`;
        painter.fillRect(x, y, 1, 1);
      }
    });
  /** A container whose particles stand at these places, oldest first. */
  window.standing = async (places, look, rest = {}, more = {}) => {
    const view = show({ emit: { burst: places.length }, life: 1, look }, rest, more);
    await view.ready;
    const { x, y } = view.simulation.layers[0];
    for (const [index, place] of places.entries()) [x[index], y[index]] = place;
    return view;
  };
}
