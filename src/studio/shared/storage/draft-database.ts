import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { type DraftRecord, includes, nameOf, newToken, type Pictures, type StoredDraft } from './draft-record.ts';

/** Milliseconds. Safari sometimes never answers, and the studio must start all the same. */
const PATIENCE = 10_000;
const STORES: ['drafts', 'pictures'] = ['drafts', 'pictures'];

/** Both stores are by the draft's id. */
interface Schema extends DBSchema {
  drafts: { key: string; value: DraftRecord };
  pictures: { key: string; value: Pictures };
}

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;

/** The drafts in IndexedDB. Each method is one transaction, and rejects if the browser refuses it. */
export class DraftDatabase {
  private connection: Promise<IDBPDatabase<Schema>> | undefined;
  private readonly onLost: () => void;

  /** `onLost` is called when the browser takes the database away, as it does when the site's data is cleared. */
  constructor(onLost: () => void) {
    this.onLost = onLost;
  }

  records(): Promise<DraftRecord[]> {
    return this.transact('readonly', (transaction) => transaction.objectStore('drafts').getAll());
  }

  record(id: string): Promise<DraftRecord | undefined> {
    return this.transact('readonly', (transaction) => transaction.objectStore('drafts').get(id));
  }

  read(id: string): Promise<StoredDraft | undefined> {
    return this.transact('readonly', (transaction) => readFrom(transaction, id));
  }

  /** Resolves to what was there. */
  remove(id: string): Promise<StoredDraft | undefined> {
    return this.transact('readwrite', async (transaction) => {
      const removed = await readFrom(transaction, id);
      for (const store of STORES) await transaction.objectStore(store).delete(id);
      return removed;
    });
  }

  /**
   * Stores a draft, and resolves to the record that holds it. It never writes over what its writer has not seen: it
   * becomes a copy instead. Storing the same revision again does nothing, so any tab may finish another's save.
   */
  store({ record, pictures }: StoredDraft): Promise<DraftRecord> {
    return this.transact('readwrite', async (transaction) => {
      const [records, allPictures] = [transaction.objectStore('drafts'), transaction.objectStore('pictures')];
      // The copy's id is the same whichever tab makes it.
      for (let id = record.id; ; id = id === record.writer ? newToken() : record.writer) {
        const there = await records.get(id);
        if (there && (includes(there, record) || includes(there.base, record))) return there;
        if (there && !includes(record, there) && !includes(record.base, there)) continue;
        const keepsName = there && nameOf(there) === nameOf(record);
        const copy = keepsName ? there.copy : freeCopyNumber(record, await records.getAll());
        const stored = { ...record, id, copy };
        if (there?.picturesId !== record.picturesId)
          await allPictures.put(pictures ?? (await allPictures.get(record.id)) ?? {}, id);
        await records.put(stored);
        return stored;
      }
    });
  }

  private async transact<Mode extends IDBTransactionMode, Result>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<Result>,
  ): Promise<Result> {
    // Strict, because the journal's copy goes as soon as this is done.
    const begin = async (): Promise<Transaction<Mode>> =>
      (await this.connect()).transaction(STORES, mode, { durability: 'strict' });
    const transaction = await begin().catch((error: unknown) => {
      this.connection = undefined;
      // Safari closes the connections of a page that has been in the background.
      if (error instanceof DOMException && error.name === 'InvalidStateError') return begin();
      throw error;
    });
    const [result] = await Promise.all([work(transaction), transaction.done]);
    return result;
  }

  private connect(): Promise<IDBPDatabase<Schema>> {
    this.connection ??= new Promise((resolve, reject) => {
      const opening = openDB<Schema>('flurry', 1, {
        upgrade(database): void {
          database.createObjectStore('drafts', { keyPath: 'id' });
          database.createObjectStore('pictures');
        },
        // A newer version of the site, in another tab, is waiting for this one to let go.
        blocking: () => void opening.then((database) => database.close()),
        terminated: this.onLost,
      });
      const timer = setTimeout(() => reject(new Error('The browser’s storage does not answer.')), PATIENCE);
      void opening.then(resolve, reject).finally(() => clearTimeout(timer));
    });
    return this.connection;
  }
}

async function readFrom(transaction: Transaction<IDBTransactionMode>, id: string): Promise<StoredDraft | undefined> {
  const record = await transaction.objectStore('drafts').get(id);
  return record && { record, pictures: await transaction.objectStore('pictures').get(id) };
}

function freeCopyNumber(record: DraftRecord, others: DraftRecord[]): number {
  const taken = new Set(others.filter((other) => nameOf(other) === nameOf(record)).map(({ copy }) => copy));
  let copy = 1;
  while (taken.has(copy)) copy++;
  return copy;
}
