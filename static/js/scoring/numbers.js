// Ten Wickets' panel of numbers: a grid that saves with one tap, or a keypad that adds up.
// The board carries each prompt, with its words and limits. What is half typed outlives a reload.

import { news, revision } from "../shared/board.js";
import { on } from "../shared/events.js";
import { say } from "../shared/notice.js";
import { inTab, onPhone } from "../shared/remember.js";
import { waiting } from "./outbox.js";
import { closePanel, noticedAtOpening, open, openPanel } from "./panels.js";

const DRAFT = `numbers:${document.body.dataset.match}`;
const panel = document.getElementById("numbers");
const part = (selector) => panel.querySelector(selector);
const [grid, input, save] = [part(".numbers"), part("[data-figure]"), part("#save")];
const numbers = [...grid.querySelectorAll("button")];

let asked; // the name of the open prompt
let onKeypad;

const promptCalled = (name) => JSON.parse(document.getElementById("prompts")?.textContent ?? "{}")[name];

/** While taps wait, the board's limits are not those that this entry will meet. */
const isSure = () => !waiting().length || Boolean(waiting()[0].refused?.changing);

const extrasFor = (prompt, number) => prompt.extras.filter(({ least }) => number >= least);
const needsExtra = (prompt, number) =>
  prompt.needs_extra || (number < prompt.least && extrasFor(prompt, number).length > 0);

function bar(key, why) {
  if (why) key.dataset.why = why;
  else delete key.dataset.why;
  key.ariaDisabled = why ? "true" : null;
}

function showGrid(prompt, sure) {
  for (const key of numbers) {
    const number = Number(key.value);
    const [isLow, isHigh] = [sure && number < prompt.least, number > prompt.most];
    key.name = prompt.figure;
    key.classList.toggle("dim", isLow || isHigh);
    key.classList.toggle("chosen", key.value === input.value);
    bar(key, isHigh ? prompt.too_high : isLow && !needsExtra(prompt, number) && prompt.too_low);
  }
  bar(part("[data-pad=more]"), prompt.too_high);
}

/** The server adds up what is saved. */
function showSum(prompt) {
  const cards = input.value.split("+").filter((card) => card.trim());
  const total = cards.length ? cards.reduce((sum, card) => sum + Number(card), 0) : NaN;
  part("output").textContent = cards.length > 1 && Number.isInteger(total) ? `= ${total}` : "";
  save.textContent = Number.isInteger(total) ? `Save ${prompt.label} ${total}` : "Save";
}

function showExtras(extras, sure) {
  panel.querySelectorAll(".last .extra").forEach((key, place) => {
    const { name = "", value = "", words = "", detail, why_not: why } = extras[place] ?? {};
    Object.assign(key, { name, value, hidden: !name, ariaKeyShortcuts: /^\D/.exec(words)?.[0] ?? null });
    key.querySelector("span").textContent = words;
    key.querySelector("small").textContent = sure ? detail : "";
    bar(key, sure && why);
  });
}

/** A waiting tap may have put another wicket there, which its key already names. */
const guessedTitle = ({ name }) => document.querySelector(`.bid[data-prompt=${asked}]`)?.ariaLabel.slice(name.length);

