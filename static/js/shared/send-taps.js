// Every page sends the taps that are waiting for other matches. One that is held or refused is left for its board.

import { ask, rest } from "./http.js";
import { make } from "./notice.js";
import { restored, waitingUnder } from "./tap-shelf.js";

const ROOT = new URL(".", document.querySelector("link[rel=manifest]").href).pathname;
const GONE = [404, 410]; // the match, so that no page lacks its taps
const BUSY = "dialog[open], form[aria-busy], :is(input, textarea, select):focus";
const gone = new Set();

export const boardOf = ({ taps }) => taps[0].path.replace(/\/\w+$/, "");

/** The shelves whose taps the book lacks. */
export const unsent = () => waitingUnder(ROOT).filter((shelf) => !gone.has(shelf));

/** A hotel's sign-in page also says 200, so only a board counts as saved. */
export async function post({ path, fields, key, adrift = false, taker = "", queued = false, seen, noticed = seen }, more = {}) {
  const body = new URLSearchParams({ ...fields, key, adrift, taker, queued, noticed, ...more });
  const { status, page } = await ask(path, { method: "POST", body }, 6000);
  return { status, page, isSaved: status === 200 && Boolean(page.getElementById("board")) };
}

function warn() {
  const links = unsent().map((shelf) => {
    const count = shelf.taps.length === 1 ? "1 tap is" : `${shelf.taps.length} taps are`;
    const textContent = `${count} still waiting on this phone, and not in the book yet. Open that match.`;
    return make("a", { className: "why", href: boardOf(shelf), textContent });
  });
  document.getElementById("unsent")?.replaceChildren(...links);
}

/** True if any was saved. */
async function sendAll(shelf) {
  const had = shelf.taps.length;
  while (shelf.taps[0] && !shelf.taps[0].refused) {
    const [tap] = shelf.taps;
    const { status, isSaved } = await post(tap);
    if (GONE.includes(status)) gone.add(shelf);
    if (isSaved) shelf.putWithout(tap);
    else if (status >= 400 && status < 500) break;
    else await rest(2000);
  }
  return shelf.taps.length < had;
}

async function sendOthers() {
  await restored;
  warn();
  const others = unsent().filter(({ match }) => match !== document.body.dataset.match);
  const isStale = (await Promise.all(others.map(sendAll))).includes(true);
  warn();
  if (!isStale || document.body.dataset.match) return;
  while (document.querySelector(BUSY)) await rest(500);
  location.reload();
}

document.addEventListener("page:drawn", warn);
sendOthers();
