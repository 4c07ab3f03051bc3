// What another phone did a moment ago has not been seen, even if it is on the screen.

import { revision } from "../shared/board.js";
import { on } from "../shared/events.js";
import { inTab } from "../shared/remember.js";

const UNSEEN = 3000; // milliseconds
const SHELF = `news:${document.body.dataset.match}`;

let arrivals = inTab.get(SHELF) ?? []; // when each piece of news came, and the revision before it

function keep(kept) {
  arrivals = kept;
  inTab.put(SHELF, arrivals);
}

const fresh = () => arrivals.filter(({ at }) => Date.now() - at < UNSEEN);

/** The revision that the player has had time to take in. */
export const noticed = () => fresh()[0]?.before ?? revision();

/** Milliseconds since the latest news. */
export const gap = () => Math.max(0, arrivals.length ? Date.now() - arrivals.at(-1).at : UNSEEN);

/** The player has answered a question about it. */
export const takeIn = () => keep([]);

on("drawn", ({ before, theirs, restored }) => {
  if (theirs) keep([...fresh(), { before, at: Date.now() }]);
  else if (restored) takeIn();
});
