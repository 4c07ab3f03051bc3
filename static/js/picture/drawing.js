// Draw the picture that Share sends. It is near enough square for a chat to show it whole,
// and what matters is large enough to read at a fifth of its size.

import { make } from "../shared/notice.js";

const [WIDE, EDGE] = [1080, 48];
const [BOARD, STRIPE, CHALK, GOLD, SEAM] = ["#0f3325", "#133b2b", "#f6f1e4", "#f2c14e", "#a31d24"];
const [INK, SOFT, RULE] = ["#16211b", "#4a564e", "#d8d0b9"];
const SIDES = { onBoard: ["#8cc4f5", "#ffb980"], onPaper: ["#14568c", "#a8480b"] };
const LINE_WIDTHS = [7, 13, 4, 18]; // for a side's first innings, its second, and so on
const HEADLINE = { most: 140, leastOnOneLine: 88, onTwoLines: 88 };
const font = (size) => `600 ${size}px Barlow, "Arial Narrow", system-ui, sans-serif`;

function widthOf(pen, text, size) {
  pen.font = font(size);
  return pen.measureText(text).width;
}

/** Words that are too long are made smaller, and then narrower. */
function write(pen, text, x, y, size, colour, room = WIDE - 2 * EDGE, align = "center") {
  const fitted = size * Math.max(0.6, Math.min(1, room / widthOf(pen, text, size)));
  Object.assign(pen, { font: font(fitted), fillStyle: colour, textAlign: align, textBaseline: "middle" });
  pen.fillText(text, x, y, room);
}

function stroke(pen, points, strokeStyle, lineWidth, dashes = []) {
  Object.assign(pen, { strokeStyle, lineWidth, lineJoin: "round" });
  pen.setLineDash(dashes);
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  pen.stroke();
}

/** On one line, or on the two that are most alike in length. */
function linesOf(pen, headline) {
  const words = headline.split(" ");
  if (words.length < 2 || widthOf(pen, headline, HEADLINE.leastOnOneLine) <= WIDE - 2 * EDGE) return [headline];
  const splits = words.slice(1).map((_, at) => [words.slice(0, at + 1).join(" "), words.slice(at + 1).join(" ")]);
  const longest = (lines) => Math.max(...lines.map((line) => widthOf(pen, line, HEADLINE.onTwoLines)));
  return splits.reduce((best, lines) => (longest(lines) < longest(best) ? lines : best));
}

function drawBoard(pen, { caption, headline, sides = [] }, high) {
  for (let x = 0; x < WIDE; x += 108) {
    pen.fillStyle = x % 216 ? STRIPE : BOARD;
    pen.fillRect(x, 0, 108, high);
  }
  stroke(pen, [[0, high], [WIDE, high]], SEAM, 10, [28, 14]);
  write(pen, caption, WIDE / 2, 56, 42, CHALK);
  const lines = linesOf(pen, headline);
  const size = lines[1] ? HEADLINE.onTwoLines : HEADLINE.most;
  lines.forEach((line, at) => write(pen, line, WIDE / 2, (lines[1] ? 138 : 180) + at * size, size, GOLD));
  sides.forEach(([name, figure, detail], side) => {
    const [x, room] = [WIDE * (side ? 0.74 : 0.26), WIDE / 2 - EDGE - 20];
    write(pen, name, x, 316, 72, SIDES.onBoard[side], room);
    write(pen, figure, x, 432, 170, CHALK, room);
    write(pen, detail, x, 540, 48, CHALK, room);
  });
}

function drawChart(pen, { lines, ticks }, top, high) {
  const left = EDGE + 64;
  const spot = ([x, y]) => [left + x * (WIDE - EDGE - left), top + (1 - y) * high];
  for (const [share, figure] of ticks) {
    stroke(pen, [spot([0, share]), spot([1, share])], RULE, 3);
    write(pen, figure, left - 14, spot([0, share])[1], 38, SOFT, 90, "right");
  }
  for (const { side, turn, label, points, rings } of lines) {
    const look = [SIDES.onPaper[side], LINE_WIDTHS[turn], side ? [22, 10] : []];
    const [keyX, keyY] = [EDGE + (side * WIDE) / 2 + turn * 116, top - 44]; // under its player's score
    if (label) stroke(pen, [[keyX, keyY], [keyX + 54, keyY]], ...look);
    write(pen, label, keyX + 60, keyY, 34, look[0], 52, "left");
    stroke(pen, points.map(spot), ...look);
    Object.assign(pen, { fillStyle: CHALK, lineWidth: 5 });
    pen.setLineDash([]);
    for (const ring of rings) {
      pen.beginPath();
      pen.arc(...spot(ring), 9, 0, 2 * Math.PI);
      pen.fill();
      pen.stroke();
    }
  }
}

function drawRows(pen, rows, top, step) {
  rows.forEach(([place, words, figure], at) => {
    const [y, size, left] = [top + (at + 0.5) * step, step * 0.72, EDGE + (place ? step * 1.1 : 0)];
    const taken = figure ? Math.min(320, widthOf(pen, figure, size)) + 24 : 0;
    if (at) stroke(pen, [[EDGE, y - step / 2], [WIDE - EDGE, y - step / 2]], RULE, 3);
    write(pen, place, EDGE, y, size, SOFT, step, "left");
    write(pen, words, left, y, size, INK, WIDE - EDGE - left - taken, "left");
    write(pen, figure, WIDE - EDGE, y, size, INK, 320, "right");
  });
}

export async function draw(picture) {
  await document.fonts.load(font(10)).catch(() => {}); // with no connection, the phone's own letters will do
  const { sides, chart, rows, foot } = picture;
  const [board, step] = [sides ? 590 : 290, Math.max(56, Math.min(110, 640 / rows.length))];
  const paper = chart ? 380 : rows.length * step + 30;
  const canvas = make("canvas", { width: WIDE, height: board + paper + (foot ? 120 : 64) });
  const pen = canvas.getContext("2d");
  pen.fillStyle = CHALK;
  pen.fillRect(0, 0, WIDE, canvas.height);
  drawBoard(pen, picture, board);
  if (chart) drawChart(pen, chart, board + 80, paper - 104);
  drawRows(pen, rows, board + 20, step);
  write(pen, foot, WIDE / 2, canvas.height - 88, 54, INK);
  write(pen, "Scored with Cricket Companion, an unofficial scorekeeper", WIDE / 2, canvas.height - 30, 28, SOFT);
  return canvas;
}
