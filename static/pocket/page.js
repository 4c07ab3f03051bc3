// What every page does in the pocket edition.

import "./keeping.js";
import "./passing-on.js";
import { reveal } from "./reveal.js";

const HEARTBEAT = 5000; // milliseconds; browsers stop a worker that hears nothing for 10 to 30 seconds
const SETTLED = 3000; // by when a launch no longer needs the whole processor
const { serviceWorker } = navigator;

/** A new edition takes over only once the old one falls quiet, which a live page would never let it do. */
async function wake() {
  if (!(await serviceWorker.ready).waiting) return serviceWorker.controller?.postMessage("awake");
  reveal("next", "ready");
  if (document.body.dataset.live) location.reload();
}

setInterval(wake, HEARTBEAT);
document.addEventListener("visibilitychange", wake);
document.addEventListener("page:drawn", wake);
wake();

// The browser would look for a new edition only once the worker had stopped. With no signal, this fails.
async function lookForNext() {
  const registration = await serviceWorker.ready;
  await registration.update();
  if (!registration.installing && !registration.waiting) serviceWorker.controller?.postMessage("none newer");
}

setTimeout(() => lookForNext().catch(() => {}), SETTLED);
serviceWorker.ready.then((registration) => {
  registration.onupdatefound = () => registration.installing?.addEventListener("statechange", wake);
  registration.onupdatefound();
});
// A board goes on drawing what the worker sends, so its scripts must be of the same edition.
serviceWorker.oncontrollerchange = () => (document.getElementById("board") ? location.reload() : wake());

serviceWorker.onmessage = ({ data: { download, edition, next, hasFailed } }) => {
  if (!edition) return;
  reveal("download", download);
  reveal("next", next?.state ?? "none");
  document.getElementById("edition")?.replaceChildren(`This is edition ${edition}.`);
  if (hasFailed) lookForNext().catch(() => {});
};
