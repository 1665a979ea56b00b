/** One preset by its id, for a page that should not download the others. */
import { quote, suggest } from '../effect/messages.ts';
import type { Effect } from '../effect/schema/document.ts';

/** Each of these files is named for its preset's id, and exports nothing else. */
const FILES = import.meta.glob<Record<string, Effect>>([
  './{gallery,game}/*.ts',
  './blizzard.ts',
  '!**/{index,by-id,game-preset}.ts',
]);

/** A preset, or what to say of an id that has none. Rejects if a download fails. */
export async function loadPreset(id: string): Promise<Effect | string> {
  const file = Object.keys(FILES).find((path) => path.split('/').at(-1) === `${id}.ts`);
  if (file) return Object.values(await FILES[file]())[0];
  const { classicPresets } = await import('./classics.ts');
  const classics: Record<string, Effect> = classicPresets;
  if (Object.hasOwn(classics, id)) return classics[id];
  const ids = [...Object.keys(FILES).map((path) => path.replace(/.*\/|\.ts$/g, '')), ...Object.keys(classics)];
  return `preset: there is none named ${quote(id)}. ${suggest(id, ids)}`;
}
