// Putting together two decks that were both made from a third, piece by piece and field by field.

import { contentOf, isContent, LISTS, withLists, written } from "./compare.js";
import { byId, changedKeys, GROUPS, groupOf, namedFiles, settingsOf } from "./differences.js";

/** A piece's id. It is random, so that two tabs or two branches of the history never share one. */
export const newPieceId = () => 1 + Math.floor(Math.random() * 2 ** 48);

/** How a piece is known again in a file, the surest way first. */
const LIKENESSES = [
  contentOf,
  (piece) => piece.name && `${piece.shape} ${piece.name}`,
  (piece) => piece.shape,
  (piece) => piece.name,
];

/**
 * A deck that was read from a file, with the ids of the pieces that it shares with `earlier`.
 * Another piece takes the id of an equal one of `shown`, the deck on the page, or else a new id.
 */
export function withKnownIds(read, earlier, shown) {
  return withLists(read, (pieces, list) => {
    const [ids, taken] = [[], new Set()];
    function match(known, likeness) {
      const free = Map.groupBy(
        known.filter((piece) => !taken.has(piece.id)),
        likeness,
      );
      pieces.forEach((piece, n) => {
        if (ids[n] || !likeness(piece)) return;
        ids[n] = free.get(likeness(piece))?.shift()?.id;
        taken.add(ids[n]);
      });
    }
    for (const likeness of LIKENESSES) match(earlier[list], likeness);
    match(shown[list], contentOf);
    return pieces.map((piece, n) => ({ ...piece, id: ids[n] ?? newPieceId() }));
  });
}

/** Each key from the side that changed it. Where both did, `settle(key)` gives its value. */
function mergeKeys(base, mine, theirs, keys, settle) {
  const merged = { ...mine };
  for (const key of keys) {
    const [was, myValue, theirValue] = [base[key], mine[key], theirs[key]].map(written);
    if (theirValue === was || theirValue === myValue) continue;
    merged[key] = myValue === was ? theirs[key] : settle(key);
  }
  return merged;
}

/** Merge a piece, or a deck apart from its lists. `sides` are the base, mine and theirs. */
function mergeFields(sides, prefer) {
  const [base, mine, theirs] = sides;
  const keys = Object.keys({ ...base, ...theirs }).filter((k) => ![...LISTS, "at"].includes(k));
  const winner = prefer === "mine" ? 1 : 2;
  return mergeKeys(base, mine, theirs, keys, (key) => {
    if (!isContent(key)) return theirs[key];
    if (!GROUPS.includes(key)) return sides[winner][key];
    const groups = sides.map((side) => settingsOf(side, key));
    const settings = changedKeys(groups[0], groups[2]);
    return groupOf(
      mergeKeys(...groups, settings, (setting) => groups[winner][setting]),
      key,
    );
  });
}

/**
 * `mine` with the changes that lead from `base` to `theirs`.
 *
 * A piece that one side deleted and the other changed stays. Where both changed one field, or one
 * setting of a group, the side named by `prefer` wins.
 */
export function merge(base, mine, theirs, prefer = "theirs") {
  function mergeList(myPieces, list) {
    const [was, myOwn, theirOwn] = [base[list], myPieces, theirs[list]].map(byId);
    const changed = (piece) =>
      !was.has(piece.id) || contentOf(piece) !== contentOf(was.get(piece.id));
    const merged = theirs[list].flatMap((piece) => {
      const own = myOwn.get(piece.id);
      if (own) return mergeFields([was.get(piece.id) ?? own, own, piece], prefer);
      return changed(piece) ? piece : [];
    });
    myPieces.forEach((piece, n) => {
      if (theirOwn.has(piece.id)) return;
      if (!was.has(piece.id)) merged.push(piece);
      else if (changed(piece)) merged.splice(n, 0, piece);
    });
    return merged;
  }

  const deck = withLists(mergeFields([base, mine, theirs], prefer), mergeList);
  // One side may have deleted a kind of square that is still on the other's board.
  for (const kind of [...(theirs.squares ?? []), ...(mine.squares ?? [])])
    if (deck.board.includes(kind.key) && !deck.squares?.some(({ key }) => key === kind.key))
      deck.squares = [...(deck.squares ?? []), kind];
  // They may have stopped using a picture that I have put to another use.
  const lacks = (path) => mine.files?.[path] && !deck.files?.[path];
  for (const path of namedFiles(deck).filter(lacks))
    deck.files = { ...deck.files, [path]: mine.files[path] };
  return deck;
}
