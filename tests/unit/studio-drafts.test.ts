import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { parseEffect } from '../../src/core.ts';
import {
  isBackup,
  joinBackup,
  readBackup,
  readBackupEntry,
  writeBackupEntry,
} from '../../src/studio/editor/files/backup.ts';
import { Draft } from '../../src/studio/shared/storage/draft.ts';
import { Drafts } from '../../src/studio/shared/storage/drafts.ts';

const stored = (name) => readFileSync(new URL(`../fixtures/stored/${name}`, import.meta.url));
const storedJson = (name) => JSON.parse(stored(name).toString());
const SAMPLE = parseEffect(stored('file-1.json').toString());
const STAGE = { background: '#203040', follow: true };
const PICTURED = { background: 'image', picture: SAMPLE.images.dot, follow: false };
const work = (name, images = SAMPLE.images) => ({ effect: { ...SAMPLE, name, images }, stage: STAGE });

/** What is in `localStorage`, and the characters that it has room for. */
let entries;
let room;
const storage = {
  get length() {
    return Object.keys(entries).length;
  },
  key: (index) => Object.keys(entries)[index],
  getItem: (key) => entries[key] ?? null,
  removeItem: (key) => delete entries[key],
  setItem(key, text) {
    if (text.length > room) throw new DOMException('', 'QuotaExceededError');
    entries[key] = text;
  },
};
const newTab = () => new Drafts(() => storage, { postMessage() {}, addEventListener() {} });
const namesIn = async (tab) => (await tab.list()).map(({ name }) => name).sort();
const refuse = (object, method, name) =>
  vi.spyOn(object, method).mockImplementation(() => {
    throw new DOMException('', name);
  });

async function start(tab, first) {
  const draft = new Draft(first);
  await tab.save(draft, first);
  return draft;
}

/** Saves from a tab that closes before the database hears of it. */
async function saveAndClose(tab, draft, last) {
  const hang = vi.spyOn(IDBDatabase.prototype, 'transaction').mockReturnValue(new Promise(() => {}));
  void tab.save(draft, last);
  await vi.waitUntil(() => hang.mock.calls.length > 0, { interval: 1 });
  hang.mockRestore();
}

function newBrowser() {
  [entries, room] = [{}, Infinity];
  globalThis.indexedDB = new IDBFactory();
}
beforeEach(newBrowser);
afterEach(() => vi.restoreAllMocks());

describe('what was stored still opens', () => {
  test('an autosave in localStorage, which moves to the database', async () => {
    entries = { ...storedJson('autosave-1.json'), other: '1' };
    const summary = { id: '1o0r6vv1ntk9uu', name: SAMPLE.name, savedAt: 1798178171647, isStored: true };
    expect(await newTab().list()).toEqual([summary]);
    expect(entries).toEqual({ other: '1' });
    expect(await newTab().read(summary.id)).toEqual({ effect: SAMPLE, stage: STAGE });
  });

  test('the database, and an edit that was left in the journal', async () => {
    const { name, version, stores, localStorage } = storedJson('autosave-2.json');
    const database = await openDB(name, version, {
      upgrade(empty) {
        for (const [store, { keyPath, rows }] of Object.entries(stores)) {
          const made = empty.createObjectStore(store, { keyPath });
          for (const [key, value] of rows) void made.put(value, keyPath ? undefined : key);
        }
      },
    });
    database.close();
    entries = localStorage;
    const tab = newTab();
    const drafts = await tab.list();
    expect(drafts.map((draft) => draft.name)).toEqual([`${SAMPLE.name} (copy 2)`, SAMPLE.name]);
    expect(await Promise.all(drafts.map(({ id }) => tab.read(id)))).toEqual([
      { effect: { ...SAMPLE, tickRate: 30 }, stage: PICTURED },
      { effect: SAMPLE, stage: STAGE },
    ]);
  });

  test('a download of all effects', async () => {
    const bytes = stored('all-effects-1.json');
    expect(await isBackup(new Blob([bytes]))).toBe(true);
    expect(readBackup(bytes).map((entry) => readBackupEntry(entry, Infinity))).toEqual([
      { effect: { ...SAMPLE, tickRate: 30 }, stage: PICTURED, savedAt: 1798178171900 },
      { effect: SAMPLE, stage: STAGE, savedAt: 1798178171647 },
    ]);
  });
});

