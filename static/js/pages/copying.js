// A key marked data-copy copies the text of the box that it names.

document.addEventListener("click", async ({ target }) => {
  const key = target.closest("[data-copy]");
  if (!key) return;
  const source = document.getElementById(key.dataset.copy);
  source.select();
  // Plain http has no clipboard API.
  const copied = await navigator.clipboard?.writeText(source.value).then(() => true, () => false);
  key.textContent = copied || document.execCommand("copy") ? "Copied" : "Now copy the selected text";
});
