// Work that an earlier version of the studio left in the browser, in today's form.

import { ask } from "../core/requests.js";
import { merge, withKnownIds } from "./merge.js";

export const FORMAT = 2;

/** The first format kept the deck of the file only as this text. */
function savedDeck({ saved, deck }) {
  const [name, author, notes, board, rules, lists] = JSON.parse(saved);
  const [pieces, starters] = lists.map((list) =>
    list.map(([shape, title, count, colour]) => ({ shape, name: title, count, colour })),
  );
  const read = { name, author, notes, board, rules, pieces, starters, bundled: deck.bundled };
  return withKnownIds(read, deck, deck);
}

/**
 * `work` and `history` as they were stored; either may be null. The first format did not hold
 * the twins that a file leaves out, so its text is read again to find them.
 */
export async function migrate(work, history = null) {
  if (!work || work.format === FORMAT) return work;
  const before = savedDeck(work);
  const { text, name } = work.source;
  const read = text && (await ask("file/upload", new Blob([text]), { name: name ?? "" })).deck;
  const after = read ? withTwinsOf(read, before) : before;
  const updated = (deck) => merge(before, deck, after, { prefer: "mine" }).deck;
  const fits = JSON.stringify(history?.deck) === JSON.stringify(work.deck);
  const steps = (side) =>
    fits ? history[side].map((step) => ({ ...step, deck: updated(step.deck), missed: [] })) : [];
  return {
    format: FORMAT,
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
