// The final standings as one picture. The browser draws it, because it has a font for any name.

import { byId } from "../dom.js";
import { saveAs } from "../request.js";
import { on } from "./actions.js";

/** @typedef {{place: string, name: string, points: string}} Line */
/** @typedef {CanvasRenderingContext2D} Pen */

const MARGIN = 56;
const GAP = 28;
const ROW = 56;
const TOP_ROW = 88;
const HEAD = 250;
const [FELT, PAPER, STRIPE, INK, GOLD] = ["#174c39", "#fffdf8", "#f3eee4", "#2b2118", "#f2c63c"];
/** @type {Record<string, string | undefined>} */
const MEDALS = { 1: GOLD, 2: "#c9cdd1", 3: "#d69a62" };
const [SERIF, SANS] = ['Georgia, "Times New Roman", serif', "system-ui, sans-serif"];

/** @param {import("./live.js").Live} live */
export function offerPicture(live) {
  live.addEventListener("shown", () => {
    const words = document.getElementById("picture-words");
    if (words) draw(byId("picture", HTMLCanvasElement), words);
  });
  on("click", "#save-picture", ({ dataset }) =>
    byId("picture", HTMLCanvasElement).toBlob((png) => png && saveAs(png, dataset.name)),
  );
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLElement} words
 */
function draw(canvas, words) {
  /** @param {string} name */
  const part = (name) => textOf(words.querySelector(`[data-part="${name}"]`));
  const lines = [...words.querySelectorAll("[data-place]")].map((line) => ({
    place: line.getAttribute("data-place") ?? "",
    points: line.getAttribute("data-points") ?? "",
    name: textOf(line),
  }));
  const top = lines.filter(({ place }) => MEDALS[place]).slice(0, 6);
  const rest = lines.slice(top.length);
  const columns = rest.length > 54 ? 3 : rest.length > 12 ? 2 : 1;
  const rows = Math.ceil(rest.length / columns);
  const notes = [part("more"), part("foot")].filter(Boolean);
  const restAt = HEAD + GAP + top.length * (TOP_ROW + 12) + 12;
  const notesAt = restAt + rows * ROW + GAP;
  canvas.width = columns > 2 ? 1620 : 1080;
  canvas.height = notesAt + notes.length * ROW + GAP;

  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const [middle, wide] = [canvas.width / 2, canvas.width - 2 * MARGIN];
  box(pen, PAPER, 0, 0, canvas.width, canvas.height);
  box(pen, FELT, 0, 0, canvas.width, HEAD);
  pen.textAlign = "center";
  write(pen, part("title"), middle, 84, wide, `bold 64px ${SERIF}`, GOLD);
  write(pen, part("subtitle"), middle, 152, wide, `32px ${SANS}`, PAPER);
  write(pen, part("heading"), middle, 204, wide, `bold 32px ${SANS}`, PAPER);
  for (const [index, note] of notes.entries()) {
    write(pen, note, middle, notesAt + (index + 0.5) * ROW, wide, `italic 36px ${SERIF}`, INK);
  }
  for (const [index, line] of top.entries()) {
    const y = HEAD + GAP + index * (TOP_ROW + 12);
    row(pen, line, MEDALS[line.place] ?? STRIPE, MARGIN, y, wide, TOP_ROW);
  }
  const width = (wide - (columns - 1) * GAP) / columns;
  for (const [index, line] of rest.entries()) {
    const [x, down] = [MARGIN + Math.floor(index / rows) * (width + GAP), index % rows];
    row(pen, line, down % 2 ? PAPER : STRIPE, x, restAt + down * ROW, width, ROW);
  }
}

/** @param {Element | null} element */
function textOf(element) {
  return (element?.textContent ?? "").replace(/\s+/g, " ").trim();
}

/** @type {(pen: Pen, line: Line, colour: string, ...area: number[]) => void} */
function row(pen, { place, name, points }, colour, x, y, width, height) {
  const [size, middle] = [Math.round(height * 0.52), y + height / 2];
  const font = `${height === TOP_ROW ? "bold " : ""}${size}px ${SANS}`;
  box(pen, colour, x, y, width, height);
  pen.textAlign = "right";
  write(pen, place, x + 1.9 * size, middle, 1.8 * size, font, INK);
  write(pen, points, x + width - size / 2, middle, 2.6 * size, `bold ${size}px ${SANS}`, INK);
  pen.textAlign = "left";
  write(pen, name, x + 2.5 * size, middle, width - 5.8 * size, font, INK);
}

/** @type {(pen: Pen, colour: string, x: number, y: number, w: number, h: number) => void} */
function box(pen, colour, x, y, width, height) {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

/**
 * Text that is too long is made smaller, and then narrower, but never cut off.
 * @type {(pen: Pen, text: string, x: number, y: number, room: number, font: string,
 *   colour: string) => void}
 */
function write(pen, text, x, y, room, font, colour) {
  Object.assign(pen, { font, fillStyle: colour, textBaseline: "middle" });
  const scale = Math.max(0.6, Math.min(1, room / pen.measureText(text).width));
  pen.font = font.replace(/\d+/, (size) => String(Number(size) * scale));
  pen.fillText(text, x, y, room);
}
