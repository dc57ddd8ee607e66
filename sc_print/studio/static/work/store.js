// The deck being edited, its file, its history, and what has been chosen.
// A deck is never changed in place.

import { sameDeck } from "./compare.js";

const STEPS = 200;

export const state = {
  deck: null,
  /**
   * Where the deck came from: `{opening, file, name, stamp, text, deck, messages, guarded}`. Its
   * `deck` is what the file held when it was last read or saved. `opening` is new each time a deck
   * is opened.
   */
  source: null,
  /** While the file has errors: `{name, stamp, messages}`. */
  broken: null,
  /**
   * Each change that another program made to the file, by an id: `{before, after}`, and the
   * `places` where it took something back.
   */
  diskChanges: {},
  /** The ids of the changes on disk that were undone, and that saving would write over. */
  missed: [],
  /** What changes on disk took from the page: see taken-back.js. */
  takenBack: [],
  /** Whether the browser has room to keep the work. */
  kept: true,
  /** Python's last word on the deck, and the deck that it was about. */
  review: { deck: null, problems: [], marked: [] },
  view: "deck",
  part: "pieces",
  selected: null,
  handout: null,
  options: {},
  /** The seed of each job's latest pages. */
  seeds: {},
  /** Steps to undo and to redo, the nearest last. Each is what `currentStep` gives. */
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

export const pick = (...names) => Object.fromEntries(names.map((name) => [name, state[name]]));

const currentStep = () => pick("deck", "missed", "part", "selected");

/** The history with the present as one more step to undo. */
export function pastWithPresent() {
  lastStroke = null;
  return [...state.past.slice(1 - STEPS), currentStep()];
}

/** Change the deck. Edits in a row with the same `stroke` are one step to undo. */
export function edit(fields, { stroke = null, ...others } = {}) {
  const joined = stroke !== null && stroke === lastStroke && state.past.length > 0;
  const past = joined ? state.past : pastWithPresent();
  lastStroke = stroke;
  change({ deck: { ...state.deck, ...fields }, past, future: [], ...others });
}

/** Make the next edit a step of its own. */
export function endStroke() {
  lastStroke = null;
}

/** The seed of a job's pages: the one in its form, or else the one that was picked for it. */
const seedOf = (job) => state.options[job]?.seed?.trim() || state.seeds[job];

/** The fields that give a job this seed, and show its pages. With undefined, Python picks one. */
const withSeed = (job, seed) => ({
  options: { ...state.options, [job]: { ...state.options[job], seed } },
  seeds: { ...state.seeds, [job]: seed },
  view: "handouts",
  handout: job,
});

/** Give a handout a new seed, as a step to undo. Such a step has `shuffled: {job, seed}`. */
export function shuffle(job) {
  const seed = seedOf(job);
  const past = pastWithPresent();
  past.at(-1).shuffled = { job, seed };
  change({ ...(seed && { past, future: [] }), ...withSeed(job, undefined) });
}

function travel(from, to) {
  if (!state[from].length) return;
  endStroke();
  const { shuffled, ...reached } = state[from].at(-1);
  const left = currentStep();
  if (shuffled) left.shuffled = { job: shuffled.job, seed: seedOf(shuffled.job) };
  change({
    ...{ [from]: state[from].slice(0, -1), [to]: [...state[to], left] },
    ...(shuffled ? withSeed(shuffled.job, shuffled.seed) : { takenBack: [] }),
    ...reached,
  });
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");

export const unsaved = () => !sameDeck(state.deck, state.source.deck);
