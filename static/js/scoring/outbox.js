// Taps wait here, in order and across reloads, until the server has saved them or the player drops them.

import { board, draw, revision } from "../shared/board.js";
import { announce, on } from "../shared/events.js";
import { inPocket, NO_CONNECTION, randomName, rest, tab } from "../shared/http.js";
import { isLive } from "../shared/live.js";
import { post } from "../shared/send-taps.js";
import { restored, shelfOf } from "../shared/tap-shelf.js";
import * as unseen from "./unseen.js";

const shelf = shelfOf(document.body.dataset.match);
const REFUSED = [400, 404, 409, 410, 413, 422];
const PATIENCE = 300; // milliseconds before a tap on a good link counts as waiting
export const PLAYERS = JSON.parse(document.body.dataset.players);

let sending = false;
let isRestored = false; // from the disk, after which taps may be sent
let delay = ""; // why the first tap has not gone

export const isEntry = (tap) => tap.path.endsWith("/entries");
export const isUndo = (tap) => Boolean(tap?.path.endsWith("/undo"));
export const labels = (some) => some.map(({ label }) => label).join(" · ");
export const innings = () => document.getElementById("ball")?.dataset.innings; // as the server has it

export const hasMoved = ({ fields }) => fields.innings && innings() && fields.innings !== innings();
const declares = (tap) => tap.fields.type === "declare";

/** In another innings a declaration is the other player's, as only one tapped behind other taps may have been. */
export const mayMove = (tap) => "innings" in tap.fields && (tap.queued || !declares(tap));
const movedHere = (tap) => (mayMove(tap) && innings() ? { ...tap.fields, innings: innings() } : tap.fields);

export const waiting = () => shelf.taps;

/**
 * What the waiting taps come to: the Undos that take saved steps (`undone`), the taps `added` after those, and the
 * `undos` that Redo would reverse. A Redo of what the server has undone counts as added, since only the server knows it.
 */
export function netEffect() {
  const net = { undone: [], added: [], undos: [] };
  for (const tap of waiting()) {
    if (isUndo(tap)) {
      if (!net.added.length) net.undone.push(tap);
      net.undos.push({ label: tap.label, took: net.added.pop() });
    } else if (isEntry(tap) || !net.undos.length) {
      net.added.push(tap);
      net.undos = [];
    } else {
      const { took } = net.undos.pop();
      if (took) net.added.push(took);
      else net.undone.pop();
    }
  }
  return net;
}

/** The waiting taps without those that cancel out. */
export function netTaps() {
  const { undone, added } = netEffect();
  return [...undone, ...added];
}

function keep(kept) {
  shelf.put(kept);
  report();
}

function report() {
  const taps = waiting();
  const [first] = taps;
  const late = Boolean(first && (delay || first.refused || !isLive() || Date.now() - first.at >= PATIENCE));
  announce("outbox", { taps, late, delay, shelved: shelf.isKept });
}

/** A tap joins the back of the queue, unless it mends the refused one at the front. */
function around(tap) {
  const [first, ...behind] = waiting();
  if (first?.refused?.status !== 422 || !isEntry(tap)) return [waiting(), []];
  const fillsTheTable = tap.fields.type === "deal" && first.fields.type !== "deal";
  if (fillsTheTable) return [[], [{ ...first, refused: undefined }, ...behind]];
  return first.refused.changing ? [[], behind] : [waiting(), []];
}

/** Whether the next entry takes the place of the refused one. */
export function change(changing) {
  const [first, ...behind] = waiting();
  keep([{ ...first, refused: { ...first.refused, changing } }, ...behind]);
}

/** `noticed` dates from the start of an act that takes several taps. */
export function add(path, fields, label, noticed = unseen.noticed()) {
  const tap = { path, fields, label, key: `${tab}.${randomName()}`, at: Date.now() };
  Object.assign(tap, { seen: revision(), noticed, taker: PLAYERS[fields.player] });
  const [before, after] = around(tap);
  tap.queued = before.length > 0;
  // Behind an Undo, a Redo or a declaration, the board cannot say which innings a ball is for.
  tap.adrift = !declares(tap) && before.some((earlier) => earlier.adrift || declares(earlier) || !isEntry(earlier));
  keep([...before, tap, ...after]);
  announce("tapped", tap);
  setTimeout(report, PATIENCE + 20);
  send();
}

/** The tap that Undo takes with no server, because it is refused or waits behind one that is. */
export function withinReach() {
  const last = waiting().at(-1);
  return waiting()[0]?.refused && (last.refused || !isUndo(last)) ? last : null;
}

