// A tap goes to what the player saw: it counts only if the same control, meaning the same, has lain
// under that point for a moment. Importing this guards the whole page.

export const MOMENT = 400; // milliseconds
const CONTROLS = "a[href], button, summary, label:has(> [type=radio], > [type=checkbox]), [type=radio], [type=checkbox]";
const SENT_UNSEEN = "[type=hidden]:not([name=once], [name=seen])";

const uses = new WeakMap();
let views = [{ controls: [] }]; // oldest first; each but the last has the time that it lasted `until`
let pressedAt = 0;

/** Its words, where it leads, and what its form sends unseen. `data-means` stands in for words that tick over. */
function meaning(control) {
  const unseen = [...(control.form?.elements ?? [])].filter((field) => field.matches(SENT_UNSEEN));
  return [
    control.dataset.means ?? control.textContent,
    control.getAttribute("href") ?? control.getAttribute("formaction") ?? control.form?.getAttribute("action"),
    control.matches("summary") ? control.parentNode.open : (control.control ?? control).matches("[type=checkbox]:checked"),
    control.value,
    uses.get(control),
    ...unseen.map(({ value }) => value),
  ].join("|");
}

function controlsInView() {
  return [...document.querySelectorAll(CONTROLS)].flatMap((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const onTop = right > left && control.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
    return onTop ? [{ left, right, top, bottom, meaning: meaning(control) }] : [];
  });
}

function noteChange(at = performance.now()) {
  const [last, controls] = [views.at(-1), controlsInView()];
  if (JSON.stringify(controls) === JSON.stringify(last.controls)) return;
  last.until = at;
  views = [...views.filter(({ until }) => until > at - 5 * MOMENT), { controls }];
}

/** Scrolling is the player's own doing, and no surprise. */
function keepUp() {
  views.at(-1).controls = controlsInView();
}

/** For a control that looks the same but would now do something else, such as the next player's draw. */
export function changedMeaning(control) {
  uses.set(control, (uses.get(control) ?? 0) + 1);
  noteChange();
}

function wasSeen({ clientX: x, clientY: y }) {
  const isUnder = ({ left, right, top, bottom }) => left - 1 <= x && x <= right + 1 && top - 1 <= y && y <= bottom + 1;
  const recent = views.filter(({ until = Infinity }) => until > pressedAt - MOMENT);
  return new Set(recent.map(({ controls }) => controls.findLast(isUnder)?.meaning)).size === 1;
}

function guard(event) {
  const byKeyboard = !event.isTrusted || event.detail === 0;
  if (byKeyboard || wasSeen(event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

const listen = (name, listener) => addEventListener(name, listener, true);
listen("click", guard);
listen("pointerdown", ({ timeStamp }) => {
  pressedAt = timeStamp;
  keepUp();
});
for (const name of ["scroll", "animationend"]) listen(name, keepUp);
for (const name of ["change", "resize"]) listen(name, () => noteChange());
listen("pageshow", ({ persisted }) => {
  if (!persisted) return;
  views = [{ controls: [] }];
  noteChange();
});
new MutationObserver(() => noteChange()).observe(document.documentElement, {
  subtree: true,
  childList: true,
  attributes: true,
  characterData: true,
});
document.fonts.addEventListener("loadingdone", keepUp);
// A page that no other page led to has no double tap behind it.
if (document.referrer) noteChange(performance.getEntriesByType("paint")[0]?.startTime);
else keepUp();
