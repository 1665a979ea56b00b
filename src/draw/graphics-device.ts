/** The graphics device's name, as far as the browser tells it. */
export function deviceName(gl: WebGL2RenderingContext): string {
  // Chromium and Safari mask the plain name. Firefox gives it, and warns about the extension.
  const plain = String(gl.getParameter(gl.RENDERER));
  const unmasked = /webkit/i.test(plain) ? gl.getExtension('WEBGL_debug_renderer_info') : null;
  return unmasked ? String(gl.getParameter(unmasked.UNMASKED_RENDERER_WEBGL)) : plain;
}

export function isSoftware(name: string): boolean {
  return /swiftshader|llvmpipe|lavapipe|softpipe|software|basic render/i.test(name);
}
