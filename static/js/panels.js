// The panels that rise over the keys, and their keypads.

import { board, happenings } from "./board.js";
import { say } from "./notice.js";

const openPanel = () => document.querySelector("dialog[open]");
const figureOf = (form) => form?.querySelector("[data-figure]");
const tell = (panel, text) => (panel.querySelector(".why").textContent = text);

function open(id, fields = {}) {
  const panel = document.getElementById(id);
  if (!panel?.showModal) return null;
  openPanel()?.close();
  tell(panel, "");
  panel.overtaken = false;
  for (const input of panel.querySelectorAll("input:not([type=hidden])")) {
    if (input.matches("[data-figure]")) Object.assign(input, { value: fields[input.name] ?? "", inputMode: "none" });
    else if (input.form) input.checked = input.name in fields ? fields[input.name] === input.value : input.value === "0";
  }
  panel.querySelector(".keypad:empty")?.append(document.getElementById("digits").content.cloneNode(true));
  panel.showModal();
  figureOf(panel)?.focus();
  refresh();
  return panel;
}

/** The sum so far, and what the confirming key will do. The server adds up what is saved. */
function refresh() {
  const panel = openPanel();
  const input = figureOf(panel);
  if (!input) return;
  const cards = input.value.split("+").filter((card) => card.trim()).map(Number);
  const total = cards.reduce((sum, card) => sum + card, 0);
  const known = cards.length > 0 && Number.isInteger(total);
  input.form.querySelector("output").textContent = known && cards.length > 1 ? `= ${total}` : "";
  const key = input.form.querySelector("button[data-says]");
  const chosen = [...input.form.querySelectorAll("input[data-says]:checked")].filter((each) => each.offsetParent);
  const says = key.dataset.says.replace(/#$/, total) + chosen.map((each) => each.dataset.says).join("");
  key.dataset.label = known ? says : key.dataset.plain;
  const whose = known && !document.body.matches(".waiting") && panel.querySelector(".whose bdi")?.textContent;
  key.textContent = (panel.overtaken && !whose ? "Add mine too: " : "") + key.dataset.label + (whose ? ` for ${whose}` : "");
}

document.addEventListener("click", (event) => {
  const { target } = event;
  const barred = target.closest("[aria-disabled]");
  const opener = target.closest("[data-open]");
  const digit = target.closest(".keypad button");
  if (barred) {
    event.preventDefault();
    say(barred.dataset.why);
  } else if (opener) {
    event.preventDefault();
    open(opener.dataset.open);
  } else if (target.closest("[data-close]") || (target.matches("dialog") && isOutside(event))) {
    event.preventDefault();
    openPanel().close();
  } else if (digit) {
    const input = figureOf(digit.form);
    input.value = digit.value ? (input.value + digit.value).replace(/^\+|(\+)\+$/, "$1") : input.value.slice(0, -1);
    input.scrollLeft = input.scrollWidth;
    refresh();
  }
});

function isOutside({ target, clientX, clientY }) {
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

document.addEventListener("input", refresh);
happenings.addEventListener("outbox", refresh);

happenings.addEventListener("drawn", ({ detail: { newer, mine } }) => {
  const panel = openPanel();
  // The other phone may have entered the very thing being typed here, so say so before it is sent.
  if (newer && !mine && figureOf(panel)) {
    panel.overtaken = true;
    tell(panel, `Just in from another phone: ${document.getElementById("say").textContent} If you were entering that, cancel.`);
  }
  refresh();
});

happenings.addEventListener("saved", ({ detail: tap }) => {
  if (tap.path.endsWith("/entries") && board().dataset.next && !openPanel()) open(board().dataset.next);
});

happenings.addEventListener("refused", (event) => {
  const { fields, refused } = event.detail;
  const panel = fields.dialog && !openPanel() && open(fields.dialog, fields);
  if (!panel) return;
  tell(panel, refused.why);
  event.preventDefault();
});

export const closePanel = () => openPanel()?.close();

// The server draws a panel open for a link followed before this script ran.
if (openPanel()) {
  open(openPanel().id);
  history.replaceState(null, "", location.pathname);
}
