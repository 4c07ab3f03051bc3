// What was typed belongs to its place in the history, so Back and reload bring it back and a new visit is clean.
// Hidden fields are kept too: sent again, the form is the same form, and the server saves it once.

import { inTab } from "../shared/remember.js";

const FIELDS = ":is(input, select, textarea)[name]:not([type=file], [readonly], [data-no-draft])";
const isTicked = (field) => ["checkbox", "radio"].includes(field.type);
const forms = () => [...document.querySelectorAll("form:not([data-no-draft])")];
const fieldsOf = (form) => [...form.elements].filter((field) => field.matches(FIELDS));
const nameOf = (form) => `draft:${history.state?.draft}:${forms().indexOf(form)}:${form.getAttribute("action")}`;
let sent; // where the latest form went

/** Fields may share a name, as a switch and its hidden "false" do. */
function labelled(form) {
  const counts = {};
  return fieldsOf(form).map((field) => {
    const label = `${field.type} ${field.name} ${isTicked(field) ? field.value : ""}`;
    counts[label] = (counts[label] ?? 0) + 1;
    return [`${label} ${counts[label]}`, field, isTicked(field) ? "checked" : "value"];
  });
}

function keep(form) {
  if (!forms().includes(form) || fieldsOf(form).every((field) => field.type === "hidden")) return;
  const typed = labelled(form).map(([label, field, part]) => [label, field[part]]);
  if (!history.state?.draft) history.replaceState({ ...history.state, draft: `${Math.random()}` }, "");
  inTab.put(nameOf(form), Object.fromEntries(typed));
}

const kept = (form) => inTab.get(nameOf(form));

function bringBack(form) {
  const typed = kept(form);
  if (!typed) return;
  for (const [label, field, part] of labelled(form)) {
    if (!(label in typed) || field[part] === typed[label]) continue;
    field[part] = typed[label];
    if (field.type !== "hidden") field.closest("details")?.setAttribute("open", "");
  }
  form.dispatchEvent(new Event("input", { bubbles: true })); // sums follow the typing
}

for (const name of ["input", "submit"]) document.addEventListener(name, ({ target }) => keep(target.form ?? target));
// A page that comes back knows only what was in the form that was sent.
document.addEventListener("submit", ({ target }) => (sent = target.getAttribute("action")));
document.addEventListener("page:drawn", () => {
  for (const form of forms().filter(kept)) (form.getAttribute("action") === sent ? keep : bringBack)(form);
});
// After the browser has filled the form in by its own lights, and htmx has begun to listen.
addEventListener("pageshow", () => setTimeout(() => forms().forEach(bringBack)));
