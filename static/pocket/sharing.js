// Hand a match file to the phone's share sheet, or save it where there is none.

import { onPhone } from "../js/shared/remember.js";

const AS_TEXT = "share-as-text"; // Chrome says that it can share a .json file, and then refuses
const waiting = new WeakMap(); // for a key: a file that needs a second tap

async function fetchFile(address) {
  const reply = await fetch(address);
  if (!reply.ok) throw new Error(reply.statusText);
  const [, name] = /filename="?([\w.-]+)/.exec(reply.headers.get("Content-Disposition"));
  return new File([await reply.blob()], name, { type: "application/json" });
}

function save(file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  return `Saved as ${file.name}, in your downloads.`;
}

/** Gives what to tell the player. It throws if the file has not gone. */
async function handOver(file, isSecondTry) {
  const asText = isSecondTry || onPhone.get(AS_TEXT);
  const files = [asText ? new File([file], `${file.name}.txt`, { type: "text/plain" }) : file];
  if (!navigator.canShare?.({ files })) return save(file);
  try {
    await navigator.share({ files });
    onPhone.put(AS_TEXT, asText);
    return "Sent.";
  } catch (error) {
    if (error.name !== "AbortError" && isSecondTry) return save(file);
    throw error;
  }
}

async function send(key) {
  const earlier = waiting.get(key);
  waiting.delete(key);
  const file = earlier ?? (await fetchFile(key.dataset.share));
  try {
    return await handOver(file, Boolean(earlier));
  } catch (error) {
    // The sheet opens only just after a tap, and a large book takes longer than that to make.
    if (error.name !== "AbortError") waiting.set(key, file);
    throw error;
  }
}

async function noteExport(address) {
  await fetch(address, { method: "POST" });
  const page = new DOMParser().parseFromString(await (await fetch(location)).text(), "text/html");
  document.getElementById("exported").replaceWith(page.getElementById("exported"));
}

document.addEventListener("click", async ({ target }) => {
  const key = target.closest("[data-share]");
  if (!key) return;
  const status = key.nextElementSibling;
  key.disabled = true;
  status.textContent = "Making the file…";
  try {
    status.textContent = await send(key);
    if (key.dataset.tell) noteExport(key.dataset.tell).catch(console.warn);
  } catch (error) {
    const otherwise = error.name === "AbortError" ? "Not sent." : "The file could not be made. Try again.";
    status.textContent = waiting.has(key) ? "The file is ready. Tap again to send it." : otherwise;
  }
  key.disabled = false;
});
