// What every page does in the pocket edition.

import "./sharing.js";

const HEARTBEAT = 5000; // milliseconds; browsers stop a worker that hears nothing for 10 to 30 seconds
const SETTLED = 3000; // by when a launch no longer needs the whole processor
const { serviceWorker, storage } = navigator;

const wake = () => serviceWorker.controller?.postMessage("awake");
setInterval(wake, HEARTBEAT);
document.addEventListener("visibilitychange", wake);
wake();

// The browser would look for a new edition only once the worker had stopped. With no signal, this fails.
setTimeout(() => serviceWorker.ready.then((found) => found.update()).catch(() => {}), SETTLED);
// A board goes on drawing what the worker sends, so its scripts must be of the same edition.
serviceWorker.addEventListener("controllerchange", () => document.getElementById("board") && location.reload());

/** Of the parts marked data-NAME, show those with this value. */
function reveal(name, value) {
  for (const part of document.querySelectorAll(`[data-${name}]`)) part.hidden = part.dataset[name] !== value;
}

serviceWorker.onmessage = ({ data }) => {
  if ("isComplete" in data) reveal("download", data.isComplete ? "complete" : "partial");
};

async function askToKeepTheBook() {
  const isKept = await storage?.persist?.().catch(() => false);
  reveal("storage", isKept ? "granted" : "refused");
}

document.addEventListener("page:drawn", askToKeepTheBook);
askToKeepTheBook();
