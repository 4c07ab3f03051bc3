// A video too small to see. Some phones stay awake while one plays.

const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
const paint = () => canvas.getContext("2d").fillRect(0, 0, 2, 2);
paint();
setInterval(paint, 5000);

export const video = document.createElement("video");
Object.assign(video, { muted: true, playsInline: true, className: "awake", srcObject: canvas.captureStream(1) });
video.setAttribute("aria-hidden", "true");
document.body.append(video);
