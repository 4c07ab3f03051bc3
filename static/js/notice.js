// Tell the player about taps that are waiting or were refused, and let them decide.

import { happenings, here } from "./board.js";
import * as outbox from "./outbox.js";

const notice = document.getElementById("notice");
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
let shown = "";

function show(text, keys = {}, patient = false) {
  if (text === shown) return; // or a key could be replaced between press and release
  shown = text;
  notice.hidden = !text;
  notice.classList.toggle("patient", patient);
  notice.querySelector("p").textContent = text;
  notice.querySelector(".keys").replaceChildren(
    ...Object.entries(keys).map(([textContent, onclick], place) =>
      make("button", { type: "button", className: place ? "key" : "key go", textContent, onclick }),
    ),
  );
}

export const say = (text) => show(text, { OK: () => show("") });

function offerChoices([tap, ...behind]) {
  const conflict = tap.refused.status === 409;
  const innings = document.querySelector("#ball [name=innings]")?.value;
  const moved = innings && tap.fields.innings && innings !== tap.fields.innings;
  let again = moved ? "Put in this innings" : "Try again";
  if (conflict && !moved) again = tap.path.endsWith("/entries") ? "Add mine too" : `${tap.label} as well`;
  const turn = tap.fields.player === "next" && document.querySelector(".turn bdi")?.textContent;
  if (conflict && turn) again += `, as ${turn}`;
  const keys = { [conflict ? "Drop mine" : "Drop it"]: () => outbox.drop(1) };
  if (!moved || outbox.mayMove(tap.fields)) keys[again] = () => outbox.insist(innings);
  if (behind.length) keys[`Drop all ${behind.length + 1}`] = () => outbox.drop(Infinity);
  const queue = behind.length ? ` Waiting behind it: ${labels(behind)}.` : "";
  show(`${tap.refused.why} Not saved: ${tap.label}.${queue}`, keys);
}

const labels = (taps) => taps.map(({ label }) => label).join(", ");
let aboutTaps = false;

happenings.addEventListener("outbox", ({ detail: { taps, late, delay, shelved } }) => {
  document.body.classList.toggle("waiting", taps.length > 0);
  const [first] = taps;
  const hadNews = aboutTaps;
  aboutTaps = true;
  if (first?.refused) {
    // A lone refusal seen at once needs no decision: what was typed comes back, with the reason.
    const atOnce = taps.length === 1 && first.refused.status === 422 && Date.now() - first.at < 3000;
    if (!atOnce) return offerChoices(taps);
    outbox.drop(1);
    aboutTaps = false;
    const unclaimed = happenings.dispatchEvent(new CustomEvent("refused", { detail: first, cancelable: true }));
    if (unclaimed) say(first.refused.why);
  } else if (late) {
    const count = taps.length === 1 ? "1 tap is" : `${taps.length} taps are`;
    const news = `${count} waiting on this phone: ${labels(taps)}.${shelved ? "" : " Do not close this page."}`;
    if (delay === "signed out") show(`This phone is signed out. ${news}`, { "Join again": () => (location = here) });
    else show(`${delay} ${news}`.trim(), {}, true);
  } else {
    aboutTaps = false;
    if (hadNews || first) show("");
  }
});
