// A sum that follows the typing never passes for current while it is not.

const RETRY = 1500; // milliseconds
const sumOf = ({ detail }) => (detail.elt.matches?.("[hx-trigger^=input]") ? detail.elt : null);

document.addEventListener("htmx:beforeRequest", (event) => sumOf(event)?.classList.add("stale"));
document.addEventListener("htmx:afterRequest", (event) => {
  if (event.detail.successful) sumOf(event)?.classList.remove("stale");
});

for (const fault of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.addEventListener(fault, (event) => {
    const sum = sumOf(event);
    if (!sum) return;
    sum.classList.remove("stale");
    sum.textContent = "No connection, so this is not added up yet. What you typed is safe.";
    setTimeout(() => sum.closest("form")?.dispatchEvent(new Event("input")), RETRY);
  });
}
