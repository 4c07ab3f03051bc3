// A meant tap always counts, and a slip does not. A tap is a slip only if what lies under it has just changed,
// and either it is where this player last tapped or another phone made the change. Importing this guards the page.

import { make } from "./notice.js";
import { inTab } from "./remember.js";

const MOMENT = 400; // milliseconds, like the next three
const BOUNCE = 200; // nobody means two taps closer than this
const BRISK = { inFlow: 225, fromRest: 275 }; // the least between two taps on one key that may both be meant
const FLOW = 550; // the most between the taps of a player in full flow
const FINGERTIP = 24; // pixels
const BOUNCE_DRIFT = 40;
const CONTROLS = "a[href], button, summary, label:has(> [type=radio], > [type=checkbox]), [type=radio], [type=checkbox]";
const SENT_UNSEEN = "[type=hidden]:not([name=once], [name=seen])";

const uses = new WeakMap();
let views = [{ controls: [] }]; // oldest first; each but the last has the time that it lasted `until`
let pressedAt = 0;
let lastTap = inTab.get("last-tap"); // it may have led to this page
let doubt; // a tap that the next one will decide, and the timer that makes it a slip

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

function noteChange(at = performance.now(), endedElsewhere = false) {
  const [last, controls] = [views.at(-1), controlsInView()];
  if (JSON.stringify(controls) === JSON.stringify(last.controls)) return;
  Object.assign(last, { until: at, endedElsewhere });
  views = [...views.filter(({ until }) => until > at - 5 * MOMENT), { controls }];
}

/** Scrolling is the player's own doing, and no surprise. */
function keepUp() {
  views.at(-1).controls = controlsInView();
}

/** For a control that looks the same but would now do something else, such as the next player's draw. */
export function changedMeaning(...controls) {
  for (const control of controls) uses.set(control, (uses.get(control) ?? 0) + 1);
  noteChange();
}

/** For what another phone has just changed on this screen. */
export const changedElsewhere = () => noteChange(performance.now(), true);

/** The views that gave way to something else under this tap, too lately for that to be seen. */
function changesUnder({ x, y, at }) {
  const isUnder = ({ left, right, top, bottom }) => left - 1 <= x && x <= right + 1 && top - 1 <= y && y <= bottom + 1;
  const recent = views.filter(({ until = Infinity }) => until > at - MOMENT);
  const meanings = recent.map(({ controls }) => controls.findLast(isUnder)?.meaning);
  return recent.slice(0, -1).filter((_, place) => meanings[place] !== meanings[place + 1]);
}

/** Whether it "counts", is a "slip", or is "in doubt" until it is clear whether play goes on. */
function judge(tap) {
  const [changes, { control, gap }] = [changesUnder(tap), tap];
  if (changes.some(({ endedElsewhere }) => endedElsewhere)) return "slip";
  const reach = gap < BOUNCE ? BOUNCE_DRIFT : FINGERTIP;
  const isNews = changes.some(({ until }) => until >= (lastTap?.countedAt ?? 0)); // an earlier one has been tapped on
  if (!isNews || !lastTap || Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) > reach) return "counts";
  if (!control || control !== lastTap.control) return "slip";
  if (control.matches("[data-repeats]")) return gap >= BOUNCE ? "counts" : "slip";
  // No layout can keep a key from under itself, and a ball may begin with the card that ended the last.
  const isAtPace = !lastTap.hasSlipped && gap >= BRISK[lastTap.gap < FLOW ? "inFlow" : "fromRest"];
  if (!isAtPace || !control.matches(".pad button")) return "slip";
  tap.isMeantAgain = lastTap.isMeantAgain;
  return tap.isMeantAgain ? "counts" : "in doubt";
}

/** A double tap ends a run of taps. One that another follows at the same pace was play. */
function settleDoubt(wasMeant) {
  const { tap, timer } = doubt;
  doubt = null;
  clearTimeout(timer);
  tap.isMeantAgain = wasMeant;
  if (wasMeant) tap.control.click();
  else showSlip(tap);
}

function showSlip(tap) {
  tap.hasSlipped = true;
  const mark = make("p", { id: "slip", role: "status", popover: "manual" });
  mark.append(make("span", { textContent: "Not counted" }));
  mark.style.cssText = `--x: ${tap.x}px; --y: ${tap.y}px`;
  mark.onanimationend = () => mark.remove();
  document.documentElement.append(mark); // where no new board or page will sweep it away
  mark.showPopover?.(); // above an open panel
}

function guard(event) {
  const byKeyboard = !event.isTrusted || event.detail === 0;
  if (byKeyboard || lastTap?.at === pressedAt) return; // a label passes its click on to its box
  const { clientX: x, clientY: y, target } = event;
  const tap = { x, y, at: pressedAt, gap: Math.round(pressedAt - lastTap?.at), control: target.closest(CONTROLS) };
  document.getElementById("slip")?.remove();
  const verdict = judge(tap);
  lastTap = tap;
  inTab.put("last-tap", { x, y });
  if (verdict === "counts") {
    tap.countedAt = performance.now();
    return;
  }
  event.preventDefault();
  event.stopImmediatePropagation();
  if (verdict === "slip") showSlip(tap);
  else doubt = { tap, timer: setTimeout(() => settleDoubt(false), FLOW + BOUNCE) };
}

const listen = (name, listener) => addEventListener(name, listener, true);
listen("click", guard);
listen("pointerdown", ({ timeStamp }) => {
  pressedAt = timeStamp;
  const gap = timeStamp - doubt?.tap.at;
  if (doubt) settleDoubt(BOUNCE <= gap && gap < FLOW); // any later, and it may be a second try
  keepUp();
});
for (const name of ["scroll", "animationend"]) listen(name, keepUp);
for (const name of ["change", "resize"]) listen(name, () => noteChange());
listen("pageshow", ({ persisted }) => {
  if (!persisted) return;
  [views, lastTap] = [[{ controls: [] }], inTab.get("last-tap")];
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
document.documentElement.classList.add("steady");
