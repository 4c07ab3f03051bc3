// A form's typing belongs to its place in the history, so the way back to it is Back.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-back]");
  if (link && history.length > 1) history.back();
  else if (link) location.assign(link.href);
});
