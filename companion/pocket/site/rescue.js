// Hand over the book with no help from Python, which may be what has failed.

import * as book from "./book.js";

const part = (id) => document.getElementById(id);

function offer(id, bytes) {
  if (!bytes?.length) return;
  part(id).href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  part(id).hidden = false;
}

const cause = new URLSearchParams(location.search).get("why");
part("why").hidden = !cause;
part("cause").textContent = cause;
// A later edition may be able to start.
navigator.serviceWorker?.getRegistration().then((found) => found?.update().catch(() => {}));

try {
  const { bytes } = await book.load();
  offer("book", bytes);
  offer("copy", (await book.copyBeforeUpgrade())?.bytes);
  part("found").textContent = bytes.length ? "Your book is on this phone." : "There is no book in this browser.";
} catch (error) {
  part("found").textContent = `The browser will not open its storage. Restart it and try again. ${error.message}`;
}
