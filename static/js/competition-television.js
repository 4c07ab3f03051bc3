// Nobody scrolls a television, so each panel's type is as large as lets all of it show.

import "./shared/awake.js";
import { on } from "./shared/events.js";
import { stayLive } from "./shared/live.js";

const SMALLEST = 10; // pixels
const SHRINK = 0.96;

const spills = (panel) => panel.scrollHeight > panel.clientHeight || panel.scrollWidth > panel.clientWidth;

function fit() {
  for (const panel of document.querySelectorAll("[data-fit]")) {
    panel.style.fontSize = "";
    let size = parseFloat(getComputedStyle(panel).fontSize);
    while (spills(panel) && size > SMALLEST) panel.style.fontSize = `${(size *= SHRINK)}px`;
  }
}

on("drawn", fit);
addEventListener("resize", fit);
document.fonts.ready.then(fit);
stayLive();
