// Hand a match file to the phone's share sheet, or save it where there is none.

import { parse } from "../js/shared/http.js";
import { onPhone } from "../js/shared/remember.js";
import { canShare, fetchFile, save, share } from "../js/shared/share.js";

const AS_TEXT = "share-as-text"; // Chrome says that it can share a .json file, and then refuses
const waiting = new WeakMap(); // for a key: a file that needs a second tap

/** Gives what to tell the player. It throws if the file has not gone. */
async function handOver(file, isSecondTry) {
  const asText = isSecondTry || onPhone.get(AS_TEXT);
  const sent = asText ? new File([file], `${file.name}.txt`, { type: "text/plain" }) : file;
  if (!canShare(sent)) return save(file);
  try {
    await share(sent);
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
  const page = parse(await (await fetch(location)).text());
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
