// Nobody scrolls a television, so each panel's type is as large as lets all of it show.

import "./shared/awake.js";
import { on } from "./shared/events.js";
import { stayLive } from "./shared/live.js";

const SMALLEST = 5; // pixels
const EASY_TO_READ = 1 / 40; // of the screen's height

const isCut = (part) => part.scrollWidth > part.clientWidth;
const isTall = (part) => part.scrollHeight > part.clientHeight;
const spills = (panel) =>
  [panel, ...panel.querySelectorAll(".latest")].some(isTall) || [panel, ...panel.querySelectorAll(".tie bdi")].some(isCut);

/** By halving the range, since each try lays the panel out again and a television is slow. */
function shrink(panel, wrapping) {
  panel.classList.toggle("wrapping", wrapping);
  panel.style.fontSize = "";
  if (!spills(panel)) return Infinity;
  let [fitting, spilling] = [SMALLEST, parseFloat(getComputedStyle(panel).fontSize)];
  while (spilling - fitting > 0.5) {
    const size = (fitting + spilling) / 2;
    panel.style.fontSize = `${size}px`;
    if (spills(panel)) spilling = size;
    else fitting = size;
  }
  panel.style.fontSize = `${fitting}px`;
  return fitting;
}

/** No name is ever cut. One that would make all the type too small takes more lines. */
function fitPanel(panel) {
  if (shrink(panel, false) < innerHeight * EASY_TO_READ) shrink(panel, true);
}

const fit = () => document.querySelectorAll("[data-fit]").forEach(fitPanel);

on("drawn", fit);
addEventListener("resize", fit);
document.fonts.ready.then(fit);
stayLive();
