// The panels that rise over the keys. An open one has a place in the history, so that Back closes it.

import { announce } from "../shared/events.js";
import { say } from "../shared/notice.js";
import * as unseen from "./unseen.js";

export const openPanel = () => document.querySelector("dialog[open]");

let opened; // the revision that had been noticed when the open panel opened
let unwinding = false;

export const noticedAtOpening = () => opened;

export function open(id, fields = {}, noticed = unseen.noticed()) {
  const panel = document.getElementById(id);
  if (!panel?.showModal) return null;
  openPanel()?.close();
  say("", panel);
  opened = noticed;
  announce("opening", { panel, fields });
  panel.showModal();
  announce("panel");
  matchHistory();
  return panel;
}

export function closePanel() {
  openPanel()?.close();
  afterClosing();
}

function afterClosing() {
  if (openPanel()) return;
  opened = undefined;
  announce("panel");
  matchHistory();
}

function matchHistory() {
  const marked = Boolean(history.state?.panel);
  if (unwinding || marked === Boolean(openPanel())) return;
  unwinding = marked;
  if (marked) history.back();
  else history.pushState({ panel: true }, "");
}

function followHistory() {
  const byPlayer = !unwinding;
  unwinding = false;
  if (byPlayer) closePanel();
  else matchHistory();
}

function isOutside({ target, clientX, clientY }) {
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

document.addEventListener("click", (event) => {
  const { target } = event;
  const barred = target.closest("#undo[aria-disabled]");
  const opener = target.closest("[data-open]");
  if (barred) say("There is nothing to undo.", openPanel());
  else if (opener) open(opener.dataset.open, { prompt: opener.id });
  else if (target.closest("[data-close]") || (target.matches("dialog") && isOutside(event))) closePanel();
  else return;
  event.preventDefault();
});
document.addEventListener("close", afterClosing, true); // by Escape
addEventListener("popstate", followHistory);
addEventListener("pageshow", ({ persisted }) => (persisted ? followHistory() : matchHistory()));
