// Keep the parts of cricket's screen that lie outside the board in step with it.

import "./cards.js";
import { board } from "../shared/board.js";
import { on } from "../shared/events.js";
import { say } from "../shared/notice.js";
import { innings } from "./outbox.js";
import { closePanel, openPanel } from "./panels.js";

const ledger = document.getElementById("ledger");
let inningsShown = innings();
let ledgerShown;

function showNames() {
  if (innings() !== inningsShown && openPanel()?.id === "declare") {
    closePanel(); // confirming now would declare for the other player
    say(`That innings has just ended. ${document.getElementById("say").textContent}`);
  }
  inningsShown = innings();
  if (!inningsShown) return;
  const { bowler, batter } = document.getElementById("ball").dataset;
  document.querySelectorAll(".dealt bdi, #declare bdi").forEach((place, number) => {
    const name = number ? batter : bowler;
    if (place.textContent !== name) place.textContent = name;
  });
}

/** A wide screen has room for the full ledger, fetched once an over. */
function showLedger() {
  const wanted = board().dataset.ledger;
  if (!ledger.offsetParent || wanted === ledgerShown) return;
  ledgerShown = wanted;
  htmx.process(ledger);
  htmx.trigger(ledger, "stale");
}

for (const refresh of [showNames, showLedger]) {
  on("drawn", refresh);
  refresh();
}
addEventListener("resize", showLedger);
