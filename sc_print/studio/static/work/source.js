// What happens to the work when a deck is opened, when its file changes, and when it is saved.

import { setup } from "../core/setup.js";
import { isBlank, sameDeck, withLists } from "./compare.js";
import { differences, withDifferences } from "./differences.js";
import { merge, newPieceId, withKnownIds } from "./merge.js";
import { change, edit, endStroke, pastWithPresent, state } from "./store.js";
import { guardedAfterRead, guardedAfterSave, takenBackBy } from "./taken-back.js";

/** The state of work that has no history yet. */
export const NO_HISTORY = { past: [], future: [], missed: [], diskChanges: {}, takenBack: [] };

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
  const deck = merge(before, state.deck, after);
  const earlier = sameDeck(deck, state.deck) ? state.past : pastWithPresent();
  const past = earlier.map((step) => ({ ...step, missed: [...step.missed, id] }));
  const future = state.future.map((step) => ({ ...step, deck: merge(before, step.deck, after) }));
  const lost = takenBackBy(deck);
  const places = lost.map(({ place }) => place);
  const kept = state.takenBack.filter(({ place }) => !places.includes(place));
  change({
    ...{ deck, past, future, broken: null },
    source: { ...source, guarded: guardedAfterRead(after) },
    diskChanges: { ...diskChangesOf([...past, state, ...future]), [id]: { before, after, places } },
    takenBack: lost.length ? [...kept, ...lost] : state.takenBack,
  });
}

/** The deck on the page just as it is, with what the undone changes on disk added to the file. */
export function withMissedChanges() {
  const changes = state.missed.map((id) => state.diskChanges[id]).filter(Boolean);
  const theirs = new Set(
    changes.flatMap(({ before, after, places = [] }) =>
      differences(before, after)
        .map(({ place }) => place)
        .filter((place) => !places.includes(place)),
    ),
  );
  const adds = ({ kind, from }) =>
    kind === "added" || (kind === "changed" && (from ?? null) === null);
  const additions = differences(state.deck, state.source.deck).filter(adds);
  return withDifferences(
    state.deck,
    additions.filter(({ place }) => theirs.has(place)),
  );
}

/** Whether saving would write over something that another program put in the file. */
export function wouldWriteOver() {
  const lacks = ({ before, after }) => !sameDeck(merge(before, state.deck, after), state.deck);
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
  const deck = merge(sent, shown, inFile, "mine");
  // Every save starts from the text that was read, so an undone deletion gets its lines back.
  const source = { ...state.source, ...saved, deck: inFile, text: state.source.text, messages: [] };
  source.guarded = guardedAfterSave(inFile);
  endStroke();
  change({ deck, source, broken: null, missed: [] });
}
