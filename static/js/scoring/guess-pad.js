// While taps wait, Ten Wickets' pad shows what they typed, so that play can go on. It claims no lead and no turn.

import { on } from "../shared/events.js";
import { netEffect, PLAYERS, waiting } from "./outbox.js";

const auction = () => document.getElementById("auction");
const toCome = () => (waiting()[0]?.refused ? { undone: 0, added: [] } : netEffect());

let saved; // the auction as the server drew it
let shown;

/** An offer is its batter, its minimum and each player's bid. */
function after(offers, { type, slot, player, batter, minimum, runs }) {
  const place = slot === "next" ? offers.indexOf(null) : Number(slot);
  return offers.map((offer, each) => {
    if (each !== place) return offer;
    if (type === "deal") return [batter, minimum, null, null];
    return type === "bid" && offer ? Object.assign([...offer], { [2 + Number(player)]: runs }) : null;
  });
}

function offersOnceSaved(tables) {
  const { undone, added } = toCome();
  return added.reduce((offers, { fields }) => after(offers, fields), tables.at(-1 - undone) ?? tables[0]);
}

function redraw(column, offer, was) {
  const [batter, minimum, ...bids] = offer ?? [];
  const name = saved.querySelector(`[data-batter="${batter}"]`)?.dataset.title ?? "New wicket";
  column.classList.toggle("empty", !offer);
  if (batter !== was?.[0] || minimum !== was?.[1]) {
    column.querySelector("p b").textContent = name;
    column.querySelector("p small").textContent = offer ? `min ${minimum}` : "";
  }
  for (const key of column.querySelectorAll(".bid")) {
    key.classList.remove("leads");
    key.querySelector(".unseen")?.remove();
    key.querySelector("b").textContent = bids[key.dataset.player] ?? "+";
    key.ariaLabel = `${PLAYERS[key.dataset.player]} bids for the ${name.toLowerCase()}`;
  }
  const take = column.querySelector(".take");
  Object.assign(take, { textContent: "Take", ariaLabel: `Take the ${name.toLowerCase()}` });
  take.dataset.label = `taking the ${name.toLowerCase()}`;
  if (batter === "pinch-hitter") take.dataset.open = "numbers";
  else delete take.dataset.open;
}

function guessOffers() {
  const tables = JSON.parse(saved.dataset.offers);
  const [offers, guessed] = [tables.at(-1), offersOnceSaved(tables)];
  if (JSON.stringify(guessed) === (shown ?? JSON.stringify(offers))) return;
  shown = JSON.stringify(guessed);
  const fresh = saved.cloneNode(true);
  fresh.querySelectorAll(".offer").forEach((column, slot) => {
    if (String(guessed[slot]) !== String(offers[slot])) redraw(column, guessed[slot], offers[slot]);
  });
  Idiomorph.morph(auction(), fresh, { callbacks: { beforeAttributeUpdated: (name) => name !== "aria-disabled" } });
}

function guessDrawer() {
  const [{ undone, added }, draws] = [toCome(), [...document.querySelectorAll("[data-drawer]")]];
  const rest = (due, { fields }) => due.slice(1).filter(({ dataset }) => fields.card !== "0" || dataset.drawer !== due[0].dataset.drawer);
  const [next] = undone ? [] : added.reduce(rest, draws);
  for (const words of draws) words.hidden = words !== next;
}

function guess() {
  if (saved) guessOffers();
  guessDrawer();
}

function readBoard() {
  [saved, shown] = [auction()?.cloneNode(true), undefined];
  guess();
}

on("outbox", guess);
on("drawn", readBoard);
on("tapped", () => document.querySelector("#drawing .typed")?.reset());
readBoard();
