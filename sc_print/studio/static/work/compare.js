// Comparing decks by what a file holds of them.

export const LISTS = ["pieces", "starters"];

/** Keys that only the editor needs. Every other key, known here or not, is content. */
const EDITOR_KEYS = new Set(["id", "at", "loose", "repeats", "bundled", "base", ...LISTS]);

export const isContent = (key) => !EDITOR_KEYS.has(key);

/** A value as text, whatever the order of its keys. A key that is null is as good as missing. */
export function written(value) {
  if (typeof value !== "object" || value === null) return JSON.stringify(value ?? null);
  const keys = Object.keys(value).filter((key) => (value[key] ?? null) !== null);
  return `{${keys.sort().map((key) => `${key}:${written(value[key])}`)}}`;
}

const contents = new WeakMap();

/** The content of a piece, or of a deck apart from its lists, as text. */
export function contentOf(item) {
  if (!contents.has(item)) {
    const entries = Object.entries(item).filter(([key]) => isContent(key));
    contents.set(item, written(Object.fromEntries(entries)));
  }
  return contents.get(item);
}

const fingerprints = new WeakMap();

/** A whole deck as text. */
export function fingerprint(deck) {
  if (!fingerprints.has(deck)) {
    const lists = LISTS.map((list) => deck[list].map(contentOf).join());
    fingerprints.set(deck, [contentOf(deck), ...lists].join("\n"));
  }
  return fingerprints.get(deck);
}

export const sameDeck = (one, other) => fingerprint(one) === fingerprint(other);

/** Whether a piece was begun and left with nothing drawn, typed or chosen. */
export const isBlank = (piece) => contentOf(piece) === written({ shape: "", count: 1 });

/** A deck whose lists are what `make(pieces, list)` gives. */
export const withLists = (deck, make) => ({
  ...deck,
  ...Object.fromEntries(LISTS.map((list) => [list, make(deck[list], list)])),
});
