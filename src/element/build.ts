/** What differs between the module and the self-contained script, whose build puts `standalone/build.ts` here. */
import type { importEffect } from '../formats/index.ts';

/** Whether Pixi is known to run without eval already. */
export const IS_EVAL_FREE: boolean = false;

export async function loadImporter(): Promise<typeof importEffect> {
  return (await import('../formats/index.ts')).importEffect;
}
