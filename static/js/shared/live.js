// Keep the board up to date, and say truly whether it is.

import { board, draw, revision } from "./board.js";
import { announce, on } from "./events.js";
import { ask, inPocket, rest, tab } from "./http.js";

const [LIVE, CONNECTING, OFFLINE] = inPocket ? ["Ready", "Starting", "Starting"] : ["Live", "Connecting", "Offline"];
const REFUSALS = { 403: "Signed out", 404: "Deleted", 410: "Broken" };

let words = CONNECTING;
let tapsWaiting = 0;

export const isLive = () => words === LIVE;

function showLink(now = words) {
  words = now;
  const link = document.getElementById("link");
  const behind = isLive() && tapsWaiting > 0;
  const shown = behind ? `${tapsWaiting} waiting` : words;
  if (link.textContent !== shown) link.textContent = shown;
  link.classList.toggle("live", isLive() && !behind);
  link.classList.toggle("down", behind || ![LIVE, CONNECTING, "Paused"].includes(words));
}

on("outbox", ({ taps, late }) => {
  tapsWaiting = late ? taps.length : 0;
  showLink();
});

function address(atOnce) {
  const { revision: after, stamp } = board().dataset;
  const query = new URLSearchParams({ ...(after && { after }), stamp, tab, ...(atOnce && { now: 1 }) });
  return `${document.body.dataset.live}?${query}`;
}

/** Ask for the next board, for as long as the page is in view. */
export async function stayLive() {
  let stopper;
  let trusted = false;
  const lookAgain = () => {
    trusted = false;
    stopper?.abort("look again");
  };
  document.addEventListener("visibilitychange", lookAgain);
  for (const name of ["online", "offline"]) addEventListener(name, lookAgain);
  addEventListener("pageshow", ({ persisted }) => persisted && lookAgain());
  addEventListener("pagehide", () => showLink(CONNECTING)); // Back may bring this page out of a cache
  on("doubt", lookAgain);
  for (;;) {
    if (document.hidden) {
      showLink("Paused");
      await rest(60000);
      continue;
    }
    stopper = new AbortController();
    const asked = revision();
    const { status, headers, page } = await ask(address(!trusted), {}, trusted ? 19000 : 5000, stopper);
    if (stopper.signal.reason === "look again") continue;
    const wasLive = isLive();
    trusted = status === 204 || (status === 200 && draw(page, asked));
    showLink(trusted ? LIVE : (REFUSALS[status] ?? OFFLINE));
    announce("link", status);
    if (trusted && !wasLive) announce("reachable");
    if (!trusted || headers.has("Retry-After")) await rest(status >= 400 ? 4000 : 1000);
  }
}
