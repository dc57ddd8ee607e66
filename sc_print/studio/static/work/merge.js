// Putting together two decks that were both made from a third, piece by piece and field by field.

import { contentOf, isContent, LISTS, withLists, written } from "./compare.js";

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

const isMapping = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** Each key from the side that changed it. `settle(key, mine, theirs)` picks where both did. */
function mergeFields(base, mine, theirs, settle) {
  const merged = { ...mine };
  for (const key of Object.keys({ ...base, ...theirs })) {
    if (LISTS.includes(key) || key === "at") continue;
    const values = [base[key], mine[key], theirs[key]];
    const [was, myValue, theirValue] = values.map(written);
    if (theirValue === was || theirValue === myValue) continue;
    if (myValue === was || !isContent(key)) merged[key] = theirs[key];
    else if (values.every(isMapping))
      merged[key] = mergeFields(...values, (_, ...sides) => settle(key, ...sides));
    else merged[key] = settle(key, mine[key], theirs[key]);
  }
  return merged;
}

const byId = (pieces) => new Map(pieces.map((piece) => [piece.id, piece]));

/**
 * Gives `{deck, clashes, removed}`: `mine` with the changes that lead from `base` to `theirs`.
 *
 * A piece that one side deleted and the other changed stays. Where both changed one field, the
 * side named by `prefer` wins, and `clashes` has `{piece, key, mine}`, with no piece for a field of
 * the deck. `removed` has `{list, piece}` for each of my pieces that went; with `keepPieces` none do.
 */
export function merge(base, mine, theirs, { prefer = "theirs", keepPieces = false } = {}) {
  const [clashes, removed] = [[], []];
  const settle = (piece) => (key, myValue, theirValue) => {
    clashes.push({ piece, key, mine: piece ? myValue : mine[key] });
    return prefer === "mine" ? myValue : theirValue;
  };

  function mergeList(myPieces, list) {
    const [was, myOwn, theirOwn] = [base[list], myPieces, theirs[list]].map(byId);
    const changed = (piece) =>
      !was.has(piece.id) || contentOf(piece) !== contentOf(was.get(piece.id));
    const merged = theirs[list].flatMap((piece) => {
      const own = myOwn.get(piece.id);
      if (own) return mergeFields(was.get(piece.id) ?? own, own, piece, settle(own));
      return changed(piece) ? piece : [];
    });
    myPieces.forEach((piece, n) => {
      if (theirOwn.has(piece.id)) return;
      if (!was.has(piece.id)) merged.push(piece);
      else if (changed(piece) || keepPieces) merged.splice(n, 0, piece);
      else removed.push({ list, piece });
    });
    return merged;
  }

  const deck = withLists(mergeFields(base, mine, theirs, settle(null)), mergeList);
  return { deck, clashes, removed };
}
