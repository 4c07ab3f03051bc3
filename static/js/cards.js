// The card pad. What follows each two ranks comes from the server, so no rule lives here.

import { happenings, here, revision } from "./board.js";
import { say } from "./notice.js";
import * as outbox from "./outbox.js";
import { remembered, remember } from "./remember.js";

const pad = document.getElementById("cards");
const ball = () => document.getElementById("ball");
let dealt = []; // ranks in order, the bowler's first
let mixed = false; // the bowler's suits were asked about, and differ
let seen; // the revision on show at the first card

function step() {
  if (![2, 4].includes(dealt.length)) return "p";
  const ranks = [...pad.querySelectorAll(".ranks [value]")].map((key) => key.value);
  const [first, second] = dealt.slice(-2).map((rank) => ranks.indexOf(rank));
  const next = pad.dataset[dealt.length === 2 ? "bowler" : "batter"][first * ranks.length + second];
  return next === "a" && dealt.length === 2 && mixed ? "p" : next;
}

function finish(suit = "") {
  const fields = { type: "cards", innings: ball().elements.innings.value, bowler: dealt.slice(0, 2).join(" ") };
  if (dealt.length === 4) fields.batter = dealt.slice(2).join(" ") + suit;
  else fields.bowler += suit;
  outbox.add(`${here}/entries`, fields, `cards ${[fields.bowler, fields.batter].filter(Boolean).join(" and ")}`, seen);
  dealt = [];
}

function show() {
  if (dealt.length < 2) mixed = false;
  const asking = step() === "a";
  const hadFocus = pad.contains(document.activeElement);
  pad.querySelector(".ranks").hidden = asking;
  pad.querySelector(".suits").hidden = !asking;
  if (hadFocus && !document.activeElement.offsetParent) pad.querySelector(asking ? ".suits button" : ".ranks button").focus();
  pad.querySelectorAll(".dealt b").forEach((card, place) => {
    if (card.textContent !== (dealt[place] ?? "")) card.textContent = dealt[place] ?? "";
    card.className = place === dealt.length && !asking ? "next" : "";
  });
}

function showNames() {
  if (!ball()) return;
  const { bowler, batter } = ball().dataset;
  const declaring = document.querySelector("#declare[open]");
  if (declaring && declaring.querySelector("bdi").textContent !== batter) {
    declaring.close(); // confirming now would declare for the other player
    say(`That innings has just ended. ${document.getElementById("say").textContent}`);
  }
  const names = [...pad.querySelectorAll(".dealt bdi"), document.querySelector("#declare bdi")];
  [bowler, batter, batter].forEach((name, place) => names[place].textContent !== name && (names[place].textContent = name));
}

function press({ target }) {
  const key = target.closest("button");
  if (!key) return;
  if ("back" in key.dataset) {
    dealt.pop();
  } else if (key.dataset.suit === "mixed" && dealt.length === 2) {
    mixed = true;
  } else if (key.dataset.suit) {
    finish(key.dataset.suit === "same" ? " same" : "");
  } else {
    if (!dealt.length) seen = revision();
    dealt.push(key.value);
    if (step() === "d") finish();
  }
  show();
}

if (pad) {
  pad.addEventListener("click", press);
  document.body.classList.toggle("by-cards", remembered("by-cards"));
  document.addEventListener("click", ({ target }) => {
    if (target.closest("#way")) remember("by-cards", document.body.classList.toggle("by-cards"));
  });
  happenings.addEventListener("drawn", showNames);
  // Refused cards come back but for the last, which is where the pad can take up again.
  happenings.addEventListener("refused", ({ detail: { fields, seen: then } }) => {
    if (fields.type !== "cards" || dealt.length) return;
    dealt = `${fields.bowler} ${fields.batter ?? ""}`.split(" ").filter((rank) => rank && rank !== "same").slice(0, -1);
    [mixed, seen] = [true, then];
    show();
  });
  showNames();
  show();
}
