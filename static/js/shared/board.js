// Draw the board that the server sent.

import { announce } from "./events.js";
import { wakeIn } from "./steady.js";

const RESULT_WAKES = 1000; // milliseconds, so that a tap too many cannot leave a result

export const board = () => document.getElementById("board");
export const revision = () => Number(board().dataset.revision);
export const news = () => document.getElementById("news")?.textContent; // what another phone last did

// What a player has typed or opened is theirs, and a new board leaves it alone.
const isTheirs = (name, node) =>
  (name === "open" && node.matches("details")) || (name === "value" && node.matches("input[data-figure]"));

/**
 * False if the reply held no board. A slow reply never draws over a newer one: only a restored backup
 * makes a match go back, and then the reply is behind the revision at which it was `asked`.
 */
export function draw(reply, asked) {
  const fresh = reply.getElementById("board");
  if (!fresh) return false;
  const [before, now, terms] = [revision(), Number(fresh.dataset.revision), board().dataset.terms];
  if (now < before && now >= asked) return true;
  Idiomorph.morph(board(), document.adoptNode(fresh), {
    restoreFocus: false,
    callbacks: { beforeAttributeUpdated: (name, node) => !isTheirs(name, node) },
  });
  htmx.process(board());
  const result = document.getElementById("result");
  if (result && now !== before) wakeIn(RESULT_WAKES, result);
  announce("drawn", { before, theirs: now > before && Boolean(news()), restored: now < before });
  if (board().dataset.terms !== terms) location.reload(); // the names or rules, which the whole page shows
  return true;
}
