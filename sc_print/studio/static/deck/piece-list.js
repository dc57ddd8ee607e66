// The deck's pieces or starters as tiles.

import { h } from "../core/dom.js";
import { problemsOf } from "../work/review.js";
import { setup } from "../core/setup.js";
import { state } from "../work/store.js";
import { deckText, t } from "../core/words.js";
import { colourOf } from "../parts/art.js";
import { pager, tileList } from "../parts/tiles.js";
import { describe, isLeftOut, removePiece, select, selectedPiece } from "./pieces.js";
import { tile } from "./tile.js";

const PAGE = setup.limits.tiles;

/** `onOpen` is called when Enter is pressed on a tile. */
export function pieceList(onOpen) {
  const list = tileList(t("tiles"), (reached) => reached.click());
  const pages = pager((page) => select(state.deck[state.part][page * PAGE].id));
  const nothing = h("p.nothing");
  let lastShown = null;

  list.element.addEventListener("keydown", (event) => {
    if (event.key === "Delete" || event.key === "Backspace") removePiece(selectedPiece().id);
    else if (event.key === "Enter") onOpen();
  });

  function item(piece, selected) {
    const sign = problemsOf(piece.id)[0]?.level;
    const leftOut = isLeftOut(piece);
    const make = () => {
      const label = [
        describe(piece),
        t("cards", { n: piece.count }),
        sign && t(leftOut ? "piece.left-out" : "piece.flagged"),
      ];
      return tile(piece, state.part, {
        label: label.filter(Boolean).join(", "),
        name: deckText(state.deck, piece.name),
        sign,
        "data-left-out": leftOut,
        "data-shape": piece.shape,
        onclick: () => select(piece.id),
      });
    };
    return {
      key: JSON.stringify([state.part, piece, sign, leftOut, colourOf(piece, state.part)]),
      selected: piece === selected,
      make,
    };
  }

  return {
    element: h(".piece-list", {}, h(".scroller", {}, list.element, nothing), pages.element),
    show() {
      const [pieces, selected] = [state.deck[state.part], selectedPiece()];
      const page = Math.floor(Math.max(0, pieces.indexOf(selected)) / PAGE);
      list.show(pieces.slice(page * PAGE, (page + 1) * PAGE).map((piece) => item(piece, selected)));
      pages.show(page, Math.ceil(pieces.length / PAGE));
      nothing.hidden = pieces.length > 0;
      nothing.textContent = t(`no-${state.part}`);
      if (lastShown === selected?.id) return;
      lastShown = selected?.id;
      list.element.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
    },
  };
}
