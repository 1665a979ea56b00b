const PLAIN: Record<string, string | undefined> = { dark: '#0a0e1f', light: '#eef1f7' };
/** The checker and the picture are drawn over these. */
const NAMED: Record<string, string | undefined> = { ...PLAIN, checker: '#565b6b', image: PLAIN.dark };

/** The colour that a stage's canvas is cleared to. */
export const backgroundColor = (background: string): string => NAMED[background] ?? background;

/** A stage's background as a CSS colour. Undefined, for transparent, where it is none. */
export function cssBackground(background: string): string | undefined {
  if (Object.hasOwn(PLAIN, background)) return PLAIN[background];
  return /^#([\da-f]{3}){1,2}$/i.test(background) ? background : undefined;
}
