// Typing into a sheet's boxes: a figure replaces what was there, and a one-digit box steps on to the next.

const REPLACED = "[data-step], [data-select]";

document.addEventListener("focusin", ({ target }) => {
  if (target.matches(REPLACED)) target.select();
});

// WebKit places the caret after the focus, which undoes the selection. A second tap still places it.
let entering = null;
document.addEventListener("pointerdown", ({ target }) => {
  entering = target.matches("[data-step]") || target !== document.activeElement ? target : null;
});
document.addEventListener("click", ({ target }) => {
  if (target === entering && target.matches(REPLACED)) target.select();
});

document.addEventListener("input", ({ target, isTrusted }) => {
  if (isTrusted && target.matches("[data-step]") && target.value) {
    const boxes = [...document.querySelectorAll("[data-step]")].filter((box) => box.offsetParent);
    boxes[boxes.indexOf(target) + 1]?.focus();
  }
});
