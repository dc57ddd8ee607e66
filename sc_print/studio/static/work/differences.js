// The differences between two decks whose pieces share ids, and making them in another deck.
//
// Each has a `kind`, and a `place` that is the same whenever it is about the same thing:
//   added, removed  `{list, piece, index}`
//   changed         `{list, piece, key, setting, from, to}`. A field of the deck itself has no
//                   `piece`. `setting` is a key inside the field, such as the theme's `back`.

import { contentOf, isBlank, isContent, LISTS, written } from "./compare.js";

/** The deck's fields that hold several settings, each of which changes by itself. */
export const GROUPS = ["theme", "rules", "files", "scoring", "squares"];

export const USUAL_SCORING = { empty: -1, row: 0, column: 0 };

/** The settings of the group `key`. A theme with none of its own is written as just its name. */
export function settingsOf(deck, key) {
  const group = deck[key];
  if (key === "scoring") return { ...USUAL_SCORING, ...group };
  if (Array.isArray(group)) return Object.fromEntries(group.map((k) => [`kind ${k.key}`, k]));
  return typeof group === "string" ? { from: group } : (group ?? {});
}

/** The group `key` with these settings, as a deck holds it. */
export function groupOf(settings, key) {
  const entries = Object.entries(settings).filter(([, value]) => (value ?? null) !== null);
  if (!entries.length) return null;
  if (key === "squares") return entries.map(([, kind]) => kind);
  if (entries.length === 1 && typeof settings.from === "string") return settings.from;
  return Object.fromEntries(entries);
}

/** The values in a deck that may be paths in its `files`. */
export const namedFiles = (deck) => [
  ...Object.values(settingsOf(deck, "theme")),
  ...(deck.squares ?? []).map((kind) => kind.sign),
  ...LISTS.flatMap((list) => deck[list].map((piece) => piece.picture)),
];

/** The value that a difference brings, if it may be such a path. */
const pathIn = ({ kind, piece, to }) => (kind === "added" ? piece.picture : (to?.sign ?? to));

export const byId = (pieces) => new Map(pieces.map((piece) => [piece.id, piece]));

export const changedKeys = (before, after) =>
  Object.keys({ ...before, ...after }).filter(
    (key) => written(before[key]) !== written(after[key]),
  );

function changes(before, after, list) {
  const change = (key, setting, from, to) => ({
    kind: "changed",
    place: [list ? after.id : "deck", key, setting].join(" "),
    ...(list && { list, piece: after }),
    ...{ key, setting, from, to },
  });
  const keys = Object.keys({ ...before, ...after }).filter((k) => isContent(k) && k !== "files");
  return keys.flatMap((key) => {
    if (written(before[key]) === written(after[key])) return [];
    if (!GROUPS.includes(key)) return change(key, null, before[key], after[key]);
    const [was, now] = [before, after].map((deck) => settingsOf(deck, key));
    return changedKeys(was, now).map((setting) => change(key, setting, was[setting], now[setting]));
  });
}

export function differences(before, after) {
  const ofList = (list) => {
    const [was, now] = [before[list], after[list]].map(byId);
    const alone = (kind, others) => (piece, index) =>
      others.has(piece.id) || isBlank(piece)
        ? []
        : { kind, place: `${piece.id}`, list, piece, index };
    const differs = (piece) =>
      was.has(piece.id) && contentOf(piece) !== contentOf(was.get(piece.id));
    return [
      before[list].flatMap(alone("removed", now)),
      after[list].flatMap(alone("added", was)),
      after[list].filter(differs).flatMap((piece) => changes(was.get(piece.id), piece, list)),
    ].flat();
  };
  // A picture or a font goes with the value that names it.
  const withFile = (difference) => ({ ...difference, file: after.files?.[pathIn(difference)] });
  return [...changes(before, after), ...LISTS.flatMap(ofList)].map(withFile);
}

/** What a deck has in the place of a difference: a piece, a value, or undefined. */
export function valueAt(deck, { kind, list, piece, key, setting }) {
  const item = piece ? deck[list].find(({ id }) => id === piece.id) : deck;
  if (kind !== "changed") return item;
  return setting ? settingsOf(item, key)[setting] : item?.[key];
}

function withChange(item, { piece, key, setting, to }) {
  if (key === "shape") return { ...item, shape: to, loose: piece.loose, at: undefined };
  if (!setting) return { ...item, [key]: to };
  return { ...item, [key]: groupOf({ ...settingsOf(item, key), [setting]: to }, key) };
}

function withDifference(before, difference) {
  const { kind, list, piece, index, file } = difference;
  const deck = file
    ? { ...before, files: { ...before.files, [pathIn(difference)]: file } }
    : before;
  if (!piece) return withChange(deck, difference);
  const pieces = deck[list].flatMap((each) => {
    if (each.id !== piece.id) return each;
    return kind === "changed" ? withChange(each, difference) : [];
  });
  if (kind === "added") pieces.splice(index ?? pieces.length, 0, piece);
  return { ...deck, [list]: pieces };
}

/** `deck` with these differences made in it. */
export const withDifferences = (deck, found) =>
  ["removed", "added", "changed"]
    .flatMap((kind) => found.filter((difference) => difference.kind === kind))
    .reduce(withDifference, deck);
