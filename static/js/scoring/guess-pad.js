// While taps wait, Ten Wickets' keys show what they wrote, so that play can go on. No total, cross or lead is claimed.

import { on } from "../shared/events.js";
import { netEffect, PLAYERS, waiting } from "./outbox.js";

const halves = () => document.querySelector(".halves");
const batters = document.getElementById("batters").content;
const nameOf = (batter) => batters.getElementById(batter)?.dataset.title ?? "New wicket";

let saved; // both halves and the table, as the server drew them
let shown;

/** An offer is its batter, its minimum and each player's bid. */
function after(offers, { type, slot, player, batter, minimum, runs, move }) {
  const [place, bid] = [slot === "next" ? offers.indexOf(null) : Number(slot), 2 + Number(player)];
  const next = offers.map((offer) => offer && [...offer]);
  const offer = next[place];
  if (type === "deal" && place >= 0) next[place] = [batter, minimum, null, null];
  else if (type === "take") next[place] = null;
  else if (offer && type === "offer") [offer[0], offer[1]] = [batter ?? offer[0], minimum ?? offer[1]];
  else if (offer && type === "bid") {
    if (move === "other") offer[5 - bid] = offer[bid];
    else if (next[move]) next[move][bid] = offer[bid];
    offer[bid] = runs ? runs.split("+").reduce((sum, card) => sum + Number(card), 0) : null;
  }
  return next;
}

function redraw(place, offer) {
  const [batter, minimum, ...bids] = offer ?? [];
  const [wicket, kind] = [place.firstElementChild, nameOf(batter).toLowerCase()];
  place.className = offer ? "offer unsure" : "offer empty";
  place.dataset.on = `${batter} ${minimum}`;
  [wicket.dataset.now, wicket.ariaLabel] = [minimum, `The minimum for the ${kind}`];
  [wicket.firstElementChild.textContent, wicket.lastElementChild.textContent] = [nameOf(batter), offer ? `min ${minimum}` : ""];
  for (const key of place.querySelectorAll(".bid")) {
    const player = new URLSearchParams(key.value).get("player");
    key.parentNode.classList.toggle("leads", Boolean(bids[player])); // so that either can take it
    delete key.dataset.hint;
    [key.dataset.now, key.firstElementChild.textContent] = [bids[player] ?? "", bids[player] ?? "+"];
    key.lastElementChild.textContent = "";
    key.ariaLabel = `${PLAYERS[player]} bids for the ${kind}`;
    Object.assign(key.nextElementSibling, { textContent: "Take", ariaLabel: `${PLAYERS[player]} takes the ${kind}` });
  }
}

function guessOffers(auction, { undone, added }) {
  const tables = JSON.parse(auction.dataset.offers);
  const guessed = added.reduce((offers, { fields }) => after(offers, fields), tables.at(-1 - undone.length) ?? tables[0]);
  auction.querySelectorAll(".offer").forEach((place, slot) => {
    if (String(guessed[slot]) !== String(tables.at(-1)[slot])) redraw(place, guessed[slot]);
  });
  if (guessed.includes(null)) auction.append(batters.cloneNode(true));
}

function pencilIn(fresh, { type, prompt, runs, card, forced, batter, move }) {
  const key = fresh.querySelector(`[id="${prompt}"]`);
  if (!key || (forced && type === "wicket")) return;
  if (type === "box") [key.dataset.on, key.disabled] = [batter ?? key.dataset.on, Boolean(move)];
  const next = key.closest(".half")?.querySelector(".box:empty");
  const boxes = type === "wicket" ? [next] : type === "box" || type === "bonus" ? [key] : [];
  if (card === "0") boxes.push(...key.parentNode.querySelectorAll(".due"));
  for (const box of boxes.filter(Boolean)) {
    box.textContent = card ? box.textContent.replace(/\+.*/, `+${card}`) : move ? "–" : (runs ?? box.textContent);
    box.className = "box pencilled";
    if (runs ?? card) box.dataset.now = runs ?? card;
  }
}

function guess() {
  const net = waiting()[0]?.refused ? { undone: [], added: [] } : netEffect();
  const fresh = saved.cloneNode(true);
  if (fresh.querySelector("#auction")) guessOffers(fresh.querySelector("#auction"), net);
  for (const { fields } of net.added) pencilIn(fresh, fields);
  if (fresh.outerHTML === shown) return;
  shown = fresh.outerHTML;
  Idiomorph.morph(halves(), fresh);
}

function readBoard() {
  saved = halves().cloneNode(true);
  shown = saved.outerHTML;
  guess();
}

on("outbox", guess);
on("drawn", readBoard);
readBoard();
