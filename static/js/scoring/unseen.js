// What another phone did a moment ago has not been seen, even if it is on the screen.

import { revision } from "../shared/board.js";
import { on } from "../shared/events.js";
import { inTab } from "../shared/remember.js";

const UNSEEN = 3000; // milliseconds
const SHELF = `news:${document.body.dataset.match}`;
const SETTLED = `settled:${document.body.dataset.match}`;

let arrivals = inTab.get(SHELF) ?? []; // when each piece of news came, and the revision before it

function keep(kept) {
  arrivals = kept;
  inTab.put(SHELF, arrivals);
}

const fresh = () => arrivals.filter(({ at }) => Date.now() - at < UNSEEN);

/** The revision that the player has had time to take in. */
export const noticed = () => Math.max(fresh()[0]?.before ?? revision(), settled());

/** The revision up to which the other phone's changes are known not to be this one's too. */
export const settled = () => (inTab.get(SETTLED) <= revision() && inTab.get(SETTLED)) || 0;

export const settle = (upTo) => inTab.put(SETTLED, Math.max(upTo, settled()));

/** The player has answered a question. While they were reading it, any later news went unseen. */
export function takeIn(upTo = revision()) {
  inTab.put(SETTLED, upTo);
  keep(upTo < revision() ? [{ before: upTo, at: Date.now() }] : []);
}

on("drawn", ({ before, theirs, restored }) => {
  // Another phone's change may also come in the reply to this one's tap.
  if (theirs || revision() > before + 1) keep([...fresh(), { before, at: Date.now() }]);
  else if (restored) takeIn();
});
