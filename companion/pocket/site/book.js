// The book as IndexedDB keeps it: one SQLite file, in blocks. docs/architecture.md gives the format.
// Every later edition must open it, so add to the format and never change it.

export const BLOCK = 16384;
// Sites under one name share their storage, so each has its path in the names.
export const SITE = `cricket-companion ${new URL(".", import.meta.url).pathname}`;
const EMPTY = { size: 0, revision: 0, edition: "" };

/** Another writer has saved since this one read the book. */
export class Overtaken extends Error {}

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let connection;

function connect() {
  const opening = indexedDB.open(SITE, 1);
  opening.onupgradeneeded = () => ["blocks", "notes"].forEach((name) => opening.result.createObjectStore(name));
  return result(opening).then((database) => {
    database.onversionchange = () => database.close();
    return database;
  });
}

/** All or nothing. It resolves once the browser has finished the transaction. */
async function transact(mode, durability, work) {
  const begin = async () => (await (connection ??= connect())).transaction(["blocks", "notes"], mode, { durability });
  // A browser may close the connection while the phone sleeps.
  const transaction = await begin().catch(() => ((connection = null), begin()));
  const ended = new Promise((resolve) => {
    transaction.oncomplete = () => resolve(null);
    transaction.onabort = () => resolve(transaction.error ?? new Error("The browser gave no reason."));
  });
  let outcome;
  try {
    outcome = await work(transaction.objectStore("blocks"), transaction.objectStore("notes"));
  } catch (error) {
    if (!transaction.error) transaction.abort();
    throw transaction.error ?? error;
  }
  const fault = await ended;
  if (fault) throw fault;
  return outcome;
}

const read = (work) => transact("readonly", "default", work);
const cover = async (notes) => (await result(notes.get("book"))) ?? EMPTY;

async function wholeFile(blocks, size) {
  const [numbers, contents] = await Promise.all([result(blocks.getAllKeys()), result(blocks.getAll())]);
  const bytes = new Uint8Array(size);
  numbers.forEach((number, place) => bytes.set(contents[place], number * BLOCK));
  return bytes;
}

export const load = () =>
  read(async (blocks, notes) => {
    const book = await cover(notes);
    return { ...book, bytes: await wholeFile(blocks, book.size) };
  });

/** Write the changed blocks to the disk. An edition's first save also keeps the book as it found it. */
export const save = (changed, book) =>
  transact("readwrite", "strict", async (blocks, notes) => {
    const before = await cover(notes);
    if (before.revision !== book.revision - 1) throw new Overtaken();
    if (before.size && before.edition !== book.edition) {
      notes.put({ edition: before.edition, at: Date.now(), bytes: await wholeFile(blocks, before.size) }, "copy");
    }
    if (book.size < before.size) blocks.delete(IDBKeyRange.lowerBound(Math.ceil(book.size / BLOCK)));
    for (const [number, bytes] of changed) blocks.put(bytes, number);
    notes.put(book, "book");
  });

export const note = (name) => read((_, notes) => result(notes.get(name)));
export const keepNote = (name, value) => transact("readwrite", "relaxed", (_, notes) => notes.put(value, name));

/** For a book that stops the app from starting. Nothing is thrown away. */
export const setAside = () =>
  transact("readwrite", "strict", async (blocks, notes) => {
    const [{ size, revision }, earlier = []] = await Promise.all([cover(notes), result(notes.get("aside"))]);
    if (size) notes.put([...earlier, { at: Date.now(), bytes: await wholeFile(blocks, size) }], "aside");
    blocks.clear();
    notes.put({ ...EMPTY, revision: revision + 1 }, "book");
    notes.delete("opening");
  });

/** The page for the next launch. It is `fresh` if nothing has been saved since it was drawn. */
export const opening = () =>
  read(async (_, notes) => {
    const [page, book] = await Promise.all([result(notes.get("opening")), cover(notes)]);
    return { match: "", ...page, fresh: page?.revision === book.revision };
  });
