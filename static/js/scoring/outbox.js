// Taps wait here, in order and across reloads, until the server has saved them or the player drops them.

import { draw, revision } from "../shared/board.js";
import { announce, on } from "../shared/events.js";
import { ask, inPocket, NO_CONNECTION, randomName, rest, tab } from "../shared/http.js";
import { isLive } from "../shared/live.js";
import { onPhone } from "../shared/remember.js";
import { changedElsewhere } from "../shared/steady.js";
import * as unseen from "./unseen.js";

const SHELF = `outbox:${document.body.dataset.match}`;
const REFUSED = [400, 404, 409, 410, 413, 422];
const PATIENCE = 300; // milliseconds before a tap on a good link counts as waiting
export const PLAYERS = JSON.parse(document.body.dataset.players);

let taps = [];
let shelved = true;
let sending = false;
let delay = ""; // why the first tap has not gone

export const isEntry = (tap) => tap.path.endsWith("/entries");
export const isUndo = (tap) => Boolean(tap?.path.endsWith("/undo"));
export const innings = () => document.querySelector("#ball [name=innings]")?.value;

const declares = (tap) => tap.fields.type === "declare";

/** In another innings a declaration is the other player's, as only one tapped behind other taps may have been. */
export const mayMove = (tap) => "innings" in tap.fields && (tap.queued || !declares(tap));
const movedHere = (tap) => (mayMove(tap) && innings() ? { ...tap.fields, innings: innings() } : tap.fields);

/** A wicket stays with the player who took it, though the two have since changed seats. */
const seatOf = ({ taker }) => PLAYERS.includes(taker) && { player: PLAYERS.indexOf(taker) };

/** Read afresh each time, since another tab may share the shelf. */
export function waiting() {
  if (shelved) taps = onPhone.get(SHELF) ?? [];
  return taps;
}

function keep(kept) {
  taps = kept;
  shelved = onPhone.put(SHELF, taps.length ? taps : null);
  report();
}

function report() {
  const [first] = waiting();
  const late = Boolean(first && (delay || first.refused || !isLive() || Date.now() - first.at >= PATIENCE));
  announce("outbox", { taps, late, delay, shelved });
}

/** A tap joins the back of the queue, unless it mends the refused one at the front. */
function around(tap) {
  const [first, ...behind] = waiting();
  if (first?.refused?.status !== 422 || !isEntry(tap)) return [taps, []];
  const fillsTheTable = tap.fields.type === "deal" && first.fields.type !== "deal";
  if (fillsTheTable) return [[], [{ ...first, refused: undefined }, ...behind]];
  return first.refused.changing ? [[], behind] : [taps, []];
}

/** Whether the next entry takes the place of the refused one. */
export function change(changing) {
  const [first, ...behind] = waiting();
  keep([{ ...first, refused: { ...first.refused, changing } }, ...behind]);
}

/** `noticed` dates from the start of an act that takes several taps. */
export function add(path, fields, label, noticed = unseen.noticed()) {
  const tap = { path, fields, label, key: `${tab}.${randomName()}`, at: Date.now() };
  Object.assign(tap, { seen: revision(), noticed, gap: unseen.gap(), taker: PLAYERS[fields.player] });
  const [before, after] = around(tap);
  tap.queued = before.length > 0;
  // Behind an Undo, a Redo or a declaration, the board cannot say which innings a ball is for.
  tap.adrift = !declares(tap) && before.some((earlier) => earlier.adrift || declares(earlier) || !isEntry(earlier));
  keep([...before, tap, ...after]);
  announce("tapped", tap);
  setTimeout(report, PATIENCE + 20);
  send();
}

/** The tap that Undo can take with no server: one that was refused, or has never left the phone. */
export function withinReach() {
  const last = waiting().at(-1);
  return last && (last.refused || (taps.length > 1 && !isUndo(last))) ? last : null;
}

export const takeBack = () => keep(waiting().slice(0, -1));

export function drop(count) {
  keep(waiting().slice(count));
  send();
}

/** The player has seen the board as it stands, and wants all but the first `dropping` taps. */
export function insist(dropping = 0) {
  const settled = { seen: revision(), noticed: revision(), refused: undefined };
  unseen.takeIn();
  keep(waiting().slice(dropping).map((tap) => ({ ...tap, ...settled, fields: movedHere(tap) })));
  send();
}

function refuse(tap, refused) {
  const [first, second] = waiting();
  if (first?.key !== tap.key) return;
  // A held tap has seen only what was noticed, so that sending it again cannot save it unasked.
  const seen = refused.status === 409 ? Math.min(tap.seen, tap.noticed ?? Infinity) : tap.seen;
  if (!isUndo(tap) && isUndo(second)) keep(taps.slice(2)); // sent alone, that Undo would take back another
  else keep([{ ...first, refused, seen }, ...taps.slice(1)]);
}

async function post(tap) {
  const { key, seen, noticed = seen, gap = 0 } = tap;
  const body = new URLSearchParams({ ...(tap.adrift ? movedHere(tap) : tap.fields), ...seatOf(tap), key, seen });
  if (noticed < seen) Object.entries({ noticed, gap }).forEach((field) => body.append(...field));
  const asked = revision();
  const { status, headers, page } = await ask(tap.path, { method: "POST", body }, 6000);
  const why = page.querySelector(".why")?.textContent.trim();
  delay = "";
  // A hotel's sign-in page also says 200, so only a board counts as saved.
  if (draw(page, asked) && status === 200) {
    keep(waiting().filter((each) => each.key !== key));
    if (!taps.length) announce("saved", tap);
  } else if (REFUSED.includes(status) && why) {
    refuse(tap, { status, why, missed: Number(headers.get("Entries-Missed")), revision: revision() });
    if (status === 409) changedElsewhere();
  } else {
    delay = (status !== 403 && why) || (inPocket ? "Starting." : NO_CONNECTION);
    report();
    if (!status || status === 403) announce("doubt");
    await rest(1000);
  }
}

// A refusal holds only until the match moves on: then the tap may fit, or the question may differ.
const isDue = (tap) => tap && (!tap.refused || tap.refused.revision !== revision());

export async function send() {
  if (sending) return;
  sending = true;
  report();
  while (isDue(waiting()[0])) await post(taps[0]);
  sending = false;
  report();
}

on("drawn", () => isDue(waiting()[0]) && send());
addEventListener("storage", ({ key }) => key === SHELF && report());
addEventListener("pageshow", ({ persisted }) => persisted && send());
addEventListener("beforeunload", (event) => !shelved && taps.length && event.preventDefault());
