// A second copy of the taps that wait. localStorage answers at once, but may reach the disk minutes later.
// docs/architecture.md gives the format.

const MATCH = document.body.dataset.match;
const MOST_KNOWN = 1000;

const result = (request) =>
  new Promise((resolve, onerror) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror }));

async function store(mode) {
  const opening = indexedDB.open("cricket-companion taps", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("waiting");
  const database = await result(opening);
  const transaction = database.transaction("waiting", mode, { durability: "strict" });
  database.close(); // once the transaction is over
  return transaction.objectStore("waiting");
}

let known = []; // the keys of taps that have been copied, whether or not they still wait
let copied = "[]";
let writing;

/** Gives a function that brings localStorage's taps up to date. */
export function read() {
  const reading = store("readonly").then((waiting) => result(waiting.get(MATCH)));
  const patience = new Promise((resolve) => setTimeout(resolve, 2000)); // Safari may never answer
  writing = Promise.race([reading, patience]).catch(() => {});
  return writing.then((found = { taps: [], known }) => {
    [known, copied] = [found.known, JSON.stringify(found.taps)];
    return (taps) => [...found.taps, ...taps.filter(({ key }) => !known.includes(key))];
  });
}

/** A tap that is saved at once is not worth a write. */
export function copy(taps, areLate) {
  const now = JSON.stringify(taps);
  if (now === copied || (!areLate && copied === "[]")) return;
  copied = now;
  known = [...new Set([...known, ...taps.map(({ key }) => key)])].slice(-MOST_KNOWN);
  const record = { taps: JSON.parse(now), known };
  const write = async () => {
    const waiting = await store("readwrite");
    waiting.put(record, MATCH);
    waiting.transaction.commit(); // or leaving the page would call it off
  };
  writing = writing.then(write).catch(console.warn);
}
