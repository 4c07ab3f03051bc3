// Tell the player about taps that are waiting or were refused, and let them decide.

import { board, news, revision } from "../shared/board.js";
import { announce, on } from "../shared/events.js";
import { hush, say, tell } from "../shared/notice.js";
import { savedUndo } from "./keys.js";
import * as outbox from "./outbox.js";
import * as unseen from "./unseen.js";

const AT_ONCE = 3000; // milliseconds
const { here } = document.body.dataset;
const LOST = {
  403: ["This phone is signed out. Join again to go on: its taps are kept.", [{ words: "Join again", href: here }]],
  404: ["This match has been deleted, or is not in a restored book.", [{ words: "See what to do", href: here }]],
  410: ["This match can no longer be scored.", [{ words: "See why", href: here }]],
};

const labels = (taps) => taps.map(({ label }) => label).join(" · ");
const hasMoved = ({ fields }) => fields.innings && outbox.innings() && fields.innings !== outbox.innings();
const mayGo = (tap) => (outbox.isUndo(tap) ? savedUndo() : !hasMoved(tap) || outbox.mayMove(tap));

/** Every key covers all the waiting taps, so one answer settles them. */
function askIfSame(taps) {
  const [first, ...behind] = taps;
  const keys = [{ words: "Drop mine", detail: labels(taps), action: () => outbox.insist(Infinity) }];
  if (mayGo(first)) {
    const detail = labels([{ label: whatItWouldDo(first) }, ...behind]);
    keys.push({ words: "Add mine too", detail, action: () => outbox.insist() });
  }
  const overlap = Math.max(1, first.refused.missed);
  if (overlap < taps.length) {
    keys.push({ words: "Add only", detail: labels(taps.slice(overlap)), action: () => outbox.insist(overlap) });
  }
  const question = outbox.isEntry(first) && first.refused.missed > 0 ? "Is that the same?" : "Do you still want it?";
  tell("question", `${first.refused.why} Not saved: ${labels(taps)}. ${question}`, keys);
}

/** Now that the match has moved on. */
function whatItWouldDo(tap) {
  const turn = tap.fields.player === "next" && document.querySelector(".turn bdi")?.textContent;
  if (outbox.isUndo(tap)) return `Undo ${savedUndo()}`;
  if (hasMoved(tap)) return `in this innings: ${tap.label}`;
  return turn ? `as ${turn}: ${tap.label}` : tap.label;
}

function askAboutRefusal(taps) {
  const [tap, ...behind] = taps;
  const queue = behind.length ? ` Waiting behind it: ${labels(behind)}.` : "";
  if (tap.refused.changing) {
    const cancel = { words: "Cancel", action: () => outbox.change(false) };
    return tell("question", `Your next entry takes the place of ${tap.label}.${queue}`, [cancel]);
  }
  const keys = [];
  if (mayGo(tap) && (hasMoved(tap) || tap.refused.status !== 422)) {
    const words = hasMoved(tap) ? "Put in this innings" : "Try again";
    keys.push({ words, detail: labels(taps), action: () => outbox.insist() });
  } else if (outbox.isEntry(tap) && !hasMoved(tap) && board().dataset.status === "playing") {
    keys.push({ words: "Change it", detail: tap.label, action: () => enterAgain(tap) });
  }
  // Dropping one turn alone would hand each turn behind it to the other player.
  if (!behind.length || tap.fields.player !== "next") {
    keys.push({ words: "Drop it", detail: tap.label, action: () => outbox.drop(1) });
  }
  if (behind.length) keys.push({ words: `Drop all ${taps.length}`, action: () => outbox.drop(Infinity) });
  tell("question", `${tap.refused.why} Not saved: ${tap.label}.${queue}`, keys);
}

function enterAgain(tap) {
  outbox.change(true);
  announce("refused", tap);
}

/** A lone refusal seen at once needs no decision: what was typed comes back, with the reason. */
function handBack(tap) {
  outbox.drop(1);
  if (announce("refused", tap)) say(`${tap.refused.why} Not saved: ${tap.label}.`);
}

function waitingWords({ taps, delay, shelved }) {
  const count = taps.length === 1 ? "1 tap is" : `${taps.length} taps are`;
  return `${delay} ${count} waiting on this phone: ${labels(taps)}.${shelved ? "" : " Do not close this page."}`;
}

/** These keys are no taps for the server to hold, but another phone may just have put them under the thumb. */
function askIfMeant(event) {
  const key = event.target.closest(":is(#result, .before) :is(a, button)");
  if (!key || !news() || unseen.noticed() >= revision()) return;
  event.preventDefault();
  event.stopPropagation();
  const goOn = () => {
    unseen.takeIn();
    hush();
    key.click();
  };
  tell("word", `${news()}. That changed the keys. Did you mean “${key.innerText.split("\n")[0]}”?`, [
    { words: "No", action: hush },
    { words: "Yes", action: goOn },
  ]);
}

document.addEventListener("click", askIfMeant, true);
on("outbox", (state) => {
  const { taps, late } = state;
  const refused = taps[0]?.refused;
  document.body.classList.toggle("waiting", taps.length > 0);
  tell("waiting", late && !refused && waitingWords(state).trim());
  if (!refused) return tell("question", "");
  if (taps.length === 1 && refused.status === 422 && Date.now() - taps[0].at < AT_ONCE) return handBack(taps[0]);
  if (!refused.changing && refused.status !== 422) announce("asking");
  if (refused.status === 409) askIfSame(taps);
  else askAboutRefusal(taps);
});
on("tapped", hush);
on("link", (status) => tell("link", ...(LOST[status] ?? [""])));
on("drawn", ({ restored }) => restored && say("A backup was restored, so the score has gone back."));