describe('the move from localStorage', () => {
  const [[key, text]] = Object.entries(storedJson('autosave-1.json'));
  const id = key.split('.')[2];

  test('makes one draft when two tabs run it, and when it is cut off before the old entry goes', async () => {
    entries = { [key]: text };
    expect(await Promise.all([newTab(), newTab()].map(namesIn))).toEqual([[SAMPLE.name], [SAMPLE.name]]);
    const tab = newTab();
    await tab.save(await tab.open(id), work('edited'));
    entries = { [key]: text };
    expect(await namesIn(newTab())).toEqual(['edited']);
  });

  test.each([
    ['full', () => refuse(IDBObjectStore.prototype, 'put', 'QuotaExceededError')],
    ['blocked', () => refuse(indexedDB, 'open', 'SecurityError')],
  ])('leaves the draft where it is, to open and edit, while the database is %s', async (problem, breakDatabase) => {
    entries = { [key]: text };
    const broken = breakDatabase();
    const tab = newTab();
    const draft = await tab.open(id);
    expect([draft.work.effect, entries[key]]).toEqual([SAMPLE, text]);
    await tab.save(draft, work('edited'));
    expect([draft.problem, tab.isAtRisk]).toEqual([problem, true]);
    expect(await newTab().read(id)).toEqual(work('edited'));
    broken.mockRestore();
    expect([await namesIn(newTab()), await newTab().read(id), entries]).toEqual([['edited'], work('edited'), {}]);
  });

  test('stores no half of a draft', async () => {
    entries = { [key]: text };
    const { put } = IDBObjectStore.prototype;
    const cut = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...values) {
      const request = put.apply(this, values);
      if (this.name === 'drafts') this.transaction.abort();
      return request;
    });
    expect([await namesIn(newTab()), entries[key]]).toEqual([[SAMPLE.name], text]);
    cut.mockRestore();
    expect([(await newTab().read(id)).effect, entries]).toEqual([SAMPLE, {}]);
  });

  test('keeps what a tab with the old version writes afterwards', async () => {
    entries = { [key]: text };
    await newTab().list();
    entries[key] = JSON.stringify({ ...JSON.parse(text), revision: 'next' });
    expect(await namesIn(newTab())).toEqual([SAMPLE.name, `${SAMPLE.name} (copy 2)`]);
  });

  test('names a damaged or newer draft as such, and leaves it until it is deleted', async () => {
    const before = { 'flurry.draft.a': '{"vers', 'flurry.draft.b': '{"version":2}', 'flurry.journal.c': '[' };
    entries = { ...before };
    const tab = newTab();
    expect(await tab.list()).toHaveLength(3);
    await expect(tab.read('a')).rejects.toThrow('damaged');
    await expect(tab.read('b')).rejects.toThrow('newer version');
    const restore = await tab.delete('a');
    expect(await tab.list()).toHaveLength(2);
    await restore();
    expect(entries).toEqual(before);
  });
});

describe('saving', () => {
  const large = { dot: 'a'.repeat(100_000) };

  test('is at risk only while a large image is on its way, and later edits do not write it again', async () => {
    room = 10_000;
    const tab = newTab();
    const draft = new Draft(work('first', large));
    const saving = tab.save(draft, draft.work);
    expect(tab.isAtRisk).toBe(true);
    await saving;
    await saveAndClose(tab, draft, work('last', large));
    expect(tab.isAtRisk).toBe(false);
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');
    expect(await newTab().read(draft.id)).toEqual(work('last', large));
    expect(put.mock.contexts.map(({ name }) => name)).toEqual(['drafts']);
  });

  test('into a full database keeps the last good copy, holds the rest, and stores it when there is room', async () => {
    room = 0;
    const tab = newTab();
    const [old, draft] = [await start(tab, work('old')), await start(tab, work('small'))];
    const full = refuse(IDBObjectStore.prototype, 'put', 'QuotaExceededError');
    await tab.save(draft, work('large', large));
    expect([draft.problem, await tab.read(draft.id)]).toEqual(['full', work('large', large)]);
    expect(await namesIn(newTab())).toEqual(['old', 'small']);
    full.mockRestore();
    const restore = await tab.delete(old.id);
    expect([tab.isAtRisk, draft.problem, await namesIn(newTab())]).toEqual([false, undefined, ['large']]);
    await restore();
    expect(await newTab().read(old.id)).toEqual(work('old'));
  });

  test('goes on after the browser has closed the connection', async () => {
    const tab = newTab();
    const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
    const draft = await start(tab, work('first'));
    transaction.mock.contexts[0].close();
    await tab.save(draft, work('second'));
    expect([draft.problem, entries]).toEqual([undefined, {}]);
  });

  test('a database that never answers is given up on', async () => {
    vi.useFakeTimers();
    vi.spyOn(indexedDB, 'open').mockReturnValue(new IDBOpenDBRequest());
    const tab = newTab();
    const listing = tab.list();
    await vi.runAllTimersAsync();
    vi.useRealTimers();
    expect([await listing, tab.isUnreadable]).toEqual([[], true]);
  });
});

