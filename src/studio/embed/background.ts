const NAMED: Record<string, string | undefined> = { dark: '#0a0e1f', light: '#eef1f7' };

/** A stage's background as a CSS colour. Undefined, for transparent, where it is none. */
export function cssBackground(background: string): string | undefined {
  if (Object.hasOwn(NAMED, background)) return NAMED[background];
  return /^#([\da-f]{3}){1,2}$/i.test(background) ? background : undefined;
}
