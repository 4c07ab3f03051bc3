// Keep the screen on. Where Wake Lock is missing or does nothing, the menu says what the player can do.

import { onPhone, rememberSwitch } from "./remember.js";

let lock;
// On the Home Screen it is granted, and ignored, before iOS 18.4. An iPad does not give its version.
const iOS = parseFloat(/ OS (\d+)_(\d+)/.exec(navigator.userAgent)?.slice(1).join("."));
const isIgnored = navigator.standalone && !(iOS >= 18.4);

async function renew() {
  if (document.hidden) return;
  if (navigator.wakeLock) {
    if (!lock || lock.released) lock = await navigator.wakeLock.request("screen").catch(() => null);
  } else if (onPhone.get("awake")) (await import("./awake-video.js")).video.play().catch(() => {});
  else document.querySelector("video.awake")?.pause();
}

const advice = document.getElementById("awake");
if (advice && (!navigator.wakeLock || isIgnored)) {
  const row = document.getElementById("awake-video");
  advice.hidden = false;
  row.hidden = isIgnored || navigator.vendor.startsWith("Apple"); // WebKit sleeps through a silent video
  rememberSwitch(row.querySelector("input"), "awake");
  row.addEventListener("change", renew);
}
document.addEventListener("visibilitychange", renew);
document.addEventListener("pointerup", renew); // some browsers grant it only after a touch
renew();