describe('two tabs on one draft', () => {
  test('hear of changes, and where both edit keep copies that can be told apart', async () => {
    const [first, second] = [newTab(), newTab()];
    const mine = await start(first, work('same'));
    const theirs = await second.open(mine.id);
    expect(await second.newsOf(theirs)).toBeUndefined();
    await first.save(mine, work('same', { dot: 'first.png' }));
    expect([await first.newsOf(mine), await second.newsOf(theirs)]).toEqual([undefined, 'changed']);
    await second.save(theirs, work('same'));
    await second.save(theirs, work('same'));
    expect(await namesIn(first)).toEqual(['same', 'same (copy 2)']);
    expect([await first.read(mine.id), await first.read(theirs.id)]).toEqual([mine.work, work('same')]);
    await second.delete(mine.id);
    expect(await first.newsOf(mine)).toBe('deleted');
  });

  test('never lose an edit that nobody has built on, however they take turns or close', async () => {
    const action = fc.tuple(fc.nat(1), fc.constantFrom('edit', 'race', 'reopen', 'close'), fc.boolean());
    await fc.assert(
      fc.asyncProperty(fc.array(action, { maxLength: 12 }), async (actions) => {
        newBrowser();
        const tabs = [newTab(), newTab()];
        const { id } = await start(tabs[0], work('0'));
        const held = await Promise.all(tabs.map((tab) => tab.open(id)));
        const latest = new Map([['0', work('0')]]);
        const racing = [];
        for (const [step, [at, kind, hasNewImage]] of actions.entries()) {
          const [tab, draft] = [tabs[at], held[at]];
          const { name, images } = draft.work.effect;
          const next = work(String(step + 1), hasNewImage ? { dot: `${step}.png` } : images);
          if (kind !== 'reopen') latest.set(next.effect.name, next).delete(name);
          if (kind === 'race') racing.push(tab.save(draft, next));
          if (kind === 'edit') await tab.save(draft, next);
          if (kind === 'close') {
            await Promise.all(racing);
            await saveAndClose(tab, draft, next);
            tabs[at] = newTab();
          }
          if (kind === 'close' || kind === 'reopen') held[at] = await tabs[at].open(draft.id);
        }
        await Promise.all(racing);
        const tab = newTab();
        const kept = await Promise.all((await tab.list()).map((draft) => tab.read(draft.id)));
        for (const each of latest.values()) expect(kept).toContainEqual(each);
      }),
      { numRuns: 40 },
    );
  });
});

describe('a download of all effects', () => {
  const all = ['a', 'b', 'c'].map((name, savedAt) => ({ ...work(name), savedAt }));
  const blobs = all.map(writeBackupEntry);
  const whole = joinBackup(blobs)[0].size;

  test.each([
    [1, { backupBytes: whole, backupEffects: 3 }],
    [2, { backupBytes: whole - 1, backupEffects: 3 }],
    [3, { backupBytes: whole, backupEffects: 1 }],
  ])('comes in %i files, each within %j', async (count, limits) => {
    const files = await Promise.all(
      joinBackup(blobs, limits).map(async (file) => Buffer.from(await file.arrayBuffer())),
    );
    expect(files.map(({ length }) => length <= limits.backupBytes)).toEqual(Array(count).fill(true));
    expect(files.flatMap(readBackup).map((entry) => readBackupEntry(entry, 9))).toEqual(all);
  });

  test('may be larger than one effect, and edited by hand', () => {
    const text = `\ufeff// mine${' '.repeat(17 * 1024 ** 2)}\r\n${stored('all-effects-1.json').toString()}`;
    expect(readBackup(Buffer.from(text, 'utf16le'))).toEqual(storedJson('all-effects-1.json').flurryEffects);
  });

  test('is not mistaken for an effect that speaks of one', async () => {
    expect(await isBackup(new Blob([JSON.stringify({ name: '"flurryEffects": [', layers: [] })]))).toBe(false);
  });

  test.each([
    ['{"version":2,"flurryEffects":[]}', 'newer version'],
    ['{"version":1,"flurryEffects":{}}', 'expected a list of effects'],
    ['{"version":1,"flurryEffects":[{"effect"', 'not valid JSON'],
    [JSON.stringify({ flurryEffects: Array(1001).fill(0) }), 'the limit is 1,000'],
  ])('refuses bad file %#', (text, cause) => {
    expect(() => readBackup(Buffer.from(text))).toThrow(cause);
  });
});
