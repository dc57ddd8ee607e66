// The deck being edited, its history, and what has been chosen. Decks are never changed in place.

const STEPS = 200;
export const LISTS = ["pieces", "starters"];

export const state = {
  deck: null,
  /** The `fingerprint` of the deck when it was opened or last saved. */
  saved: "",
  /** Where the deck came from: `{file, stamp, text, name, messages}`. */
  source: null,
  /** The file as it is on disk, while that has errors or clashes with unsaved work. */
  disk: null,
  /** The server's last word on the deck, and the deck that it was about. */
  review: { deck: null, problems: [], marked: [] },
  view: "deck",
  part: "pieces",
  selected: null,
  handout: null,
  options: {},
  past: [],
  future: [],
};

const listeners = [];
let lastStroke = null;

export function watch(listener) {
  listeners.push(listener);
}

export function change(fields) {
  Object.assign(state, fields);
  for (const listener of listeners) listener();
}

const moment = () => ({ deck: state.deck, part: state.part, selected: state.selected });

/** Change the deck. Edits in a row with the same `stroke` are one step to undo. */
export function edit(fields, { stroke = null, ...others } = {}) {
  const joined = stroke !== null && stroke === lastStroke;
  lastStroke = stroke;
  const past = joined ? state.past : [...state.past.slice(1 - STEPS), moment()];
  change({ deck: { ...state.deck, ...fields }, past, future: [], ...others });
}

function travel(from, to) {
  if (!state[from].length) return;
  lastStroke = null;
  const [left, reached] = [state[from].slice(0, -1), state[from].at(-1)];
  change({ [from]: left, [to]: [...state[to], moment()], ...reached });
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");

const fingerprints = new WeakMap();

/** A deck as text, without what only the editor cares about. */
export function fingerprint(deck) {
  if (!fingerprints.has(deck)) {
    const plain = (list) =>
      deck[list].filter((p) => p.shape).map((p) => [p.shape, p.name, p.count, p.colour]);
    const { name, author, notes, board, rules } = deck;
    fingerprints.set(deck, JSON.stringify([name, author, notes, board, rules, LISTS.map(plain)]));
  }
  return fingerprints.get(deck);
}

export const unsaved = () => fingerprint(state.deck) !== state.saved;
