// Keep the screen on. Plain http has no Wake Lock, so there the menu says what the player can do.

import { onPhone, rememberSwitch } from "./remember.js";

let lock;
let video;

function playVideo() {
  if (!video) {
    const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
    const paint = () => canvas.getContext("2d").fillRect(0, 0, 2, 2);
    paint();
    setInterval(paint, 5000);
    video = Object.assign(document.createElement("video"), { muted: true, playsInline: true, className: "awake" });
    video.srcObject = canvas.captureStream(1);
    video.setAttribute("aria-hidden", "true");
    document.body.append(video);
  }
  video.play().catch(() => {});
}

async function renew() {
  if (document.hidden) return;
  if (navigator.wakeLock) {
    if (!lock || lock.released) lock = await navigator.wakeLock.request("screen").catch(() => null);
  } else if (onPhone.get("awake")) playVideo();
  else video?.pause();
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
