// Where each match's taps wait. localStorage answers at once, but may reach the disk minutes later, so every
// change is copied to IndexedDB. docs/architecture.md gives the format. The pocket edition's rescue page uses this too.

import { onPhone } from "./remember.js";

const PREFIX = "outbox:";
const MOST_KNOWN = 1000;

const result = (request) =>
  new Promise((resolve, onerror) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror }));

/** A question from an earlier release has answers that would now be misread. Without it, the board asks afresh. */
function withoutOldQuestion(tap) {
  const isOld = tap.refused?.question?.answers && !("settles" in tap.refused.question);
  return isOld ? { ...tap, refused: { ...tap.refused, question: null, about: null } } : tap;
}

let opened;

async function onDisk(mode) {
  if (!opened) {
    const opening = indexedDB.open("cricket-companion taps", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("waiting");
    opened = result(opening);
  }
  return (await opened).transaction("waiting", mode, { durability: "strict" }).objectStore("waiting");
}

class Shelf {
  #taps = [];
  #known = []; // the keys of taps that wait or were dropped, which a stale localStorage must not bring back
  #copied; // undefined until the disk's copy has been read
  isKept = true; // false if storage is turned off

  constructor(match) {
    this.match = match;
  }

  /** Read afresh each time, since another tab may share the shelf. */
  get taps() {
    if (this.isKept) this.#taps = onPhone.get(PREFIX + this.match) ?? [];
    return this.#taps;
  }

  put(taps) {
    this.#taps = taps;
    this.isKept = onPhone.put(PREFIX + this.match, taps.length ? taps : null);
    if (this.#copied !== undefined && this.#copied !== JSON.stringify(taps)) this.#copy(taps);
  }

  /** Sending a saved tap again is harmless, so its key need not be kept. */
  putWithout(saved, change = (tap) => tap) {
    this.#known = this.#known.filter((key) => key !== saved.key);
    this.put(this.taps.filter(({ key }) => key !== saved.key).map(change));
  }

  restore({ taps, known } = { taps: [], known: [] }) {
    [this.#known, this.#copied] = [known, JSON.stringify(taps)];
    this.put([...taps, ...this.taps.filter(({ key }) => !known.includes(key))].map(withoutOldQuestion));
  }

  async #copy(taps) {
    this.#copied = JSON.stringify(taps);
    this.#known = [...new Set([...this.#known, ...taps.map(({ key }) => key)])].slice(-MOST_KNOWN);
    const record = { taps: JSON.parse(this.#copied), known: this.#known };
    try {
      const waiting = await onDisk("readwrite");
      if (record.known.length) waiting.put(record, this.match);
      else waiting.delete(this.match);
      waiting.transaction.commit(); // or leaving the page would call it off
    } catch (error) {
      opened = null; // the browser may have closed it
      console.warn(error);
    }
  }
}

const shelves = new Map();

export const shelfOf = (match) => shelves.get(match) ?? shelves.set(match, new Shelf(match)).get(match);

async function readDisk() {
  const waiting = await onDisk("readonly");
  const [matches, records] = await Promise.all([result(waiting.getAllKeys()), result(waiting.getAll())]);
  return new Map(matches.map((match, place) => [match, records[place]]));
}

async function restoreAll() {
  for (const name of onPhone.names()) if (name.startsWith(PREFIX)) shelfOf(name.slice(PREFIX.length));
  const patience = new Promise((resolve) => setTimeout(resolve, 2000)); // Safari may never answer
  const records = (await Promise.race([readDisk(), patience]).catch(console.warn)) ?? new Map();
  for (const match of new Set([...records.keys(), ...shelves.keys()])) shelfOf(match).restore(records.get(match));
}

/** Taps may be sent once this has resolved. */
export const restored = restoreAll();

/** The shelves with taps for the app at this path. Other apps under one host name share the storage. */
export const waitingUnder = (root) => [...shelves.values()].filter(({ taps }) => taps[0]?.path.startsWith(`${root}m/`));
