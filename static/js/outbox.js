// Taps wait here, in order and across reloads, until the server has saved them or the player drops them.

import { ask, draw, happenings, randomName, rest, revision, tab } from "./board.js";

const SHELF = `outbox:${document.body.dataset.match}`;
const REFUSED = [400, 404, 409, 410, 413, 422];
const PATIENCE = 600; // milliseconds before a tap counts as waiting

let taps = [];
let shelved = true;
let sending = false;
let delay = ""; // why the first tap has not gone

/** Read afresh each time, since another tab may share the shelf. */
export function waiting() {
  try {
    if (shelved) taps = JSON.parse(localStorage.getItem(SHELF)) ?? [];
  } catch {
    shelved = false;
  }
  return taps;
}

function keep(kept) {
  taps = kept;
  try {
    if (taps.length) localStorage.setItem(SHELF, JSON.stringify(taps));
    else localStorage.removeItem(SHELF);
  } catch {
    shelved = false;
  }
  report();
}

function report() {
  const late = waiting().length > 0 && (delay || Date.now() - taps[0].at >= PATIENCE);
  happenings.dispatchEvent(new CustomEvent("outbox", { detail: { taps, late, delay, shelved } }));
}

export function add(path, fields, label, seen = revision()) {
  keep([...waiting(), { path, fields, label, seen, key: `${tab}.${randomName()}`, at: Date.now() }]);
  setTimeout(report, PATIENCE + 20);
  send();
}

/** Undo needs no server for a tap that was refused, or has never left the phone. */
export function takeBack() {
  const last = waiting().at(-1);
  if (!last?.path.endsWith("/entries") || (taps.length < 2 && !last.refused)) return false;
  keep(taps.slice(0, -1));
  return true;
}

export function drop(count) {
  keep(waiting().slice(count));
  send();
}

/** In another innings, a declaration would be the other player's. */
export const mayMove = (fields) => "innings" in fields && fields.type !== "declare";

/** The player has seen the board as it stands, and wants the first tap all the same. */
export function insist(innings) {
  const renew = (fields) => (mayMove(fields) ? { ...fields, innings: innings ?? fields.innings } : fields);
  keep(waiting().map((tap) => ({ ...tap, seen: revision(), fields: renew(tap.fields), refused: undefined })));
  send();
}

const isUndo = (tap) => tap?.path.endsWith("/undo");

export async function send() {
  if (sending) return;
  sending = true;
  for (let tap; (tap = waiting()[0]) && !tap.refused; ) {
    const body = new URLSearchParams({ ...tap.fields, key: tap.key, seen: tap.seen });
    const { status, page } = await ask(tap.path, { method: "POST", body }, 6000);
    const why = page.querySelector(".why")?.textContent;
    // A hotel's sign-in page also says 200, so only a board counts as saved.
    const saved = draw(page, { mine: status === 200 }) && status === 200;
    delay = "";
    if (saved) {
      keep(waiting().filter(({ key }) => key !== tap.key));
      if (!taps.length) happenings.dispatchEvent(new CustomEvent("saved", { detail: tap }));
    } else if (REFUSED.includes(status) && why && !isUndo(tap) && waiting()[0]?.key === tap.key && isUndo(taps[1])) {
      keep(taps.slice(2)); // that Undo was for this tap, and sent alone it would take back another
    } else if (REFUSED.includes(status) && why) {
      keep(waiting().map((each) => (each.key === tap.key ? { ...each, refused: { status, why } } : each)));
    } else {
      delay = status === 403 ? "signed out" : (why ?? "No connection.");
      report();
      if (!status) happenings.dispatchEvent(new Event("doubt"));
      await rest(1000);
    }
  }
  sending = false;
  report();
}

addEventListener("storage", ({ key }) => key === SHELF && report());
addEventListener("beforeunload", (event) => !shelved && taps.length && event.preventDefault());
