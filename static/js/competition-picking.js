// A known player's key puts their name on the list, or takes it off.

const list = () => document.getElementById("players");
const lines = () => list().value.split("\n").map((line) => line.trim()).filter(Boolean);
const read = () => [...document.querySelectorAll("#entrants li")].map((item) => item.dataset.listed);
let readFrom = list().value; // a pasted list's names are the ones that the server read in it
const names = () => (readFrom === list().value && read().length ? read() : lines());

function showPicked() {
  const picked = new Set(names());
  for (const key of document.querySelectorAll("[data-pick]")) {
    const isPicked = picked.has(key.dataset.pick);
    key.setAttribute("aria-pressed", isPicked);
    key.dataset.means = `${key.dataset.pick} ${isPicked}`; // so that a double tap does not take it off again
  }
}

document.addEventListener("click", ({ target }) => {
  const name = target.closest("[data-pick]")?.dataset.pick;
  if (!name) return;
  const others = names().filter((other) => other !== name);
  list().value = (names().includes(name) ? others : [...others, name]).map((line) => `${line}\n`).join("");
  list().scrollTop = list().scrollHeight;
  list().dispatchEvent(new Event("input", { bubbles: true }));
});

document.addEventListener("htmx:afterSwap", ({ detail }) => (readFrom = detail.requestConfig.formData.get("players")));
for (const name of ["input", "page:drawn", "htmx:afterSwap"]) document.addEventListener(name, showPicked);
showPicked();
