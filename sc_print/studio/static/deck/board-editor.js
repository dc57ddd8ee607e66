// The board on squared paper.

import { h, refill } from "../core/dom.js";
import { problemsOf } from "../work/review.js";
import { setup } from "../core/setup.js";
import { edit, state } from "../work/store.js";
import { t } from "../core/words.js";
import { button, segments, stepper } from "../parts/controls.js";
import { drawingGrid } from "../parts/grid.js";
import { blank, rowsOf, sizeOf, textOf } from "./drawing.js";
import { problemNotice } from "./problems.js";
import { squareLooks } from "./square-kinds.js";

/** The board with its marks: those that were drawn, or else those that Python gives it. */
export function markedRows() {
  const rows = rowsOf(state.deck.board);
  if (state.deck.board.includes("O")) return rows;
  for (const [row, column] of state.review.marked)
    if (rows[row]?.[column] === "X") rows[row][column] = "O";
  return rows;
}

/** The board before a run of changes of size, and the board that the run has led to so far. */
let resizing = { from: null, to: null };

/** Each size is cut from the board before the run, so the "1" of a typed "10" loses nothing. */
function resize(size) {
  const { board } = state.deck;
  const { rows, columns } = { ...sizeOf(board), ...size };
  const from = board === resizing.to ? resizing.from : board;
  const old = rowsOf(from);
  resizing = { from, to: textOf(blank(rows, columns, (r, c) => old[r]?.[c] ?? "X")) };
  edit({ board: resizing.to }, { stroke: "board size" });
}

const BRUSHES = {
  squares: (first) => (mark) => (first !== "." ? "." : mark === "." ? "X" : mark),
  marks: (first) => (mark) => (first !== "O" ? "O" : mark === "O" ? "X" : mark),
};

export function boardEditor() {
  let tool = "squares";
  const drawing = () => (tool === "marks" ? markedRows() : rowsOf(state.deck.board));
  const grid = drawingGrid(t("board.grid"), (firstRow, firstColumn) => {
    const brush = BRUSHES[tool](drawing()[firstRow][firstColumn]);
    return (stroke, row, column) => {
      const rows = drawing();
      if (brush(rows[row][column]) === rows[row][column]) return;
      rows[row][column] = brush(rows[row][column]);
      edit({ board: textOf(rows) }, { stroke });
    };
  });
  const choices = Object.keys(BRUSHES).map((value) => ({ value, label: t(`board.${value}`) }));
  const tools = segments(t("board.tool"), choices, (value) => ((tool = value), show()));
  const sides = ["columns", "rows"].map((name) => ({
    name,
    ...stepper(t(`board.${name}`), setup.limits.boardSide, (value) => resize({ [name]: value })),
  }));
  const plain = button(t("board.plain"), () =>
    edit({ board: state.deck.board.replace(/[.O]/g, "X") }),
  );
  const [hint, problems] = [h("p.help"), h(".messages", { role: "status" })];
  const side = h(
    ".form",
    {},
    h(".field", {}, tools.element, hint),
    sides.map((s) => s.element),
    plain,
    problems,
  );

  function show() {
    tools.show(tool);
    hint.textContent = t(`board.${tool}-hint`);
    grid.show(markedRows(), "#ffffff", squareLooks());
    for (const { name, show: showSide } of sides) showSide(sizeOf(state.deck.board)[name]);
    refill(problems, problemsOf("board"), () => problemsOf("board").map((p) => problemNotice(p)));
  }

  return { element: h(".board-editor", {}, grid.element, side), show };
}
