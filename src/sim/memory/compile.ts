/** Compiles WebAssembly from hex. Null where a CSP forbids that, or the engine lacks what the module uses. */
export function compileModule(hex: string): WebAssembly.Module | null {
  try {
    return new WebAssembly.Module(Uint8Array.from(hex.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16)));
  } catch {
    return null;
  }
}
