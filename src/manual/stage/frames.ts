/** Takes over the page's animation frames, to pause whatever runs in it. Returns the switch. */
export function controlFrames(): (isPaused: boolean) => void {
  const request = requestAnimationFrame.bind(window);
  const cancel = cancelAnimationFrame.bind(window);
  let held: Map<number, FrameRequestCallback> | undefined;
  window.requestAnimationFrame = (callback) => {
    const id: number = request((time) => (held ? held.set(id, callback) : callback(time)));
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    held?.delete(id);
    cancel(id);
  };
  return (isPaused) => {
    if (isPaused) held ??= new Map();
    else {
      for (const callback of held?.values() ?? []) request(callback);
      held = undefined;
    }
  };
}
