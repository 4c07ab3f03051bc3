// The one message over the paper. Each topic keeps its latest, and the most pressing is shown.

const messages = { question: null, word: null, link: null, waiting: null, reminder: null };
const notice = document.getElementById("notice");
export const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
let shown = "";
let focusedBefore;

/** A refusal that cannot be seen makes its key look dead. */
export function bringIntoView(part) {
  part?.focus({ preventScroll: true });
  part?.scrollIntoView({ block: "nearest" });
}

/** A key has `words`, perhaps `detail`, and either an `action` or an `href`. Unless told, the first is likeliest. */
function makeKey({ words, detail, action, href, likeliest }, place) {
  const key = href ? make("a", { href }) : make("button", { type: "button", onclick: action });
  key.className = (likeliest ?? !place) ? "key go" : "key";
  key.append(words);
  if (words === "Cancel") key.setAttribute("aria-keyshortcuts", "Escape");
  if (detail) key.append(" ", make("small", { textContent: detail }));
  return key;
}

/** With no text, that topic has nothing to say. */
export function tell(topic, text, keys = []) {
  messages[topic] = text ? { topic, text, keys } : null;
  const top = Object.values(messages).find(Boolean);
  const now = top ? JSON.stringify(top) : "";
  if (now === shown) return; // or a key could be replaced between press and release
  shown = now;
  const hadFocus = notice.contains(document.activeElement);
  if (!hadFocus) focusedBefore = document.activeElement;
  notice.hidden = !top;
  notice.className = top?.topic ?? "";
  notice.querySelector("p").textContent = top?.text ?? "";
  notice.querySelector(".keys").replaceChildren(...(top?.keys ?? []).map(makeKey));
  notice.tabIndex = top?.topic === "waiting" ? 0 : -1; // a long list scrolls
  htmx.process(notice);
  if (top?.keys.length) bringIntoView(notice);
  else if (hadFocus) focusedBefore?.focus({ preventScroll: true });
}

export const hush = () => tell("word", "");

/** A panel would hide the notice, so it has a line of its own. */
export function say(text, panel) {
  if (!panel) return tell("word", text, [{ words: "OK", action: hush }]);
  const why = panel.querySelector(".why");
  why.textContent = text;
  if (text) why.scrollIntoView({ block: "nearest" }); // the focus stays on the figure
}
