// Work that an earlier version of the studio left in the browser, in today's form.

import { ask } from "../core/requests.js";
import { withLists } from "./compare.js";
import { differences } from "./differences.js";
import { merge, withKnownIds } from "./merge.js";

export const FORMAT = 3;

/** The first format kept the deck of the file only as this text. */
function savedDeck({ saved, deck }) {
  const [name, author, notes, board, rules, lists] = JSON.parse(saved);
  const [pieces, starters] = lists.map((list) =>
    list.map(([shape, title, count, colour]) => ({ shape, name: title, count, colour })),
  );
  const read = { name, author, notes, board, rules, pieces, starters, bundled: deck.bundled };
  return withKnownIds(read, deck, deck);
}

/** `work` and `history` as they were stored; either may be null. */
export const migrate = async (work, history = null) =>
  fromSecondFormat(work && !work.format ? await fromFirstFormat(work, history) : work);

/** The second format had `overruled: {clashes, removed}` in place of `takenBack`. */
export function fromSecondFormat(work) {
  if (work?.format !== 2) return work;
  const { overruled, ...rest } = work;
  const { clashes = [], removed = [] } = overruled ?? {};
  const valuesOf = (id) =>
    Object.fromEntries(clashes.filter((c) => c.piece?.id === id).map((c) => [c.key, c.mine]));
  const mine = withLists({ ...work.deck, ...valuesOf(undefined) }, (pieces, list) => {
    const gone = removed.filter((each) => each.list === list).map((each) => each.piece);
    return [...pieces.map((piece) => ({ ...piece, ...valuesOf(piece.id) })), ...gone];
  });
  const takenBack = differences(work.deck, mine).map((each) => ({ ...each, alike: 0 }));
  return { ...rest, format: FORMAT, takenBack };
}

/** Until the third format, Export had options of its own beside those of Print, which are `game`. */
export function migrateChoices(choices) {
  if (!choices?.options?.export) return choices;
  const { export: own, ...options } = choices.options;
  const chosen = Object.entries(options.game ?? {}).filter(([, value]) => value !== "");
  return { ...choices, options: { ...options, game: { ...own, ...Object.fromEntries(chosen) } } };
}

/** The first format did not hold the twins that a file leaves out, so its text is read again. */
async function fromFirstFormat(work, history) {
  const before = savedDeck(work);
  const { text, name } = work.source;
  const read = text && (await ask("file/upload", new Blob([text]), { name: name ?? "" })).deck;
  const after = read ? withTwinsOf(read, before) : before;
  const updated = (deck) => merge(before, deck, after, "mine");
  const fits = JSON.stringify(history?.deck) === JSON.stringify(work.deck);
  const steps = (side) =>
    fits ? history[side].map((step) => ({ ...step, deck: updated(step.deck), missed: [] })) : [];
  return {
    format: 2,
    revision: JSON.stringify(work.deck),
    run: work.run,
    unsaved: work.unsaved,
    deck: updated(work.deck),
    source: { ...work.source, deck: after, opening: `${name} ${work.source.file}` },
    missed: [],
    diskChanges: {},
    past: steps("past"),
    future: steps("future"),
  };
}

/** `saved` with the repeated pieces of `read`, whose first twin it still has as it was read. */
function withTwinsOf(read, saved) {
  const known = withKnownIds(read, saved, saved);
  const lists = ["pieces", "starters"].map((list) => {
    const has = new Set(saved[list].map((piece) => piece.id));
    const pieces = [...saved[list]];
    known[list].forEach((piece, n) => {
      const first = pieces.findIndex(({ id }) => id === known[list][piece.repeats]?.id);
      if (has.has(piece.id) || first < 0) return;
      // With `duplicates: add`, the first format had the twin's cards in the count of the first.
      const count = pieces[first].count - (read.duplicates === "add" ? piece.count : 0);
      if (count < 1) return;
      pieces[first] = { ...pieces[first], count };
      pieces.splice(Math.max(n, first + 1), 0, piece);
    });
    return [list, pieces];
  });
  return { ...saved, duplicates: read.duplicates, ...Object.fromEntries(lists) };
}
