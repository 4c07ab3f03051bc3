// Taps that the player dropped are kept, and can be put back from the notice or the menu.

import { news, revision } from "../shared/board.js";
import { on } from "../shared/events.js";
import { hush, tell } from "../shared/notice.js";
import { inTab } from "../shared/remember.js";
import { savedRedo } from "./keys.js";
import * as outbox from "./outbox.js";
import { closePanel } from "./panels.js";

const SHELF = `dropped:${document.body.dataset.match}`;
const inMenu = document.getElementById("put-back");
let dropped; // the `taps`, the revision on show when they went, and how many entries of `theirs` then stood

function keep(kept) {
  dropped = kept;
  inTab.put(SHELF, dropped);
  inMenu.parentNode.hidden = !dropped;
  inMenu.textContent = dropped ? `Put back what I dropped: ${outbox.labels(dropped.taps)}` : "";
}

/** Unless the player `isSure`, they are held or refused again, and can be answered differently. */
function putBack(isSure = false) {
  const { taps } = dropped;
  keep(null);
  closePanel();
  hush();
  const again = isSure ? outbox.insisted(taps) : taps.map((tap) => ({ ...tap, refused: undefined, isPutBack: true }));
  outbox.replace([...outbox.waiting(), ...again]);
  outbox.send();
}

/** Each player may have got rid of their own copy of one ball, trusting the other's to stand. */
const isGoneFromBoth = () => dropped.theirs === 0 && news() && savedRedo() && outbox.isEntry(dropped.taps[0]);

function tellOfDrop() {
  const labels = outbox.labels(dropped.taps);
  const ok = { words: "OK", action: hush };
  if (!isGoneFromBoth()) return tell("word", `Dropped: ${labels}.`, [ok, { words: "Put back", action: () => putBack() }]);
  const words = `${news()}, and this phone dropped ${labels}. Neither is in the score.`;
  return tell("word", words, [{ words: "Put mine back", action: () => putBack(true) }, ok]);
}

on("dropped", ({ taps, theirs }) => {
  const earlier = dropped?.revision === revision() ? dropped.taps : [];
  keep({ taps: [...earlier, ...taps].sort((one, other) => one.at - other.at), revision: revision(), theirs });
  tellOfDrop();
});
on("drawn", ({ before, theirs }) => {
  const isUndoneSince = theirs && savedRedo() && dropped?.revision === before;
  if (!isUndoneSince) return;
  keep({ ...dropped, revision: revision(), theirs: dropped.theirs - (revision() - before) });
  if (isGoneFromBoth()) tellOfDrop();
});
inMenu.addEventListener("click", () => putBack());
keep(inTab.get(SHELF));
