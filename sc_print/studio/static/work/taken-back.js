// Noticing when a change on disk takes something back, as an editor's older copy of the file does.
//
// `source.guarded` lists what to watch for. A difference's `place` stands there if the page saved a
// change to it, a list and a shape if the page deleted that shape, and a place with a value if
// the file had that value before. `state.takenBack` has the differences that would bring all back.

import { written } from "./compare.js";
import { differences, valueAt, withDifferences } from "./differences.js";
import { change, edit, state } from "./store.js";

const MOST_GUARDED = 2000;

const shapeMark = (list, shape) => `${list} ${shape}`;
const valueMark = (place, value) => `${place} = ${written(value)}`;
const latest = (marks) => [...new Set(marks)].slice(-MOST_GUARDED);
const countOfShape = (deck, { list, piece }) =>
  deck[list].filter(({ shape }) => shape === piece.shape).length;

/** The marks for the page's own changes, which lead from `before` to `after`. */
function ownMarks(before, after) {
  return differences(before, after).flatMap(({ kind, place, list, piece, key, from }) => {
    if (kind === "added") return [];
    if (kind === "removed") return [place, shapeMark(list, piece.shape)];
    return key === "shape" ? [place, shapeMark(list, from)] : place;
  });
}

/** What is guarded once the page has saved `saved` over the deck of `state.source`. */
export const guardedAfterSave = (saved) =>
  latest([...(state.source.guarded ?? []), ...ownMarks(state.source.deck, saved)]);

/** What is guarded once another program has put `read` in the file. */
export function guardedAfterRead(read) {
  const found = differences(state.source.deck, read);
  const told = new Set(
    found.map((d) => (d.kind === "added" ? shapeMark(d.list, d.piece.shape) : d.place)),
  );
  return latest([
    ...(state.source.guarded ?? []).filter((mark) => !told.has(mark)),
    ...found.filter(({ kind }) => kind === "changed").map((d) => valueMark(d.place, d.from)),
  ]);
}

/** What is lost if the deck on the page gives way to `merged`, as the differences that mend it. */
export function takenBackBy(merged) {
  const { guarded = [], deck } = state.source;
  const marks = new Set([...guarded, ...ownMarks(deck, state.deck)]);
  const earlier = new Map(stillTakenBack().map((each) => [each.place, each]));
  return differences(merged, state.deck).flatMap((found) => {
    const { kind, place, list, piece, from } = found;
    if (kind === "added") return { ...found, alike: countOfShape(merged, found) };
    if (marks.has(place)) return found;
    if (kind === "removed") return marks.has(shapeMark(list, piece.shape)) ? found : [];
    // The value to bring back is the one that went first.
    if (earlier.has(place)) return { ...earlier.get(place), from };
    return marks.has(valueMark(place, from)) ? found : [];
  });
}

/** Those of `state.takenBack` that have not been mended since, on the page or in the file. */
export function stillTakenBack() {
  return state.takenBack.filter((each) => {
    const now = valueAt(state.deck, each);
    if (each.kind === "added") return !now && countOfShape(state.deck, each) <= each.alike;
    if (each.kind === "removed") return now;
    const isThere = !each.piece || valueAt(state.deck, { ...each, kind: "added" });
    return isThere && written(now) === written(each.from) && written(now) !== written(each.to);
  });
}

export function bringBack() {
  const mends = stillTakenBack();
  // A piece may have lost a value first, and then have gone itself.
  const returning = new Set(mends.filter((d) => d.kind === "added").map((d) => d.piece.id));
  const theirs = state.takenBack.filter((d) => d.kind === "changed" && returning.has(d.piece?.id));
  edit(withDifferences(state.deck, [...mends, ...theirs]), { takenBack: [] });
}

/** Accept the file as it is. The new `source` is stored, so no later visit tells of it again. */
export const acceptTakenBack = () => change({ takenBack: [], source: { ...state.source } });
