// Ten Wickets' panel of numbers: a grid that saves with one tap, or a keypad that adds up.
// The key that opened it says what is asked, and gives the limits. What is half typed outlives a reload.

import { news, revision } from "../shared/board.js";
import { on } from "../shared/events.js";
import { make, say } from "../shared/notice.js";
import { inTab, onPhone } from "../shared/remember.js";
import "./guess-pad.js";
import * as outbox from "./outbox.js";
import { closePanel, noticedAtOpening, open, openPanel } from "./panels.js";

const DRAFT = `numbers:${document.body.dataset.match}`;
const LONGEST_NAME = 15; // letters that a key has room for
const byId = (id) => document.getElementById(id);
const panel = byId("numbers");
const part = (selector) => panel.querySelector(selector);
const all = (selector) => [...panel.querySelectorAll(selector)];
const [grid, input, action] = [part(".numbers"), part("[data-figure]"), part("form").getAttribute("action")];

// What the panel is about: its key's id, what is being asked, and the fields that the key had when it was tapped.
let asked;

/** A waiting Undo or Redo of a saved step may change any figure that is on show. */
function isUnsure() {
  const { undone, added } = outbox.netEffect();
  return undone.length > 0 || !added.every(outbox.isEntry);
}

/** Its own, and what was on show there, so that the server can tell if that has changed. */
function fieldsOf(key) {
  const [{ ask, now }, { slot, on }] = [key.dataset, key.closest("[data-on]")?.dataset ?? {}];
  const unsure = ask === "box" && isUnsure();
  const shown = Object.entries({ slot, on, unsure, was: ["box", "bid"].includes(ask) && now }).filter(([, value]) => value);
  return Object.fromEntries([...new URLSearchParams(key.value), ...shown]);
}

function showGrid(key, { field, most }) {
  // While taps wait, the board's limits are not those that this one will meet.
  const limits = outbox.waiting().length ? {} : { ...key.dataset, ...(field === "runs" && key.closest(".offer")?.dataset) };
  for (const cell of grid.querySelectorAll("[value]")) {
    const number = Number(cell.value);
    const isDashed = number < limits.minimum || number > most;
    cell.name = field;
    cell.classList.toggle("dashed", isDashed);
    cell.classList.toggle("corrects", !isDashed && number < limits.movesFrom);
    cell.classList.toggle("wins", number > 0 && number >= limits.wins);
    cell.classList.toggle("chosen", cell.value === key.dataset.now);
  }
  [part("[data-pad=keypad]").hidden, part(".numbers [value='0']").hidden] = [field !== "runs", field !== "card"];
}

function showOtherKeys(key) {
  const { player, slot, on: shown } = asked.fields;
  const other = JSON.parse(part(".last").dataset.names)[1 - player];
  for (const name of all(".last bdi")) name.textContent = other?.length > LONGEST_NAME ? "the other" : other;
  for (const each of all("[data-for=bid] .key")) each.hidden = !asked.fields.was;
  for (const each of all("[data-to-slot]")) {
    const offer = byId(`offer${each.value}`);
    const [batter, minimum] = [...(offer?.children ?? [])].map(({ textContent }) => textContent);
    each.replaceChildren(batter, " ", make("small", { textContent: minimum, ariaHidden: true }));
    each.hidden = each.value === slot || Boolean(offer?.closest(".empty"));
  }
  for (const each of all("[name=batter]")) each.classList.toggle("chosen", each.value === shown?.split(" ")[0]);
  part("[data-step=taken]").hidden = !byId("auction");
  part("[name=good_balls]").hidden = !key.querySelector("s");
}

/** A pinch hitter's taker chooses a column of the other player's sheet. */
function showSavings() {
  const columns = document.querySelectorAll(`.half:not(.${panel.className}) .penalties > *`);
  all("[data-for=take] small").forEach((saves, column) => {
    const box = columns[column]?.querySelector("span:not(.crossed)");
    saves.textContent = outbox.waiting().length ? "" : box ? `saves ${box.textContent}` : "full";
  });
}

function show() {
  if (!panel.open) return inTab.put(DRAFT, null);
  const key = byId(asked.id);
  if (!key) {
    closePanel();
    return say(`${news() ?? "The match has moved on"}. Your entry was not made.`);
  }
  const ask = part(`[data-for=${asked.ask}]`).dataset;
  const query = new URLSearchParams({ ...asked.fields, type: ask.type ?? asked.ask, prompt: asked.id });
  for (const form of all("form")) {
    form.setAttribute("action", `${action}&${query}`);
    form.dataset.label = `${key.ariaLabel}:`;
  }
  for (const keys of all("[data-for]")) keys.hidden = keys.dataset.for !== asked.ask;
  panel.className = /side\d/.exec(key.closest(".side0, .side1")?.className)?.[0] ?? "";
  part("h2").textContent = key.ariaLabel;
  part(".hint").textContent = ask.hint ?? key.closest("[data-hint]")?.dataset.hint ?? "";
  [grid.hidden, part(".adding").hidden] = [!ask.field || asked.onKeypad, !ask.field || !asked.onKeypad];
  input.name = ask.field;
  const cards = input.value.split("+").filter((card) => card.trim());
  const total = cards.reduce((sum, card) => sum + Number(card), 0); // the server adds up what is saved
  part("output").textContent = cards.length > 1 && Number.isInteger(total) ? `= ${total}` : "";
  showGrid(key, ask);
  showOtherKeys(key);
  if (asked.ask === "take") showSavings();
  return inTab.put(DRAFT, { asked, typed: input.value, noticed: noticedAtOpening(), revision: revision() });
}

