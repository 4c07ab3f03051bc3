// Tell the player about taps that are waiting or were refused, and let them decide.

import { board } from "../shared/board.js";
import { announce, on } from "../shared/events.js";
import { inPocket, NO_CONNECTION } from "../shared/http.js";
import { hush, say, tell } from "../shared/notice.js";
import { wakeIn } from "../shared/steady.js";
import * as outbox from "./outbox.js";
import * as unseen from "./unseen.js";

const AT_ONCE = 3000; // milliseconds
const QUESTION_WAKES = 400;
const { here } = document.body.dataset;
const LOST = {
  403: ["This phone is signed out. Join again to go on: its taps are kept.", [{ words: "Join again", href: here }]],
  404: ["This match has been deleted, or is not in a restored book.", [{ words: "See what to do", href: here }]],
  410: ["This match can no longer be scored.", [{ words: "See why", href: here }]],
};

const MOVED = " If the laptop has a new address, scan its code and tap these in there.";
const { hasMoved, labels } = outbox;

function decide(kept, dropped) {
  outbox.replace(kept, dropped);
  outbox.send();
}

const drop = (count) => decide(outbox.waiting().slice(count), outbox.waiting().slice(0, count));

function insist() {
  unseen.takeIn();
  decide(outbox.insisted(outbox.waiting()));
}

/** Every key covers all the waiting taps, so one answer settles them. */
function askIfSame({ why, question, revision }) {
  const settle = ({ drops }) => {
    unseen.takeIn(question.settles);
    decide(outbox.insisted(outbox.waiting().slice(drops), revision), outbox.waiting().slice(0, drops));
  };
  const keys = question.answers.map((answer) => ({ ...answer, action: () => settle(answer) }));
  tell("question", `${why} ${question.words}`, keys);
}

/** The server cannot tell what happened, and offers each thing that may have. */
function askWhich([tap, ...behind]) {
  const choose = (fields) => decide([{ ...tap, fields: { ...tap.fields, ...fields }, refused: undefined }, ...behind]);
  const keys = tap.refused.question.options.map((each) => ({ ...each, likeliest: false, action: () => choose(each.fields) }));
  tell("question", tap.refused.why, [...keys, { words: "Cancel", action: () => decide(behind) }]);
}

function askAboutRefusal(taps) {
  const [tap, ...behind] = taps;
  const queue = behind.length ? ` Waiting behind it: ${labels(behind)}.` : "";
  if (tap.refused.changing) {
    const cancel = { words: "Cancel", action: () => outbox.change(false) };
    return tell("question", `Your next entry takes the place of ${tap.label}.${queue}`, [cancel]);
  }
  const keys = [];
  if (hasMoved(tap) ? outbox.mayMove(tap) : tap.refused.status !== 422) {
    const words = hasMoved(tap) ? "Put in this innings" : "Try again";
    keys.push({ words, detail: labels(taps), action: insist });
  } else if (outbox.isEntry(tap) && !hasMoved(tap) && board().dataset.status === "playing") {
    keys.push({ words: "Change it", detail: tap.label, action: () => enterAgain(tap) });
  }
  keys.push({ words: "Drop it", detail: tap.label, action: () => drop(1) });
  if (behind.length) keys.push({ words: `Drop all ${taps.length}`, action: () => drop(Infinity) });
  tell("question", `${tap.refused.why} Not saved: ${tap.label}.${queue}`, keys);
}

function enterAgain(tap) {
  outbox.change(true);
  announce("refused", tap);
}

/** A lone refusal seen at once needs no decision: what was typed comes back, with the reason. */
function handBack(tap) {
  outbox.replace([]);
  if (announce("refused", tap)) say(`${tap.refused.why} Not saved: ${tap.label}.`);
}

function waitingWords({ taps: all, delay, shelved }) {
  const net = outbox.netTaps();
  const taps = net.length ? net : all; // as they would be tapped in again
  const count = taps.length === 1 ? "1 tap is" : `${taps.length} taps are`;
  const advice = (delay === NO_CONNECTION && !inPocket ? MOVED : "") + (shelved ? "" : " Do not close this page.");
  return `${delay}${advice} ${count} waiting on this phone: ${labels(taps)}.`;
}

let asked; // the key of the tap that the question on show is about

on("outbox", (state) => {
  const { taps, late } = state;
  const refused = taps[0]?.refused && !outbox.lacksQuestion(taps[0]) && taps[0].refused;
  document.body.classList.toggle("waiting", taps.length > 0);
  document.body.classList.toggle("offline", Boolean(state.delay));
  tell("waiting", late && !refused && waitingWords(state).trim());
  const isNew = asked !== taps[0]?.key;
  asked = refused && taps[0].key;
  if (!refused) return tell("question", "");
  const isChoice = refused.question?.options;
  if (!isChoice && taps.length === 1 && refused.status === 422 && Date.now() - taps[0].at < AT_ONCE) return handBack(taps[0]);
  if (!refused.changing) announce("asking");
  if (refused.status === 409) askIfSame(refused);
  else if (isChoice) askWhich(taps);
  else askAboutRefusal(taps);
  if (isNew && !(isChoice && taps.length === 1)) wakeIn(QUESTION_WAKES, document.getElementById("notice"));
});
on("tapped", hush);
on("link", (status) => tell("link", ...(LOST[status] ?? [""])));
on("drawn", ({ restored }) => restored && say("A backup was restored, so the score has gone back."));
