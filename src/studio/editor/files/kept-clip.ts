/** The layer that was last copied, for this site's other tabs too. Reading the system's clipboard needs a permission. */
import { type IDBPDatabase, openDB } from 'idb';

const STORE = 'clips';
const KEY = 'layer';

/** Set while the browser's storage does not have it. */
let unstored: string | undefined;

async function inDatabase<Result>(use: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const database = await openDB('flurry-clipboard', 1, { upgrade: (fresh) => void fresh.createObjectStore(STORE) });
  return use(database).finally(() => database.close());
}

export function keepClip(text: string): void {
  unstored = text;
  inDatabase((database) => database.put(STORE, text, KEY)).then(
    () => {
      if (unstored === text) unstored = undefined;
    },
    // Storage is full or blocked, so only this tab has it.
    () => {},
  );
}

export async function keptClip(): Promise<string | undefined> {
  const kept: unknown = unstored ?? (await inDatabase((database) => database.get(STORE, KEY)).catch(() => undefined));
  return typeof kept === 'string' ? kept : undefined;
}