const isOffTheGrid = (typed) => Boolean(typed) && !grid.querySelector(`[value="${CSS.escape(typed)}"]`);

function begin(id, typed = "") {
  const key = byId(id);
  const takesSums = ["wicket", "box", "bid"].includes(key.dataset.ask);
  asked = { id, ask: key.dataset.ask, fields: fieldsOf(key), isUnsure: isUnsure() };
  asked.onKeypad = isOffTheGrid(typed) || (takesSums && onPhone.get("keypad"));
  input.value = asked.onKeypad ? typed : "";
}

function changePad(onKeypad) {
  [asked.onKeypad, input.value] = [onKeypad, ""];
  show();
  (onKeypad ? input : grid.firstElementChild).focus({ preventScroll: true });
}

/** The other phone may have entered the very thing being entered here, so say so before it is sent. */
function warnOfNews() {
  if (news() && panel.open) say(`${news()}. If you were entering that, cancel.`, panel);
}

panel.addEventListener("click", (event) => {
  const key = event.target.closest("button");
  if (!key) return;
  if (key.dataset.pad) {
    onPhone.put("keypad", key.dataset.pad === "keypad");
    return changePad(key.dataset.pad === "keypad");
  }
  if (key.matches(".chosen") && !asked.isUnsure) {
    event.preventDefault(); // it is that already
    return closePanel();
  }
  if (key.matches(".keypad *")) {
    input.value = key.value ? (input.value + key.value).replace(/^\+|(\+)\+$/, "$1") : input.value.slice(0, -1);
    input.scrollLeft = input.scrollWidth;
  } else if (key.dataset.step) asked.ask = key.dataset.step;
  else return;
  show();
  if (key.dataset.step) part(".last > :not([hidden]) > :not([hidden])").focus();
});
panel.addEventListener("keydown", ({ key }) => /^\d$/.test(key) && !grid.hidden && changePad(true));
panel.addEventListener("input", show);
// Somebody who came to the keypad only for a high bid wants the grid again next time.
panel.addEventListener("submit", () => Number(input.value) && isOffTheGrid(input.value) && onPhone.put("keypad", false));

// Face to face, a message faces the player who tapped last.
document.addEventListener("click", ({ target }) => {
  const isFar = getComputedStyle(target).getPropertyValue("--place").trim() === "1";
  if (!target.closest("dialog, #notice")) byId("notice").toggleAttribute("data-far", isFar);
});

// Take saves at once, unless a pinch hitter's column is still to be chosen.
document.addEventListener("click", ({ target }) => {
  if (target.closest("#correcting")) document.body.classList.toggle("correcting");
  const key = target.closest(".take");
  if (!key) return;
  const [path, query] = action.split("?");
  const fields = { ...Object.fromEntries(new URLSearchParams(query)), ...fieldsOf(key), type: "take" };
  if (fields.on.startsWith("pinch-hitter")) open(panel.id, { prompt: key.id });
  else outbox.add(path, fields, key.ariaLabel);
});

on("opening", ({ panel: opening, fields }) => opening === panel && begin(fields.prompt, fields.runs));
on("panel", () => {
  show();
  if (panel.open && asked.onKeypad) input.focus({ preventScroll: true });
});
on("outbox", () => panel.open && show());
on("drawn", ({ theirs }) => {
  if (theirs) warnOfNews();
  if (panel.open) show();
});
on("asking", () => panel.open && !input.value && closePanel()); // it would hide the question
// An entry begun since stays, or its number would be saved as the refused one's.
on("refused", ({ fields, refused, label }, claim) => {
  if (openPanel()) say(`${refused.why} Not saved: ${label}.`, openPanel());
  else if (byId(fields.prompt)?.dataset.ask && !fields.was) say(refused.why, open(panel.id, fields));
  else return;
  claim();
});

const [draft, linked] = [inTab.get(DRAFT), byId(decodeURIComponent(location.hash.slice(1)))];
if (linked?.dataset.ask) {
  history.replaceState(null, "", location.pathname); // the scorecard's boxes lead here
  document.body.classList.add("correcting");
  open(panel.id, { prompt: linked.id });
} else if (byId(draft?.asked?.id)) {
  open(panel.id, { prompt: draft.asked.id }, draft.noticed);
  [asked, input.value] = [draft.asked, draft.typed];
  show();
  if (draft.revision !== revision()) warnOfNews();
}
