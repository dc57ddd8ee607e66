// Edits to the two lists of pieces.

import { deckText, t } from "../core/words.js";
import { editWithFiles } from "../files/added.js";
import { isBlank, LISTS } from "../work/compare.js";
import { newPieceId } from "../work/merge.js";
import { problemsOf } from "../work/review.js";
import { change, edit, state } from "../work/store.js";
import { sizeOf } from "./drawing.js";

export const listOf = (id) =>
  LISTS.find((list) => state.deck[list].some((piece) => piece.id === id));
export const pieceOf = (id) => state.deck[listOf(id)]?.find((piece) => piece.id === id);
export const isLeftOut = (piece) => problemsOf(piece.id).some((p) => p.code === "drawn-left-out");
export const cardsIn = (list) =>
  state.deck[list].reduce((sum, p) => sum + (p.shape && !isLeftOut(p) ? p.count : 0), 0);

export function selectedPiece() {
  const pieces = state.deck[state.part] ?? [];
  return pieces.find((piece) => piece.id === state.selected) ?? pieces[0];
}

export function describe(piece) {
  const size = piece.shape ? t("squares", { n: sizeOf(piece.shape).squares }) : t("piece.empty");
  return piece.name ? `${deckText(state.deck, piece.name)}, ${size}` : size;
}

/** The shown list without pieces that were begun and left with nothing drawn or typed. */
const drawn = (but) => state.deck[state.part].filter((p) => !isBlank(p) || p.id === but);

export function select(id) {
  const pieces = drawn(id);
  const same = pieces.length === state.deck[state.part].length;
  change({ selected: id, deck: same ? state.deck : { ...state.deck, [state.part]: pieces } });
}

export function addPieces(shapes) {
  const added = shapes.map((shape) => ({ id: newPieceId(), shape, count: 1 }));
  edit({ [state.part]: [...drawn(), ...added] }, { selected: added[0].id });
}

export function changePiece(fields, stroke = null, added = {}) {
  const { id } = selectedPiece();
  const pieces = state.deck[state.part].map((piece) =>
    piece.id === id ? { ...piece, ...fields } : piece,
  );
  const how = { selected: id, stroke: stroke && `${stroke} ${id}`, added };
  editWithFiles({ [state.part]: pieces }, how);
}

export function removePiece(id) {
  const at = state.deck[state.part].findIndex((piece) => piece.id === id);
  const left = state.deck[state.part].filter((piece) => piece.id !== id);
  editWithFiles({ [state.part]: left }, { selected: (left[at] ?? left.at(-1))?.id });
}
