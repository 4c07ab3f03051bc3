// Cricket's score follows each tap at once. The server says what each key adds and where that stops being true,
// and its next board replaces the guess.

import { board, revision } from "../shared/board.js";
import { on } from "../shared/events.js";
import { make } from "../shared/notice.js";
import * as outbox from "./outbox.js";

const GUIDE = JSON.parse(document.getElementById("pads").dataset.guide);
const REDRAWN = "#runs, #overs, .facing b, .interval, .paper";

const form = () => document.getElementById("ball");
const copies = (nodes) => [...nodes].map((node) => node.cloneNode(true));

let saved; // what the server drew in each part that a guess draws over
let shown = "";
let isLate = false;

/** The innings that the next tap is for. */
export const innings = () => form().elements.innings.value;

/** The key that a hand's two cards come to. Nothing, where the batter is still to play. */
export function outcomeOf(hand, first, second, isOneSuit) {
  const cell = GUIDE.ranks.indexOf(first) * GUIDE.ranks.length + GUIDE.ranks.indexOf(second);
  const code = GUIDE[hand][isOneSuit ? 1 : 0][cell];
  return code in GUIDE.keys ? code : undefined;
}

function keyFor(fields) {
  const hand = fields.batter ? "batter" : "bowler";
  if (fields.type === "cards") return outcomeOf(hand, ...fields[hand].split(" "));
  const fits = ({ query }) => [...new URLSearchParams(query)].every(([name, value]) => fields[name] === value);
  return Object.keys(GUIDE.keys).find((code) => fits(GUIDE.keys[code]));
}

const ballsToCome = ({ over, balls }) => over * GUIDE.ballsInOver - balls;

function afterBall(before, code) {
  const after = ballsToCome(before) ? { ...before } : { ...before, over: before.over + 1, codes: "" };
  for (const figure of ["runs", "wickets", "balls"]) after[figure] += GUIDE.keys[code][figure];
  after.codes += code;
  const ends = { ...GUIDE.ends, runs: before.target ?? Infinity };
  after.isClosed = Object.entries(ends).some(([figure, end]) => after[figure] >= end);
  return after;
}

/** Nothing, if this phone cannot know. */
function afterEntry(before, tap) {
  if (before.isClosed || !outbox.isEntry(tap)) return undefined;
  if (!tap.adrift && Number(tap.fields.innings) !== before.innings) return undefined;
  if (tap.fields.type === "declare") return { ...before, isClosed: true, isDeclared: true };
  const code = keyFor(tap.fields);
  return code && afterBall(before, code);
}

/** The innings once the waiting taps are in, but for any that are `leftOut`. Nothing, if this phone cannot know. */
function guess() {
  const [[first], { undone: { length: undone }, added }] = [outbox.waiting(), outbox.netEffect()];
  // Once the board has moved on without it, a tap may be in the score already, or about to be held.
  if (!first || first.refused || first.seen !== revision()) return undefined;
  if (!undone && !outbox.innings()) return undefined; // the match is over
  const recent = JSON.parse(form().dataset.recent);
  let state = recent.at(-1 - undone);
  if (!state) return { ...recent[0], leftOut: undone + 1 - recent.length + added.length };
  for (const [place, tap] of added.entries()) {
    const next = afterEntry(state, tap);
    if (!next) return { ...state, leftOut: added.length - place };
    state = next;
  }
  return state;
}

function overOf(state) {
  const row = make("p", { className: "over balls" });
  const balls = [...state.codes].map((code) => {
    const { look, mark } = GUIDE.keys[code];
    return make("span", { className: `ball ${look}`, textContent: mark });
  });
  const toCome = Array.from({ length: state.isClosed ? 0 : ballsToCome(state) }, () => make("i"));
  row.append(make("span", { textContent: `Over ${state.over}` }), ...balls, ...toCome);
  return row;
}

function verdictOf({ codes, isDeclared }) {
  const textContent = !isDeclared && GUIDE.keys[codes.at(-1)]?.verdict;
  if (!textContent) return [];
  const line = make("p", { className: "verdict out" });
  line.append(make("b", { textContent }));
  return [line];
}

function reminderOf(state) {
  if (state.isClosed && state.isLast) return "End of the match.";
  if (state.isClosed) return "End of the innings. Shuffle and swap halves.";
  return ballsToCome(state) ? "" : "End of the over. Shuffle and swap halves.";
}

function drawOver(state) {
  const [whole, more] = [Math.floor(state.balls / GUIDE.ballsInOver), state.balls % GUIDE.ballsInOver];
  for (const score of board().querySelectorAll("#runs, .facing b")) score.textContent = `${state.runs}/${state.wickets}`;
  document.getElementById("overs").textContent = more ? `${whole}.${more}` : whole;
  const [paper, reminder] = [board().querySelector(".paper"), reminderOf(state)];
  for (const part of paper.querySelectorAll(".over, .verdict, .remind")) part.remove();
  board().querySelector(".interval")?.replaceChildren();
  paper.tabIndex = 0; // it may scroll, and its links have gone
  if (reminder) paper.prepend(make("p", { className: "remind", textContent: reminder }));
  paper.prepend(overOf(state), " ", ...verdictOf(state), " ");
}

function show() {
  const state = guess();
  const isOnBoard = String(state?.innings) === outbox.innings(); // an Undo may have gone back over the break
  const now = JSON.stringify(state) ?? "";
  if (now !== shown) {
    for (const [part, nodes] of saved) part.replaceChildren(...copies(nodes));
    if (isOnBoard) drawOver(state);
    shown = now;
  }
  form().elements.innings.value = state ? state.innings + Boolean(state.isClosed) : (outbox.innings() ?? "");
  const isMarked = isLate && isOnBoard;
  document.body.classList.toggle("unsaved", isMarked);
  document.getElementById("unsaved")?.remove();
  const leftOut = state?.leftOut ? `, ${state.leftOut} to add` : "";
  if (isMarked) document.getElementById("runs").after(make("mark", { id: "unsaved", textContent: `Not saved${leftOut}` }));
}

function startAfresh() {
  saved = [...board().querySelectorAll(REDRAWN)].map((part) => [part, copies(part.childNodes)]);
  shown = "";
  show();
}

on("drawn", startAfresh);
on("outbox", ({ late }) => {
  isLate = late;
  show();
});
startAfresh();