/** What the player has decided should wait, and any taps that they `dropped` to get there. */
export function replace(kept, dropped = []) {
  const question = waiting()[0]?.refused?.question;
  keep(kept);
  if (dropped.length) announce("dropped", { taps: dropped, theirs: question?.standing });
}

export function takeBack() {
  const all = waiting();
  replace(all.slice(0, -1), all.slice(-1));
  send();
}

/** As the player wants them, having seen the board at that revision. If the first fits, none changes innings. */
export function insisted(some, seen = revision()) {
  const fieldsOf = (tap) => (hasMoved(some[0]) ? movedHere(tap) : tap.fields);
  const answered = { seen, noticed: seen, refused: undefined, isAnswered: true };
  return some.map((tap) => ({ ...tap, ...answered, fields: fieldsOf(tap) }));
}

/** Taps that cancel out go first, or dropping one would leave its Undo to take another. */
function refuse(tap, refused) {
  if (waiting()[0]?.key !== tap.key) return;
  const [first, ...behind] = netTaps();
  if (!first) return replace([], refused.status === 409 && isEntry(tap) ? [tap] : []);
  if (first.key !== tap.key) return keep([first, ...behind]);
  // A held tap keeps what it had noticed, so that sending it again cannot save it unasked.
  const taps = [{ ...first, refused, noticed: noticedBy(tap) }, ...behind];
  const names = (refused.about === keysOf(taps) && refused.question.labels) || [];
  keep(taps.map((each, place) => ({ ...each, label: names[place] ?? each.label })));
}

const keysOf = (some) => some.map(({ key }) => key).join();
const noticedBy = ({ seen, noticed = seen, refused, isPutBack }) =>
  refused || isPutBack ? noticed : Math.max(noticed, unseen.settled());
const described = (tap) => ({ ...tap, refused: undefined, moved: movedHere(tap) });

/** The taps behind a saved one follow straight on from its board. */
function forget(tap, page) {
  const seen = Number(page.getElementById("board").dataset.revision);
  if (!tap.isAnswered && !tap.queued) unseen.settle(tap.seen);
  shelf.putWithout(tap, (each) => ({ ...each, seen: page.getElementById("news") ? each.seen : seen }));
}

async function sendFirst() {
  const taps = waiting();
  const [tap, asked] = [taps[0], revision()];
  const listed = tap.refused?.status === 409 && { waiting: JSON.stringify(taps.map(described)) };
  const { status, page, isSaved } = await post({ ...tap, noticed: noticedBy(tap) }, listed);
  const why = page.querySelector(".why")?.textContent.trim();
  delay = "";
  if (isSaved) forget(tap, page);
  draw(page, asked);
  if (isSaved) {
    report();
    if (!waiting().length) announce("saved", tap);
  } else if (REFUSED.includes(status) && why) {
    const question = JSON.parse(page.getElementById("question")?.textContent ?? "null");
    refuse(tap, { status, why, question, about: question && keysOf(taps), revision: revision() });
  } else {
    delay = (status !== 403 && why) || (inPocket ? "Starting." : NO_CONNECTION);
    report();
    if (!status || status === 403) announce("doubt");
    await rest(1000);
  }
}

// A refusal holds only until the match moves on: then the tap may fit, or the question may differ.
const isDue = (tap) => tap && (!tap.refused || tap.refused.revision !== revision() || lacksQuestion(tap));

/** One question covers every waiting tap, so the server is asked for another when they change. */
export const lacksQuestion = ({ refused }) => refused.status === 409 && refused.about !== keysOf(waiting());

export async function send() {
  if (sending) return;
  if (!isRestored) return report();
  sending = true;
  report();
  while (isDue(waiting()[0])) await sendFirst();
  sending = false;
  report();
}

/** Its reply was lost, but a board that came another way has it. */
function forgetIfOnBoard() {
  const [first] = waiting();
  if (!first || first.key !== board().dataset.key) return;
  forget(first, document);
  queueMicrotask(report); // once every part of the page has read the new board
}

forgetIfOnBoard();
restored.then(() => {
  isRestored = true;
  forgetIfOnBoard();
  send();
});
on("drawn", forgetIfOnBoard);
on("drawn", () => isDue(waiting()[0]) && send());
addEventListener("storage", ({ key }) => key?.endsWith(shelf.match) && report());
addEventListener("pageshow", ({ persisted }) => persisted && send());
addEventListener("beforeunload", (event) => !shelf.isKept && waiting().length && event.preventDefault());
