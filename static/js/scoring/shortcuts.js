// A key's aria-keyshortcuts is its binding, so what a screen reader announces is what works.

const isShown = (key) => key.offsetParent && getComputedStyle(key).visibility === "visible";

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const typing = event.target.matches("input:not([type=radio], [type=checkbox]), select");
  if (typing && !(event.target.matches("[data-figure]") && /^[a-z]$/i.test(event.key))) return;
  const name = event.key === "." ? "0" : event.key.toUpperCase();
  const panel = document.querySelector("dialog[open]");
  if (/^([\d+]|BACKSPACE)$/.test(name)) panel?.querySelector("[data-figure]")?.focus();
  // Where two groups of keys share their letters, the one with the focus comes first.
  const parts = [event.target.closest(".half"), panel ?? document];
  const keys = parts.flatMap((part) => [...(part?.querySelectorAll("[aria-keyshortcuts]") ?? [])]);
  const key = keys.find((each) => each.getAttribute("aria-keyshortcuts").toUpperCase() === name && isShown(each));
  if (!key) return;
  event.preventDefault();
  if (key.matches(".half")) key.focus();
  else key.click();
  key.classList.add("pressed");
  setTimeout(() => key.classList.remove("pressed"), 100);
});
