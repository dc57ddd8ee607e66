// The Points part: painting signs and patches on the board, with the score sheet beside it.

import { fill, h, refill } from "../core/dom.js";
import { ask, latest, unanswered } from "../core/requests.js";
import { t } from "../core/words.js";
import { showPicture } from "../host.js";
import { drawingGrid } from "../parts/grid.js";
import { messageList } from "../parts/notices.js";
import { problemsOf } from "../work/review.js";
import { edit, state } from "../work/store.js";
import { markedRows } from "./board-editor.js";
import { rowsOf, textOf } from "./drawing.js";
import { problemNotice, refusal } from "./problems.js";
import { selectedKind, squareLooks } from "./square-kinds.js";

/** A stroke paints the selected kind, or rubs it out if it starts on it. Holes and marks stay. */
function brush(firstRow, firstColumn) {
  const key = selectedKind()?.key;
  const rubsOut = rowsOf(state.deck.board)[firstRow][firstColumn] === key;
  return (stroke, row, column) => {
    const rows = rowsOf(state.deck.board);
    const mark = rows[row][column];
    if (!key || ".O".includes(mark) || rubsOut !== (mark === key)) return;
    rows[row][column] = rubsOut ? "X" : key;
    edit({ board: textOf(rows) }, { stroke });
  };
}

/** The score sheet as Python draws it. The old picture stays until the new one has come. */
function sheetPreview() {
  const [image, messages] = [h("img", { alt: t("points.sheet") }), h(".messages")];
  const element = h("figure.sheet", {}, image);
  let asked = null;
  const refresh = latest(async (outdated) => {
    element.ariaBusy = "true";
    const answer = await ask("sheet", { deck: state.deck }).catch(unanswered);
    if (outdated()) return;
    element.ariaBusy = "false";
    fill(messages, answer.refused ? refusal(answer) : messageList(answer.messages));
    if (answer.unanswered) asked = null;
    if (!answer.refused) showPicture(image, `printouts/${answer.id}/sheet/1.svg`);
  });
  return {
    element,
    messages,
    show() {
      if (asked === state.deck) return;
      asked = state.deck;
      refresh();
    },
  };
}

export function pointsEditor() {
  const [grid, sheet] = [drawingGrid(t("board.grid"), brush), sheetPreview()];
  const problems = h(".messages");
  // A fixed height, so that the paper never moves under the pen.
  const below = h(".points-notices", { role: "status" }, problems, sheet.messages);
  return {
    element: h(".points-editor", {}, h(".painting", {}, grid.element, sheet.element), below),
    show() {
      grid.show(markedRows(), "#ffffff", squareLooks());
      sheet.show();
      const [found, canPaint] = [problemsOf("board"), Boolean(selectedKind())];
      refill(problems, [found, canPaint], () => [
        found.map((problem) => problemNotice(problem)),
        canPaint && !found.length && h("p.help", {}, t("piece.hint")),
      ]);
    },
  };
}
