// Keep the screen on. Plain http has no Wake Lock, so there a tiny playing video is the best effort.

import { remember, remembered } from "./remember.js";

const row = document.getElementById("awake");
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

let lock;

async function renew() {
  if (document.hidden) return;
  if (navigator.wakeLock) {
    if (!lock || lock.released) lock = await navigator.wakeLock.request("screen").catch(() => null);
  } else if (remembered("awake")) playVideo();
  else video?.pause();
}

if (row && !navigator.wakeLock) {
  const box = row.querySelector("input");
  row.hidden = false;
  box.checked = remembered("awake");
  box.addEventListener("change", () => (remember("awake", box.checked), renew()));
}
document.addEventListener("visibilitychange", renew);
document.addEventListener("pointerup", renew); // some browsers grant it only after a touch
renew();
