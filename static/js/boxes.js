// Typing into a sheet's boxes: a figure replaces what was there, and a one-digit box steps on to the next.

const REPLACED = "[data-step], [data-select]";

document.addEventListener("focusin", ({ target }) => {
  if (target.matches(REPLACED)) target.select();
});

// Left to itself, WebKit places the caret after the focus, which undoes the selection.
document.addEventListener("mousedown", (event) => {
  const box = event.target;
  const wantsCaret = box === document.activeElement && box.matches("[data-select]");
  if (wantsCaret || !box.matches(REPLACED)) return;
  event.preventDefault();
  box.focus();
  box.select();
});

// Captured, so that the draft and the sum see what was carried.
document.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-step]")) return;
  carry(target);
  if (!target.value) return;
  const boxes = [...document.querySelectorAll("[data-step]")].filter((box) => box.offsetParent);
  boxes[boxes.indexOf(target) + 1]?.focus();
}, true);

/** The runs table has several views. A box that covers many cells sets them all, and is blank if they differ. */
function carry(box) {
  const cellsOf = (name) => [...box.form.querySelectorAll(`[data-covered-by~="${name}"]`)];
  const cells = box.dataset.coveredBy ? [box] : cellsOf(box.name);
  for (const cell of cells) cell.value = box.value;
  for (const name of new Set(cells.flatMap((cell) => cell.dataset.coveredBy.split(" ")))) {
    const values = new Set(cellsOf(name).map((cell) => cell.value));
    box.form.elements[name].value = values.size === 1 ? [...values][0] : "";
  }
}
