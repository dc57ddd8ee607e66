// What happens to the work when a deck is opened, when its file changes, and when it is saved.

import { setup } from "../core/setup.js";
import { isBlank, sameDeck, withLists } from "./compare.js";
import { merge, newPieceId, withKnownIds } from "./merge.js";
import { change, edit, endStroke, pastWithPresent, state } from "./store.js";

/** The state of work that has no history yet. */
export const NO_HISTORY = { past: [], future: [], missed: [], diskChanges: {}, overruled: null };

/** Start afresh from what Python read: `{file, stamp, name, text, deck, messages}`. */
export function startFrom(opened, others = {}) {
  const deck = opened.deck ?? setup.blank;
  const source = { ...opened, deck, opening: newPieceId() };
  if (!opened.deck) source.messages = [];
  change({ deck, source, broken: opened.deck ? null : opened, ...NO_HISTORY, ...others });
}

/** The ids of the changes on disk that some step of the history still lacks. */
const missedIn = (steps) => new Set(steps.flatMap((step) => step.missed));

/** Those of `state.diskChanges` that these steps need. */
export function diskChangesOf(steps) {
  const needed = missedIn(steps);
  return Object.fromEntries(Object.entries(state.diskChanges).filter(([id]) => needed.has(id)));
}

/** Take in the file as it is now. Its changes join those on the page, as one step to undo. */
export function takeFromDisk(opened) {
  if (!opened.deck) return change({ broken: opened });
  if (state.source.text === null) return startFrom(opened);
  const before = state.source.deck;
  const after = withKnownIds(opened.deck, before, state.deck);
  const source = { ...state.source, ...opened, deck: after };
  if (sameDeck(before, after)) return change({ source, broken: null });

  const id = `${state.source.stamp} ${opened.stamp}`;
  const { deck, clashes, removed } = merge(before, state.deck, after);
  const earlier = sameDeck(deck, state.deck) ? state.past : pastWithPresent();
  const past = earlier.map((step) => ({ ...step, missed: [...step.missed, id] }));
  const future = state.future.map((step) => ({
    ...step,
    deck: merge(before, step.deck, after).deck,
  }));
  const diskChanges = { ...diskChangesOf([...past, state, ...future]), [id]: { before, after } };
  const overruled = {
    clashes: [...(state.overruled?.clashes ?? []), ...clashes],
    removed: [...(state.overruled?.removed ?? []), ...removed],
  };
  change({ deck, source, broken: null, past, future, diskChanges, overruled });
}

/** The pieces that changes on disk took from the page, and that are not back yet. */
export function removedPieces() {
  const isBack = ({ list, piece }) =>
    state.deck[list].some(({ id, shape }) => id === piece.id || shape === piece.shape);
  const gone = (state.overruled?.removed ?? []).filter((each) => !isBack(each));
  return [...new Map(gone.map((each) => [each.piece.id, each])).values()];
}

export function restoreRemoved() {
  const removed = removedPieces();
  const deck = withLists(state.deck, (pieces, list) => [
    ...pieces,
    ...removed.filter((each) => each.list === list).map((each) => each.piece),
  ]);
  edit(deck, { overruled: { ...state.overruled, removed: [] } });
}

/** Where the file and the page changed the same field, go back to the page's value. */
export function restoreClashes() {
  const { clashes } = state.overruled;
  const valuesOf = (id) =>
    Object.fromEntries(clashes.filter((c) => c.piece?.id === id).map((c) => [c.key, c.mine]));
  const deck = withLists({ ...state.deck, ...valuesOf(undefined) }, (pieces) =>
    pieces.map((piece) => ({ ...piece, ...valuesOf(piece.id) })),
  );
  edit(deck, { overruled: { ...state.overruled, clashes: [] } });
}

/** The deck with the changes on disk that were undone. All that is on the page stays. */
export function withMissedChanges() {
  const changes = state.missed.map((id) => state.diskChanges[id]).filter(Boolean);
  const inFile = new Set([...state.source.deck.pieces, ...state.source.deck.starters].map(idOf));
  const onPage = new Set([...state.deck.pieces, ...state.deck.starters].map(idOf));
  const both = changes.reduce(
    (deck, { before, after }) =>
      merge(before, deck, after, { prefer: "mine", keepPieces: true }).deck,
    state.deck,
  );
  return withLists(both, (pieces) => pieces.filter(({ id }) => inFile.has(id) || onPage.has(id)));
}

const idOf = (piece) => piece.id;

/** Whether saving would write over something that another program put in the file. */
export function wouldWriteOver() {
  const lacks = ({ before, after }) => !sameDeck(merge(before, state.deck, after).deck, state.deck);
  return state.missed.some((id) => state.diskChanges[id] && lacks(state.diskChanges[id]));
}

/** Go on with `deck` in spite of the changes on disk that were undone. Undo gives the file's deck. */
export function settleMissedChanges(deck) {
  const settled = new Set(state.missed);
  const left = Object.entries(state.diskChanges).filter(([id]) => !settled.has(id));
  edit(state.source.deck, { missed: [] });
  edit(deck, { diskChanges: Object.fromEntries(left) });
}

/** Note that `sent` was saved as `saved`. The page takes over what the file tidied in it. */
export function noteSaved(sent, saved, shown) {
  // The text that was read is read again by each save, so the files that it names must stay.
  const named = state.source.deck.files;
  const files = named ? { ...named, ...saved.deck.files } : saved.deck.files;
  const inFile = withLists({ ...saved.deck, files }, (pieces, list) => {
    const drawn = sent[list].filter((piece) => !isBlank(piece));
    return pieces.map((piece, n) => ({ ...piece, id: drawn[n].id }));
  });
  const { deck } = merge(sent, shown, inFile, { prefer: "mine" });
  // Every save starts from the text that was read, so an undone deletion gets its lines back.
  const source = { ...state.source, ...saved, deck: inFile, text: state.source.text, messages: [] };
  endStroke();
  change({ deck, source, broken: null, missed: [], overruled: null });
}
