// A wide screen has room for cricket's full ledger, fetched once an over.

import { board } from "../shared/board.js";
import { on } from "../shared/events.js";

const ledger = document.getElementById("ledger");
let shown;

export function showLedger() {
  const wanted = board().dataset.ledger;
  if (!ledger.offsetParent || wanted === shown) return;
  shown = wanted;
  htmx.process(ledger);
  htmx.trigger(ledger, "stale");
}

on("drawn", showLedger);
