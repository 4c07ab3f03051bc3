// Every form marked data-tap goes through the outbox, and Undo and Redo allow for what waits there.

import { announce, on } from "../shared/events.js";
import { hush, tell } from "../shared/notice.js";
import * as outbox from "./outbox.js";
import { closePanel, noticedAtOpening } from "./panels.js";

const LONG = 26; // letters, past which Undo is set smaller

const byId = (id) => document.getElementById(id);
const wordsOf = (key) => key.textContent.trim().replace(/\s+/g, " ");
let saved; // what Undo would take if nothing were waiting, the latest last; Redo's words; and how many steps each has

function readBoard() {
  const { dataset } = byId("undo");
  const undos = [...dataset.earlier.split("\n").reverse(), dataset.undoes];
  saved = { undos: undos.filter(Boolean), redo: byId("redo").getAttribute("aria-label"), steps: JSON.parse(dataset.steps) };
}

export const savedRedo = () => saved.redo;

/** What Undo and Redo would take once the waiting taps are in. */
function prospects() {
  const { undone, added, undos } = outbox.netEffect();
  const earlier = saved.undos.at(-1 - undone.length) ?? (undone.length < saved.steps[0] ? "an earlier entry" : "");
  const canRedoSaved = !outbox.waiting().some(outbox.isEntry) && added.length < saved.steps[1];
  const redo = undos.at(-1)?.label ?? (canRedoSaved ? (added.length ? "a later entry" : saved.redo) : undefined);
  return { undo: added.at(-1)?.label.replace(/^Redo /, "") ?? earlier, redo: redo?.replace(/^(Un|Re)do /, "") };
}

function showKeys(late) {
  const [{ undo, redo }, last] = [prospects(), outbox.waiting().at(-1)];
  const isHeldUndo = outbox.isUndo(outbox.withinReach());
  const unsaved = late && !outbox.isUndo(last) ? ", not saved" : "";
  const words = isHeldUndo ? "Cancel my Undo" : `Undo ${undo}${unsaved}`;
  if (byId("undo").textContent !== words) byId("undo").textContent = words;
  byId("undo").classList.toggle("long", words.length > LONG);
  document.body.classList.toggle("undoing", outbox.netEffect().undone.length > 0);
  byId("redo").disabled = !redo || isHeldUndo;
  if (redo) byId("redo").setAttribute("aria-label", `Redo ${redo}`);
  if (undo || outbox.withinReach()) byId("undo").removeAttribute("aria-disabled");
  else byId("undo").setAttribute("aria-disabled", "true");
}

function labelOf(key) {
  if (key.id === "undo") return `Undo ${prospects().undo}`;
  if (key.id === "redo") return `Redo ${prospects().redo}`;
  if (!key.form.dataset.label) return key.dataset.label ?? wordsOf(key);
  return `${key.form.dataset.label} ${key.form.querySelector("[data-figure]")?.value ?? wordsOf(key)}`;
}

function tap(form, key) {
  const url = new URL(key.getAttribute("formaction") ?? form.getAttribute("action"), location);
  const fields = Object.fromEntries([...url.searchParams, ...new FormData(form)]);
  if (key.name) fields[key.name] = key.value;
  const [noticed, label] = [noticedAtOpening(), labelOf(key)];
  closePanel();
  outbox.add(url.pathname, fields, label, noticed);
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter: key } = event;
  if (!form.matches("[data-tap]")) return;
  event.preventDefault();
  if (key.id === "undo" && outbox.withinReach()) {
    announce("tapped");
    outbox.takeBack();
  } else if (key.dataset.doubt) {
    const goOn = { words: `Score ${labelOf(key)}`, action: () => tap(form, key) };
    tell("word", key.dataset.doubt, [{ words: "Cancel", action: hush }, goOn]);
  } else tap(form, key);
});

let isLate = false;
on("outbox", ({ late }) => showKeys((isLate = late)));
on("drawn", () => {
  readBoard();
  showKeys(isLate);
});
readBoard();
