/** Of the parts marked data-NAME, show those with this value. */
export function reveal(name, value) {
  for (const part of document.querySelectorAll(`[data-${name}]`)) part.hidden = part.dataset[name] !== value;
}
