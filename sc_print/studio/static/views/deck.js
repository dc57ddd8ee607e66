// The Deck view: tiles and the piece editor, or the board and the deck's details.

import { h } from "../core/dom.js";
import { LISTS } from "../work/compare.js";
import { change, state } from "../work/store.js";
import { number, t } from "../core/words.js";
import { boardEditor } from "../deck/board-editor.js";
import { catalogue } from "../deck/catalogue.js";
import { deckDetails } from "../deck/details.js";
import { pieceEditor } from "../deck/piece-editor.js";
import { pieceList } from "../deck/piece-list.js";
import { addPieces, cardsIn } from "../deck/pieces.js";
import { deckProblems } from "../deck/problems.js";
import { button, segments } from "../parts/controls.js";

export function deckView() {
  const counts = { pieces: h("span.count"), starters: h("span.count") };
  const choices = [...LISTS, "board"].map((value) => ({
    value,
    label: [t(`part.${value}`), " ", counts[value]],
  }));
  const parts = segments(t("part"), choices, (part) => change({ part }));
  const editor = pieceEditor();
  const [list, board, details, problems] = [
    pieceList(editor.focus),
    boardEditor(),
    deckDetails(),
    deckProblems(),
  ];
  const drawNew = button(t("draw"), () => (addPieces([""]), editor.focus()), {
    picture: "plus",
    look: "primary",
  });
  const actions = h(
    ".actions",
    {},
    button(t("catalogue"), catalogue(), { picture: "catalogue" }),
    drawNew,
  );
  const stage = h(
    ".stage",
    {},
    h(".toolbar", {}, parts.element, actions),
    list.element,
    board.element,
    problems.element,
  );

  return {
    element: h(".deck-view", {}, stage, editor.element, details.element),
    show() {
      const onBoard = state.part === "board";
      const onPiece = [list, editor].some((part) => part.element.contains(document.activeElement));
      // With the last piece, its tile and the editor go, and the focus needs another place.
      if (onPiece && !onBoard && !state.deck[state.part].length) drawNew.focus();
      parts.show(state.part);
      for (const name of LISTS) counts[name].textContent = number(cardsIn(name));
      actions.hidden = list.element.hidden = editor.element.hidden = onBoard;
      board.element.hidden = details.element.hidden = !onBoard;
      for (const part of onBoard ? [board, details, problems] : [list, editor, problems])
        part.show();
    },
  };
}
