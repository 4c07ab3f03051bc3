// Keep the screen on. Plain http has no Wake Lock, so there the menu says what the player can do.

import { onPhone, rememberSwitch } from "./remember.js";

let lock;

async function renew() {
  if (document.hidden) return;
  if (navigator.wakeLock) {
    if (!lock || lock.released) lock = await navigator.wakeLock.request("screen").catch(() => null);
  } else if (onPhone.get("awake")) (await import("./awake-video.js")).video.play().catch(() => {});
  else document.querySelector("video.awake")?.pause();
}

const advice = document.getElementById("awake");
if (advice && !navigator.wakeLock) {
  const row = document.getElementById("awake-video");
  advice.hidden = false;
  row.hidden = navigator.vendor.startsWith("Apple"); // WebKit sleeps through a silent video
  rememberSwitch(row.querySelector("input"), "awake");
  row.addEventListener("change", renew);
}
document.addEventListener("visibilitychange", renew);
document.addEventListener("pointerup", renew); // some browsers grant it only after a touch
renew();
