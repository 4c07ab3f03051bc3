// The scoring screen: every form marked data-tap goes through the outbox.

import "./shared/steady.js";
import "./awake.js";
import "./cards.js";
import "./shortcuts.js";
import { happenings, stayLive } from "./board.js";
import * as outbox from "./outbox.js";
import { closePanel } from "./panels.js";

const undoKey = () => document.getElementById("undo");
let undoWords = undoKey().textContent;

document.addEventListener("submit", (event) => {
  const { target: form, submitter: key } = event;
  if (!form.matches("[data-tap]")) return;
  event.preventDefault();
  if (key?.id === "undo" && outbox.takeBack()) return;
  const url = new URL(key?.getAttribute("formaction") ?? form.getAttribute("action"), location);
  const { seen, once, ...fields } = Object.fromEntries([...url.searchParams, ...new FormData(form)]);
  if (key?.name) fields[key.name] = key.value;
  closePanel();
  outbox.add(url.pathname, fields, labelOf(key));
});

function labelOf(key) {
  if (key.id === "undo") return "Undo";
  return key.dataset.label ?? key.textContent.trim().replace(/\s+/g, " ");
}

// While taps wait the board is out of date: Undo is about the last of them, and no key is known to be barred.
function allowForWaiting() {
  const last = outbox.waiting().at(-1);
  for (const key of document.querySelectorAll("[data-why]")) {
    if (last) key.removeAttribute("aria-disabled");
    else key.setAttribute("aria-disabled", "true");
  }
  const words = !last ? undoWords : last.path.endsWith("/entries") ? `Undo ${last.label}` : "Undo";
  if (undoKey().textContent !== words) undoKey().textContent = words;
}
happenings.addEventListener("drawn", () => ((undoWords = undoKey().textContent), allowForWaiting()));
happenings.addEventListener("outbox", allowForWaiting);

// A wide screen has room for the full ledger, fetched once an over.
const ledger = document.getElementById("ledger");
let ledgerShown;
function refreshLedger() {
  const wanted = document.getElementById("board").dataset.ledger;
  if (!ledger?.offsetParent || wanted === ledgerShown) return;
  ledgerShown = wanted;
  htmx.process(ledger);
  htmx.trigger(ledger, "stale");
}
happenings.addEventListener("drawn", refreshLedger);
addEventListener("resize", refreshLedger);
refreshLedger();

document.addEventListener("touchstart", () => {}, { passive: true }); // without one, iOS shows no key as pressed
outbox.send();
stayLive();
