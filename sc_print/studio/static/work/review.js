// Keeps `state.review` up with the deck. Every rule is Python's.

import { ask, connection, latest } from "../core/requests.js";
import { change, state, watch } from "./store.js";

const ONCE = { once: true };

const review = latest(async (outdated) => {
  const { deck } = state;
  if (state.review.deck === deck) return;
  const answer = await ask("review", { deck });
  if (!outdated()) change({ review: { problems: [], marked: [], ...answer, deck } });
});

export function keepReviewed() {
  let asked = null;
  watch(() => {
    if (asked === state.deck) return;
    asked = state.deck;
    review();
  });
  connection.addEventListener("lost", () => connection.addEventListener("found", review, ONCE));
}

const indexes = new WeakMap();

/** The problems of the piece with this id, or of "board" or "deck". */
export function problemsOf(place) {
  const { problems } = state.review;
  if (!indexes.has(problems))
    indexes.set(
      problems,
      Map.groupBy(problems, (p) => p.place),
    );
  return indexes.get(problems).get(place) ?? [];
}
