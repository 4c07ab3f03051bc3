// Ten Wickets' keypads. What is half typed on one outlives a reload.

import { board, news, revision } from "../shared/board.js";
import { on } from "../shared/events.js";
import { say } from "../shared/notice.js";
import { inTab } from "../shared/remember.js";
import { isEntry, PLAYERS, waiting } from "./outbox.js";
import { closePanel, noticedAtOpening, open, openPanel } from "./panels.js";

const DRAFT = `keypad:${document.body.dataset.match}:${PLAYERS[0]}`; // a change of seats ends it
const figureOf = (part) => part?.querySelector("[data-figure]");

function fill({ panel, fields }) {
  if (!figureOf(panel)) return;
  for (const input of figureOf(panel).form.querySelectorAll("input:not([type=hidden])")) {
    if (input.matches("[data-figure]")) Object.assign(input, { value: fields[input.name] ?? "", inputMode: "none" });
    else input.checked = input.value === (fields[input.name] ?? "0");
  }
  panel.querySelector(".keypad:empty")?.append(document.getElementById("digits").content.cloneNode(true));
}

/** The sum so far, and what the confirming key will do. The server adds up what is saved. */
function refresh() {
  const panel = openPanel();
  const input = figureOf(panel);
  if (!input) return inTab.put(DRAFT, null);
  const made = waiting().filter(({ fields }) => fields.dialog === panel.id).length;
  for (const words of panel.querySelectorAll("[data-nth]")) words.hidden = Number(words.dataset.nth) !== made;
  const cards = input.value.split("+").filter((card) => card.trim()).map(Number);
  const total = cards.reduce((sum, card) => sum + card, 0);
  const known = cards.length > 0 && Number.isInteger(total);
  input.form.querySelector("output").textContent = known && cards.length > 1 ? `= ${total}` : "";
  const key = input.form.querySelector("button[data-says]");
  const chosen = [...input.form.querySelectorAll("input[data-says]:checked")].filter((each) => each.offsetParent);
  const saying = input.form.querySelector("[data-nth][data-says]:not([hidden])") ?? key;
  const says = saying.dataset.says.replace(/#$/, total) + chosen.map((each) => each.dataset.says).join("");
  key.dataset.label = known ? says : key.dataset.plain;
  const whose = known && !document.body.matches(".waiting") && panel.querySelector(".whose bdi")?.textContent;
  key.textContent = key.dataset.label + (whose ? ` for ${whose}` : "");
  const fields = Object.fromEntries(new FormData(input.form));
  inTab.put(DRAFT, { id: panel.id, fields, noticed: noticedAtOpening(), revision: revision() });
}

function press(digit) {
  const input = figureOf(digit.form);
  input.value = digit.value ? (input.value + digit.value).replace(/^\+|(\+)\+$/, "$1") : input.value.slice(0, -1);
  input.scrollLeft = input.scrollWidth;
  refresh();
}

/** The other phone may have entered the very thing being typed here, so say so before it is sent. */
function warnOfNews() {
  if (news() && figureOf(openPanel())) say(`${news()}. If you were entering that, cancel.`, openPanel());
}

/** It opens with the tap and not with the reply, or the next figure would fall on the keys beneath. */
function openNext(tap) {
  if (!isEntry(tap) || openPanel() || waiting()[0]?.refused) return;
  const due = board().dataset.next.split(" ").filter(Boolean);
  for (const { fields } of waiting()) {
    if (fields.dialog === due[0]) due.shift();
    else if (fields.type === "take" && !document.querySelector(`#${fields.dialog} [data-ends-play]`)) due.push("deal");
  }
  open(due[0]);
}

const draft = inTab.get(DRAFT);

document.addEventListener("click", ({ target }) => target.closest(".keypad button") && press(target.closest("button")));
document.addEventListener("input", refresh);
on("opening", fill);
on("panel", () => {
  figureOf(openPanel())?.focus({ preventScroll: true }); // a tall panel opens at its heading
  refresh();
});
on("outbox", refresh);
on("drawn", ({ theirs }) => {
  if (theirs) warnOfNews();
  refresh();
});
on("tapped", (tap) => tap?.fields.dialog && openNext(tap));
on("saved", openNext);
on("asking", () => figureOf(openPanel())?.value === "" && closePanel()); // it would hide the question
// An entry begun since would go in the refused one's place, so it gives way, or at least is told.
on("refused", ({ fields, refused, label }, claim) => {
  const panel = open(fields.dialog, fields) ?? openPanel();
  if (!panel) return;
  say(panel.id === fields.dialog ? refused.why : `${refused.why} Not saved: ${label}.`, panel);
  claim();
});

if (openPanel()) open(openPanel().id);
else if (draft && open(draft.id, draft.fields, draft.noticed) && draft.revision !== revision()) warnOfNews();
