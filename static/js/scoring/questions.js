// Tell the player about taps that are waiting or were refused, and let them decide.

import { board, news, revision } from "../shared/board.js";
import { announce, on } from "../shared/events.js";
import { ask } from "../shared/http.js";
import { hush, say, tell } from "../shared/notice.js";
import * as outbox from "./outbox.js";
import * as unseen from "./unseen.js";

const AT_ONCE = 3000; // milliseconds
const { here } = document.body.dataset;
const LOST = {
  403: ["This phone is signed out. Join again to go on: its taps are kept.", [{ words: "Join again", href: here }]],
  404: ["This match has been deleted, or is not in a restored book.", [{ words: "See what to do", href: here }]],
  410: ["This match can no longer be scored.", [{ words: "See why", href: here }]],
};

const MOST_LISTED = 3; // of waiting taps, so that the list hides little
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

/** One of the server's answers to its question. */
async function settle({ drops, settles, placing }) {
  const taps = outbox.waiting();
  const [kept, dropped] = [taps.filter((_, place) => !drops.includes(place)), drops.map((place) => taps[place])];
  unseen.takeIn(settles);
  if (!placing) return decide(outbox.insisted(kept, taps[0].refused.revision), dropped);
  // They go on waiting with the correction's key: they count as saved once that is, and are held again until then.
  outbox.replace(kept.map((tap) => ({ ...tap, refused: undefined, placed: placing.key })), dropped);
  const url = new URL(placing.url, location);
  if (placing.needs_a_look) return location.assign(url);
  await ask(url.pathname, { method: "POST", body: url.searchParams }, 6000);
  outbox.send();
}

/** Every key covers all the waiting taps, so one answer settles them. */
function askIfSame({ why, question }) {
  const keys = question.answers.map((answer) => ({ ...answer, action: () => settle(answer) }));
  tell("question", `${why} ${question.words}`, keys);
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
  // Dropping one turn alone would hand each turn behind it to the other player.
  if (!behind.length || tap.fields.player !== "next") {
    keys.push({ words: "Drop it", detail: tap.label, action: () => drop(1) });
  }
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

function waitingWords({ taps, delay, shelved }) {
  const count = taps.length === 1 ? "1 tap is" : `${taps.length} taps are`;
  const latest = (taps.length > MOST_LISTED ? "… " : "") + labels(taps.slice(-MOST_LISTED));
  return `${delay} ${count} waiting on this phone: ${latest}.${shelved ? "" : " Do not close this page."}`;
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
  const refused = taps[0]?.refused && !outbox.lacksQuestion(taps[0]) && taps[0].refused;
  document.body.classList.toggle("waiting", taps.length > 0);
  tell("waiting", late && !refused && waitingWords(state).trim());
  if (!refused) return tell("question", "");
  if (taps.length === 1 && refused.status === 422 && Date.now() - taps[0].at < AT_ONCE) return handBack(taps[0]);
  if (!refused.changing) announce("asking");
  if (refused.status === 409) askIfSame(refused);
  else askAboutRefusal(taps);
});
on("tapped", hush);
on("link", (status) => tell("link", ...(LOST[status] ?? [""])));
on("drawn", ({ restored }) => restored && say("A backup was restored, so the score has gone back."));
