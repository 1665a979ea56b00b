/** What differs between the module and the self-contained script, whose build puts `standalone/build.ts` here. */
import type { openForeignFile } from './foreign-file.ts';

/** Whether Pixi is known to run without eval already. */
export const IS_EVAL_FREE: boolean = false;

export async function loadImporter(): Promise<typeof openForeignFile> {
  return (await import('./page-file.ts')).openPageFileFirst;
}
