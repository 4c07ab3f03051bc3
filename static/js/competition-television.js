// Nobody scrolls a television, so each panel's type is as large as lets all of it show.

import "./shared/awake.js";
import { on } from "./shared/events.js";
import { stayLive } from "./shared/live.js";

const SMALLEST = 10; // pixels

const spills = (panel) => panel.scrollHeight > panel.clientHeight || panel.scrollWidth > panel.clientWidth;

/** By halving the range, since each try lays the panel out again and a television is slow. */
function fitPanel(panel) {
  panel.style.fontSize = "";
  if (!spills(panel)) return;
  let [fitting, spilling] = [SMALLEST, parseFloat(getComputedStyle(panel).fontSize)];
  while (spilling - fitting > 0.5) {
    const size = (fitting + spilling) / 2;
    panel.style.fontSize = `${size}px`;
    if (spills(panel)) spilling = size;
    else fitting = size;
  }
  panel.style.fontSize = `${fitting}px`;
}

const fit = () => document.querySelectorAll("[data-fit]").forEach(fitPanel);

on("drawn", fit);
addEventListener("resize", fit);
document.fonts.ready.then(fit);
stayLive();
