// Hand over the book with no help from Python, which may be what has failed.

import * as book from "./book.js";
import { handOver, key } from "./hand-over.js";
import { restored, waitingUnder } from "./tap-shelf.js";

const WAITING_TAPS = "\0\ncricket-companion waiting taps\n\0"; // they follow the database, as JSON

const part = (id) => document.getElementById(id);
const openTheApp = () => location.replace("./");

function offer(words, name, bytes, taps = []) {
  if (!bytes?.length) return;
  const place = document.createElement("section");
  const file = new File([bytes, taps.length ? WAITING_TAPS + JSON.stringify(taps) : ""], name, { type: "application/octet-stream" });
  part("copies").append(key("key", words, () => handOver(file, place)), place);
}

/** A signal may bring back what was lost, or a later edition that can start. */
async function mendWhenAble() {
  const { serviceWorker } = navigator;
  addEventListener("online", openTheApp);
  serviceWorker.addEventListener("controllerchange", openTheApp);
  const registration = await serviceWorker.ready;
  registration.onupdatefound = () => (part("next").textContent = "Trying a newer edition. Keep this page open.");
  const look = () => (registration.waiting ? openTheApp() : registration.update().catch(() => {}));
  setInterval(look, 5000);
  look();
}

const cause = new URLSearchParams(location.search).get("why");
const isDamaged = /companion\.db is damaged/.test(cause);
part("damaged").hidden = !isDamaged;
part("failed").hidden = !cause || isDamaged;
part("cause").textContent = cause;
part("set-aside").onclick = () =>
  book.setAside().then(openTheApp, ({ message }) => (part("found").textContent = message));
if (cause) mendWhenAble();

try {
  const { bytes } = await book.load();
  await restored;
  const taps = waitingUnder(new URL(".", location).pathname).flatMap((shelf) => shelf.taps);
  offer("Save the book to a file", "companion.db", bytes, taps);
  offer("Save the copy from before the last upgrade", "companion-before-upgrade.db", (await book.note("copy"))?.bytes);
  for (const old of (await book.note("aside")) ?? []) {
    offer(`Save the book set aside on ${new Date(old.at).toLocaleString()}`, "companion-set-aside.db", old.bytes);
  }
  part("found").textContent = bytes.length ? "Your book is on this phone." : "There is no book in this browser.";
} catch (error) {
  part("found").textContent = `The browser will not open its storage. Restart it and try again. ${error.message}`;
}
