// The Deck view: tiles and the piece editor, the board and the deck's details, or its points.

import { h } from "../core/dom.js";
import { LISTS } from "../work/compare.js";
import { change, state } from "../work/store.js";
import { number, t } from "../core/words.js";
import { boardEditor } from "../deck/board-editor.js";
import { catalogue } from "../deck/catalogue.js";
import { deckDetails } from "../deck/details.js";
import { expansionNotice } from "../deck/expansion.js";
import { pieceEditor } from "../deck/piece-editor.js";
import { pieceList } from "../deck/piece-list.js";
import { addPieces, cardsIn } from "../deck/pieces.js";
import { pointsFields } from "../deck/points-fields.js";
import { pointsEditor } from "../deck/points.js";
import { deckProblems } from "../deck/problems.js";
import { button, segments } from "../parts/controls.js";

export function deckView() {
  const counts = { pieces: h("span.count"), starters: h("span.count") };
  const choices = [...LISTS, "board", "points"].map((value) => ({
    value,
    label: [t(`part.${value}`), " ", counts[value]],
  }));
  const parts = segments(t("part"), choices, (part) => change({ part }));
  const editor = pieceEditor();
  const [list, expansion, problems] = [pieceList(editor.focus), expansionNotice(), deckProblems()];
  /** For each part, what stands on the stage and what in the panel. */
  const shown = {
    lists: [list, editor],
    board: [boardEditor(), deckDetails()],
    points: [pointsEditor(), pointsFields()],
  };
  const column = (n) => Object.values(shown).map((pair) => pair[n].element);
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
    expansion.element,
    column(0),
    problems.element,
  );

  return {
    element: h(".deck-view", {}, stage, column(1)),
    show() {
      const onList = LISTS.includes(state.part);
      const onPiece = [list, editor].some((part) => part.element.contains(document.activeElement));
      // With the last piece, its tile and the editor go, and the focus needs another place.
      if (onPiece && onList && !state.deck[state.part].length) drawNew.focus();
      parts.show(state.part);
      for (const name of LISTS) counts[name].textContent = number(cardsIn(name));
      actions.hidden = !onList;
      const active = shown[onList ? "lists" : state.part];
      for (const part of Object.values(shown).flat()) part.element.hidden = !active.includes(part);
      for (const part of [expansion, ...active, problems]) part.show();
    },
  };
}
