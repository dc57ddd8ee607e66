// Pictures of pieces. Python draws each shape once, with the code that draws the cards.

import { fill, svg } from "../core/dom.js";
import { ask, connection, latest } from "../core/requests.js";
import { setup } from "../core/setup.js";
import { sizeOf } from "../deck/drawing.js";
import { state } from "../work/store.js";

const drawn = new Map();
const waiting = new Map();

const fetchWaiting = latest(async () => {
  const shapes = [...new Set(waiting.values())];
  if (!shapes.length) return;
  const { art } = await ask("art", { shapes });
  shapes.forEach((shape, n) => drawn.set(shape, art[n]));
  for (const [group, shape] of waiting) if (drawn.has(shape)) drawShape(group, shape);
});

connection.addEventListener("lost", () =>
  connection.addEventListener("found", fetchWaiting, { once: true }),
);

/** Draw a shape into an SVG group, a unit to a square. The last one stays until this one comes. */
export function drawShape(group, shape) {
  waiting.delete(group);
  if (!shape) return fill(group);
  if (!drawn.has(shape)) {
    waiting.set(group, shape);
    return fetchWaiting();
  }
  const { outline, lines } = drawn.get(shape);
  const layers = { body: outline, lines, outline };
  fill(
    group,
    Object.entries(layers).map(([name, d]) => svg("path", { class: name, d })),
  );
}

/** As on the piece's card, in the deck's theme once Python has said what its colours are. */
export function colourOf(piece, list) {
  const { pieces: sizes = setup.palette.sizes, starters: starter = setup.palette.starter } =
    state.theme?.colours ?? {};
  if (piece.colour) return piece.colour;
  return list === "starters"
    ? starter
    : sizes[Math.max(0, sizeOf(piece.shape).squares - 1) % sizes.length];
}

/** A shape in the middle of a square picture at least `span` squares wide. */
export function picture(shape, colour, span = 5) {
  const { rows, columns } = sizeOf(shape);
  const side = Math.max(span, rows, columns) + 0.3;
  const viewBox = [(columns - side) / 2, (rows - side) / 2, side, side].join(" ");
  const group = svg("g", { class: "art", "--fill": colour });
  drawShape(group, shape);
  return svg("svg", { class: "picture", viewBox, "aria-hidden": true }, group);
}
