// Edits to the two lists of pieces.

import { change, edit, LISTS, state } from "../core/store.js";
import { deckText, t } from "../core/words.js";
import { sizeOf } from "./drawing.js";

export const listOf = (id) =>
  LISTS.find((list) => state.deck[list].some((piece) => piece.id === id));
export const pieceOf = (id) => state.deck[listOf(id)]?.find((piece) => piece.id === id);
export const cardsIn = (list) =>
  state.deck[list].reduce((sum, p) => sum + (p.shape ? p.count : 0), 0);

export function selectedPiece() {
  const pieces = state.deck[state.part] ?? [];
  return pieces.find((piece) => piece.id === state.selected) ?? pieces[0];
}

export function describe(piece) {
  const size = piece.shape ? t("squares", { n: sizeOf(piece.shape).squares }) : t("piece.empty");
  return piece.name ? `${deckText(state.deck, piece.name)}, ${size}` : size;
}

/** The shown list without pieces that were begun and left with nothing drawn or typed. */
const drawn = (but) => state.deck[state.part].filter((p) => p.shape || p.name || p.id === but);

export function select(id) {
  const pieces = drawn(id);
  const same = pieces.length === state.deck[state.part].length;
  change({ selected: id, deck: same ? state.deck : { ...state.deck, [state.part]: pieces } });
}

export function addPieces(shapes) {
  const last = LISTS.flatMap((list) => state.deck[list]).reduce(
    (most, p) => Math.max(most, p.id),
    0,
  );
  const added = shapes.map((shape, n) => ({
    id: last + n + 1,
    shape,
    name: null,
    count: 1,
    colour: null,
  }));
  edit({ [state.part]: [...drawn(), ...added] }, { selected: added[0].id });
}

export function changePiece(fields, stroke = null) {
  const { id } = selectedPiece();
  const pieces = state.deck[state.part].map((piece) =>
    piece.id === id ? { ...piece, ...fields } : piece,
  );
  edit({ [state.part]: pieces }, { selected: id, stroke: stroke && `${stroke} ${id}` });
}

export function removePiece(id) {
  const at = state.deck[state.part].findIndex((piece) => piece.id === id);
  const left = state.deck[state.part].filter((piece) => piece.id !== id);
  edit({ [state.part]: left }, { selected: (left[at] ?? left.at(-1))?.id });
}

/** Take each problem's piece out of the deck, and give its cards to its twin. */
export function mergeTwins(problems) {
  // After an edit that the server has not yet seen, they may be twins no longer.
  if (state.review.deck !== state.deck) return;
  const merged = LISTS.map((list) => {
    const pieces = new Map(state.deck[list].map((piece) => [piece.id, piece]));
    for (const { place, twin } of problems) {
      const [gone, kept] = [pieces.get(place), pieces.get(twin)];
      if (!gone || !kept) continue;
      pieces.set(twin, { ...kept, count: kept.count + gone.count, name: kept.name ?? gone.name });
      pieces.delete(place);
    }
    return [list, [...pieces.values()]];
  });
  const selected = problems.find((p) => p.place === state.selected)?.twin ?? state.selected;
  edit(Object.fromEntries(merged), { selected });
}
