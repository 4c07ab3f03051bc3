// The card pad. What follows each two ranks comes from the server, so no rule lives here.

import { news, revision } from "../shared/board.js";
import { on } from "../shared/events.js";
import { hush, say, tell } from "../shared/notice.js";
import { inTab, onPhone } from "../shared/remember.js";
import { changedMeaning } from "../shared/steady.js";
import * as guess from "./guess.js";
import * as outbox from "./outbox.js";
import { closePanel, openPanel } from "./panels.js";
import * as unseen from "./unseen.js";

const DRAFT = `cards:${document.body.dataset.match}`;
const pad = document.getElementById("cards");
const ranks = [...pad.querySelectorAll(".ranks [value]")].map((key) => key.value);

// The ball in hand: its ranks, the bowler's first; whether the bowler's suits were asked about, and differ;
// and how the match stood at its first card.
const newBall = () => ({ dealt: [], mixed: false, innings: guess.innings(), noticed: unseen.noticed() });
const draft = inTab.get(DRAFT);
let ball = draft?.revision === revision() ? draft : newBall();

/** The batter (p)lays, the ball is (d)one, or (a)sk about suits. */
function step() {
  const { dealt, mixed } = ball;
  if (![2, 4].includes(dealt.length)) return "p";
  const hand = dealt.length === 2 ? "bowler" : "batter";
  const [ifMixed, ifSame] = [false, true].map((same) => guess.outcomeOf(hand, ...dealt.slice(-2), same));
  if (ifMixed !== ifSame) return hand === "bowler" && mixed ? "p" : "a";
  return ifMixed ? "d" : "p";
}

function finish(key, suit = "") {
  const { dealt, innings, noticed } = ball;
  const fields = { type: "cards", innings, bowler: dealt.slice(0, 2).join(" ") };
  if (dealt.length === 4) fields.batter = dealt.slice(2).join(" ") + suit;
  else fields.bowler += suit;
  const label = `cards ${[fields.bowler, fields.batter].filter(Boolean).join(" and ")}`;
  outbox.add(pad.dataset.action, fields, label, noticed);
  changedMeaning(key); // it would now begin the next ball
}

function show() {
  const { dealt } = ball;
  if (dealt.length < 2) ball.mixed = false;
  const asking = step() === "a";
  const hadFocus = pad.contains(document.activeElement);
  const isTurning = pad.querySelector(".dealt").hidden !== asking;
  pad.querySelector(".dealt").hidden = asking;
  pad.querySelector(".suits").hidden = !asking;
  pad.querySelector(".suits b").textContent = dealt.slice(-2).join(", ");
  if (hadFocus && isTurning) pad.querySelector("div:not([hidden]) > button").focus();
  pad.querySelectorAll(".dealt b").forEach((card, place) => {
    if (card.textContent !== (dealt[place] ?? "")) card.textContent = dealt[place] ?? "";
    card.className = place === dealt.length && !asking ? "next" : "";
  });
  inTab.put(DRAFT, dealt.length ? { ...ball, revision: revision() } : null);
}

function clear() {
  ball = newBall();
  hush();
  show();
}

function keepCards() {
  ball.noticed = revision();
  hush();
  show();
}

function press(key) {
  if (step() === "a" && key.value) return say(`First say whether ${ball.dealt.slice(-2).join(" and ")} are of one suit.`);
  if (step() === "a") hush();
  if (!ball.dealt.length) ball = newBall();
  if ("back" in key.dataset) ball.dealt.pop();
  else if (key.dataset.suit === "mixed" && ball.dealt.length === 2) ball.mixed = true;
  else if (key.dataset.suit) finish(key, key.dataset.suit === "same" ? " same" : "");
  else {
    ball.dealt.push(key.value);
    if (step() === "d") finish(key);
    else if (step() === "a") changedMeaning(key);
  }
  show();
}

function chooseWay(byCards) {
  onPhone.put("by-cards", byCards);
  document.body.classList.toggle("by-cards", byCards);
  document.body.classList.remove("new-to-it");
  clear();
}

/** Cards belong to one ball. When another phone moves the match on, only the player knows which. */
function checkCards({ theirs }) {
  const cards = ball.dealt.join(" ");
  if (!theirs) ball.innings = guess.innings(); // the player knows where this phone's own taps lead
  if (cards && ball.innings && ball.innings !== guess.innings()) {
    clear();
    say(`That innings has ended, so the cards ${cards} were not scored.`);
  } else if (cards && theirs) {
    tell("word", `${news()}. Are your cards, ${cards}, from a ball that is in already?`, [
      { words: "Clear my cards", action: clear },
      { words: "Keep them", action: keepCards },
    ]);
  } else show();
}

/** The pad and the panel for declaring lie outside the board, so they are told who bats. */
function showNames() {
  const { dataset } = document.getElementById("ball");
  const haveChanged = dataset.innings && dataset.innings !== guess.innings(); // by a tap that is still waiting
  const [bowler, batter] = haveChanged ? [dataset.batter, dataset.bowler] : [dataset.bowler, dataset.batter];
  if (openPanel()?.id === "declare" && openPanel().querySelector("bdi").dataset.shown !== batter) {
    closePanel(); // confirming now would declare for the other player
    say(`That innings has just ended. ${document.getElementById("say").textContent}`);
  }
  const effect = document.getElementById("declaring");
  effect.textContent = (!outbox.waiting().length && dataset.declaring) || effect.dataset.unsure;
  document.querySelectorAll(".dealt bdi, #declare bdi").forEach((place, number) => {
    const name = number ? batter : bowler;
    if (place.dataset.shown !== name) place.textContent = place.dataset.shown = name; // or it would be read out again
  });
}

pad.addEventListener("click", ({ target }) => target.closest("button") && press(target.closest("button")));
document.addEventListener("click", ({ target }) => {
  if (target.closest("#way, #first-match")) chooseWay(!document.body.matches(".by-cards"));
});
on("drawn", checkCards);
on("drawn", showNames);
on("outbox", showNames);
on("tapped", () => {
  clear();
  if (onPhone.get("by-cards") === null) onPhone.put("by-cards", false); // whoever taps an outcome has chosen
});
// Refused cards come back but for the last, which is where the pad can take up again.
on("refused", ({ fields, noticed }) => {
  if (fields.type !== "cards" || ball.dealt.length || fields.innings !== outbox.innings()) return;
  const dealt = `${fields.bowler} ${fields.batter ?? ""}`.split(" ").filter((rank) => ranks.includes(rank));
  ball = { ...newBall(), dealt: dealt.slice(0, -1), mixed: true, noticed };
  show();
});
document.body.classList.toggle("by-cards", onPhone.get("by-cards") === true);
document.body.classList.toggle("new-to-it", onPhone.get("by-cards") === null);
showNames();
show();
