// Mending twins: making them copies of one piece, or keeping them as separate cards.

import { listed, t } from "../core/words.js";
import { askWhich } from "../parts/dialog.js";
import { withLists } from "../work/compare.js";
import { edit, state } from "../work/store.js";

const DETAILS = ["name", "text", "colour"];

export const keepTwins = () => edit({ duplicates: "keep" });

/** The deck with each problem's piece merged into its twin, and the details that this drops. */
function merged(problems) {
  const dropped = [];
  const deck = withLists(state.deck, (all) => {
    const pieces = new Map(all.map((piece) => [piece.id, piece]));
    for (const { place, twin } of problems) {
      const [gone, kept] = [pieces.get(place), pieces.get(twin)];
      if (!gone || !kept) continue;
      const piece = { ...kept, count: kept.count + gone.count };
      for (const key of DETAILS) {
        piece[key] ??= gone[key];
        if (gone[key] && gone[key] !== piece[key])
          dropped.push(t(`mend.dropped-${key}`, { value: gone[key] }));
      }
      pieces.set(twin, piece);
      pieces.delete(place);
    }
    return [...pieces.values()];
  });
  return { deck, dropped };
}

/** Take each problem's piece out of the deck, and give its cards to its twin. */
export function mergeTwins(problems) {
  // After an edit that Python has not yet seen, they may be twins no longer.
  if (state.review.deck !== state.deck) return;
  const selected = problems.find((p) => p.place === state.selected)?.twin ?? state.selected;
  const action = () => edit(merged(problems).deck, { selected });
  const { dropped } = merged(problems);
  if (!dropped.length) return action();
  askWhich(t("mend.drop-title"), t("mend.drop-text", { what: listed(dropped) }), [
    { label: t("mend.merge-anyway"), action },
    { label: t("mend.keep"), action: keepTwins },
  ]);
}
