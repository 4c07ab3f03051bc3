// A bounce is a second tap within 275 ms and 40 px of the last, on something that the first tap changed.
// Every other tap counts at once. Importing this guards the page.

import { make } from "./notice.js";
import { inTab } from "./remember.js";

const BOUNCE = 275; // milliseconds, like the next
const REPEAT = 195; // for Undo and Redo, which take taps 200 apart by a clock that browsers round
const REACH = 40; // pixels
const CONTROLS = "a[href], button, summary, label:has(> [type=radio], > [type=checkbox]), [type=radio], [type=checkbox]";
const SENT_UNSEEN = "[type=hidden]:not([name=once])";

const uses = new WeakMap();
const wakesAt = new WeakMap();
let pressedAt = performance.now();
let lastTap = inTab.get("last-tap"); // it may have led to this page
let before = []; // the controls that were on show at the last tap that counted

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

/** For a control that looks the same but would now do something else, such as a ball's last card. */
export function changedMeaning(...controls) {
  for (const control of controls) uses.set(control, (uses.get(control) ?? 0) + 1);
}

/** For keys that have appeared by themselves, where a thumb may already be on its way. */
export function wakeIn(milliseconds, part) {
  wakesAt.set(part, performance.now() + milliseconds);
  for (const key of part.querySelectorAll(".key")) key.animate({ opacity: [0.3, 0.3, 0.3, 1] }, milliseconds);
}

function isBounce({ x, y, at }, target, controls) {
  const gap = at - lastTap?.at;
  if (!(gap < BOUNCE) || Math.hypot(x - lastTap.x, y - lastTap.y) > REACH) return false;
  if (target.closest("[data-repeats]") && lastTap.repeats) return gap < REPEAT;
  const isUnder = ({ left, right, top, bottom }) => left - 1 <= x && x <= right + 1 && top - 1 <= y && y <= bottom + 1;
  return before.findLast(isUnder)?.meaning !== controls.findLast(isUnder)?.meaning;
}

function showSlip(tap) {
  const mark = make("p", { id: "slip", role: "status", popover: "manual" });
  mark.append(make("span", { textContent: "Not counted" }));
  mark.style.cssText = `--x: ${tap.x}px; --y: ${tap.y}px`;
  mark.onanimationend = () => mark.remove();
  document.documentElement.append(mark); // where no new board or page will sweep it away
  mark.showPopover?.(); // above an open panel
}

let judged; // the time of the press that was last judged, since a label passes its click on to its box
let onShow = []; // the controls at that press, unless it came before this script did

function guard(event) {
  const byKeyboard = !event.isTrusted || event.detail === 0;
  if (byKeyboard || judged === pressedAt) return;
  judged = pressedAt;
  const { clientX: x, clientY: y, target } = event;
  const tap = { x, y, at: performance.timeOrigin + pressedAt, repeats: Boolean(target.closest("[data-repeats]")) };
  document.getElementById("slip")?.remove();
  const isForLastPage = pressedAt === 0; // how a touch is stamped if it was made before this page began
  const isAsleep = event.composedPath().some((part) => wakesAt.get(part) > pressedAt);
  if (isForLastPage || isAsleep || isBounce(tap, target, onShow)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return showSlip(tap);
  }
  [lastTap, before] = [tap, onShow];
  inTab.put("last-tap", tap);
}

const listen = (name, listener) => addEventListener(name, listener, true);
listen("click", guard);
listen("pointerdown", ({ timeStamp }) => ([pressedAt, onShow] = [timeStamp, controlsInView()]));
listen("pageshow", ({ persisted }) => persisted && ([before, lastTap] = [[], inTab.get("last-tap")]));
document.documentElement.classList.add("steady");
