// A match is dated by the clock of the phone that starts it, wherever the server is.

const minutesAhead = (moment) => -Math.round(moment.getTimezoneOffset());

const root = new URL(".", document.querySelector("link[rel=manifest]").href).pathname;
document.cookie = `offset=${minutesAhead(new Date())}; path=${root}; max-age=31536000; samesite=lax`;

// On a phone's very first page, the server had not yet heard of that clock.
for (const input of document.querySelectorAll("input[data-now]")) {
  const now = new Date(input.dataset.now);
  input.value = new Date(now.getTime() + minutesAhead(now) * 60000).toISOString().slice(0, 16);
  input.form.elements.offset.value = minutesAhead(now);
}

// A date that is typed has the offset of its own season. A match that stays on its day keeps its own clock.
function followDate({ target: input }) {
  if (input.name !== "when" || !input.value) return;
  const isOwnDay = input.value.slice(0, 10) === input.dataset.day;
  input.form.elements.offset.value = isOwnDay ? input.dataset.offset : minutesAhead(new Date(input.value));
}

document.addEventListener("input", followDate, true); // before the draft and the sum read the form
