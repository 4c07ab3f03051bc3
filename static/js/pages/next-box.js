// Enter moves along a row of boxes, as a phone's own Next key does, and sends the form only from the last.

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  const boxes = [...document.querySelectorAll("[enterkeyhint=next]")];
  const next = boxes.includes(event.target) && boxes[boxes.indexOf(event.target) + 1];
  if (!next) return;
  event.preventDefault();
  next.focus();
});
