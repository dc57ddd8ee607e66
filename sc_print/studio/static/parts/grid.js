// Squared paper to draw on with a mouse, a finger or the keyboard.

import { fill, h, refill, svg } from "../core/dom.js";
import { t } from "../core/words.js";
import { textOf } from "../deck/drawing.js";
import { drawShape } from "./art.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const within = (value, size) => Math.min(size - 1, Math.max(0, value));
let strokes = 0;

/**
 * `begin(row, column)` is called as a stroke starts, and returns the function that is called with
 * the stroke's name and each square that it passes.
 */
export function drawingGrid(label, begin) {
  const cells = h(".cells", { role: "grid", "aria-label": label, "aria-multiselectable": true });
  const art = svg("g", { class: "art" });
  const overlay = svg("svg", { "aria-hidden": true }, art);
  const paper = h(".paper", {}, cells, overlay);
  let [rows, columns, cursor, paint] = [0, 0, [0, 0], null];
  const cellAt = ([row, column]) => cells.children[row].children[column];

  function moveTo([row, column], focus = true) {
    cells.querySelector("[tabindex='0']")?.setAttribute("tabindex", -1);
    cursor = [within(row, rows), within(column, columns)];
    cellAt(cursor).setAttribute("tabindex", 0);
    if (focus) cellAt(cursor).focus({ preventScroll: true, focusVisible: focus !== "unseen" });
  }

  function start(square, focus) {
    moveTo(square, focus);
    const [brush, stroke] = [begin(...cursor), `stroke ${++strokes}`];
    paint = () => brush(stroke, ...cursor);
    paint();
  }

  function squareUnder({ clientX, clientY }) {
    const { left, top, width } = cells.getBoundingClientRect();
    return [clientY - top, clientX - left].map((far) => Math.floor((far * columns) / width));
  }

  function dragTo([row, column]) {
    if (row !== within(row, rows) || column !== within(column, columns)) return;
    // A quick hand skips squares, so walk there edge to edge.
    while (cursor[0] !== row || cursor[1] !== column) {
      const [down, across] = [row - cursor[0], column - cursor[1]];
      const step =
        Math.abs(down) > Math.abs(across) ? [Math.sign(down), 0] : [0, Math.sign(across)];
      moveTo([cursor[0] + step[0], cursor[1] + step[1]], "unseen");
      paint();
    }
  }

  cells.addEventListener("pointerdown", (event) => {
    if (event.button || !event.isPrimary) return;
    event.preventDefault();
    cells.setPointerCapture(event.pointerId);
    start(squareUnder(event), "unseen");
  });
  cells.addEventListener("pointermove", (event) => {
    if (paint && cells.hasPointerCapture(event.pointerId)) dragTo(squareUnder(event));
  });
  cells.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === " " || event.key === "Enter") start(cursor);
    else if (arrow) {
      if (!event.shiftKey) paint = null;
      else if (!paint) start(cursor);
      moveTo([cursor[0] + arrow[0], cursor[1] + arrow[1]]);
      paint?.();
    } else return;
    event.preventDefault();
  });
  cells.addEventListener("focusout", (event) => {
    if (!cells.contains(event.relatedTarget)) paint = null;
  });

  function rule(drawing) {
    const focused = cells.contains(document.activeElement);
    [rows, columns] = [drawing.length, drawing[0].length];
    const cell = () => h(".cell", { role: "gridcell", tabindex: -1 });
    fill(
      cells,
      drawing.map((row) => h(".row", { role: "row" }, row.map(cell))),
    );
    overlay.setAttribute("viewBox", `0 0 ${columns} ${rows}`);
    paper.style.setProperty("--rows", rows);
    paper.style.setProperty("--columns", columns);
    moveTo(cursor, focused);
  }

  return {
    element: h(".grid-room", {}, paper),
    focus: () => moveTo([rows >> 1, columns >> 1]),
    /**
     * `drawing` is rows of ".", "X", "O" for a marked square, and the keys of `looks`. Each of
     * those has a `name`, and `draw` makes its picture.
     */
    show(drawing, colour, looks = new Map()) {
      if (drawing.length !== rows || drawing[0].length !== columns) rule(drawing);
      paper.style.setProperty("--fill", colour);
      drawing.forEach((marks, row) =>
        marks.forEach((mark, column) => {
          const [cell, look] = [cellAt([row, column]), looks.get(mark)];
          refill(cell, [mark, look], () => {
            const place = { row: row + 1, column: column + 1 };
            const called = t(mark === "O" ? "grid.marked" : "grid.square", place);
            cell.dataset.mark = mark;
            cell.ariaSelected = String(mark !== ".");
            cell.ariaLabel = look ? `${called}, ${look.name}` : called;
            return look?.draw();
          });
        }),
      );
      const whole = textOf(drawing).replace(/[^./]/gu, "X");
      drawShape(art, whole.includes("X") ? whole : "");
    },
  };
}
