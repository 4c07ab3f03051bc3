// Say that something did not happen, over the top of the page so that no key moves.

const clear = () => document.getElementById("complaint")?.remove();

export function complain(words) {
  clear();
  const why = Object.assign(document.createElement("p"), { id: "complaint", className: "why", textContent: words });
  why.setAttribute("role", "alert");
  (document.querySelector("dialog[open]") ?? document.querySelector("main")).append(why);
}

addEventListener("click", clear); // the player has moved on, or is trying again