function show() {
  if (!panel.open) return inTab.put(DRAFT, null);
  const [prompt, sure, chosen] = [promptCalled(asked), isSure(), Number(input.value)];
  if (!prompt) return giveWay();
  const isAsking = !prompt.figure || (!onKeypad && chosen > 0 && needsExtra(prompt, chosen));
  const query = new URLSearchParams({ ...prompt.fields, dialog: panel.id, prompt: asked });
  for (const form of panel.querySelectorAll("form")) {
    form.setAttribute("action", `${form.getAttribute("action").split("?")[0]}?${query}`);
    form.dataset.label = prompt.label;
  }
  Object.assign(part("h2 bdi"), { textContent: prompt.name, className: `side${prompt.side}` });
  part("h2 span").textContent = (!sure && guessedTitle(prompt)) || prompt.title;
  part(".hint").textContent = isAsking ? prompt.ask : sure ? prompt.hint : "";
  Object.assign(input, { name: prompt.figure, disabled: !prompt.figure, required: true, inputMode: "none" });
  grid.hidden = onKeypad || !prompt.figure;
  part(".adding").hidden = !onKeypad;
  part("[data-pad=grid]").hidden = Boolean(prompt.fields.cards);
  part("[data-pad=keypad]").hidden = onKeypad || isAsking || Boolean(prompt.too_high);
  save.hidden = prompt.needs_extra || !(onKeypad || (isAsking && !sure));
  showGrid(prompt, sure);
  showSum(prompt);
  showExtras(onKeypad || !prompt.figure ? prompt.extras : isAsking ? extrasFor(prompt, chosen) : [], sure);
  const fields = { prompt: asked, [prompt.figure]: input.value, pad: onKeypad ? "keypad" : "" };
  return inTab.put(DRAFT, { fields, noticed: noticedAtOpening(), revision: revision() });
}

function giveWay() {
  closePanel();
  say(`${news() ?? "The match has moved on"}. Your entry was not made.`);
}

function begin(fields) {
  const prompt = promptCalled(fields.prompt);
  asked = fields.prompt;
  input.value = fields[prompt?.figure] ?? "";
  const isOffTheGrid = input.value && !numbers.some(({ value }) => value === input.value);
  onKeypad = Boolean(prompt?.figure && (prompt.fields.cards || fields.pad || isOffTheGrid || onPhone.get("keypad")));
}

function changePad(pad) {
  if (pad !== "more") onPhone.put("keypad", pad === "keypad");
  onKeypad = pad !== "grid";
  input.value = "";
  say("", panel);
  show();
  (onKeypad ? input : numbers[0]).focus({ preventScroll: true });
}

function pressDigit({ value }) {
  input.value = value ? (input.value + value).replace(/^\+|(\+)\+$/, "$1") : input.value.slice(0, -1);
  input.scrollLeft = input.scrollWidth;
  show();
}

/** Any other number is sent by its form. */
function holdForExtra(event, key) {
  if (!needsExtra(promptCalled(asked), Number(key.value))) return;
  event.preventDefault();
  input.value = key.value;
  say("", panel);
  show();
  if (event.detail === 0) part(".last .extra:not([aria-disabled])").focus();
}

/** The other phone may have entered the very thing being entered here, so say so before it is sent. */
function warnOfNews() {
  if (news() && panel.open) say(`${news()}. If you were entering that, cancel.`, panel);
}

panel.addEventListener("click", (event) => {
  const key = event.target.closest("a, button");
  if (!key || key.ariaDisabled) return;
  if (key.dataset.pad) {
    event.preventDefault();
    changePad(key.dataset.pad);
  } else if (key.matches(".keypad *")) pressDigit(key);
  else if (numbers.includes(key)) holdForExtra(event, key);
});
panel.addEventListener("keydown", ({ key }) => /^\d$/.test(key) && !onKeypad && !input.disabled && changePad("more"));
panel.addEventListener("input", show);

const draft = inTab.get(DRAFT);

on("opening", ({ panel: opening, fields }) => opening === panel && begin(fields));
on("panel", () => {
  show();
  if (panel.open && onKeypad) input.focus({ preventScroll: true });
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
  else if (promptCalled(fields.prompt)) say(refused.why, open(panel.id, fields));
  else return;
  claim();
});

// The server draws the panel open for a key that was tapped before this script ran.
if (panel.open) open(panel.id, Object.fromEntries(new URL(grid.action).searchParams));
else if (promptCalled(draft?.fields.prompt)) {
  open(panel.id, draft.fields, draft.noticed);
  if (draft.revision !== revision()) warnOfNews();
}
