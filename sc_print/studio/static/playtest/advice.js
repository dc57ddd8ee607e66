// A playtest's findings, with each edit drawn, and making those edits in the deck.

import { h } from "../core/dom.js";
import { number, t } from "../core/words.js";
import { colourOf, picture } from "../parts/art.js";
import { barRows } from "../parts/charts.js";
import { notice, sentence } from "../parts/notices.js";
import { withLists } from "../work/compare.js";
import { newPieceId } from "../work/merge.js";
import { edit, state } from "../work/store.js";

const FILLS = { before: "var(--faint)", after: "var(--sky)", against: "var(--edge)" };

export function drawing(piece) {
  const label = { role: "img", "aria-label": piece.name ?? piece.shape, title: piece.name };
  return h("span.drawing", label, picture(piece.shape, colourOf(piece, piece.list), 4));
}

function side({ side: kind, label, cards }) {
  const card = (each) =>
    h(
      "li",
      {},
      h("b", {}, `${kind === "add" ? "+" : "−"}${number(each.count)}`),
      drawing(each),
      h("small", {}, t("playtest.counts", each)),
    );
  return h(`.edit-side.${kind}`, {}, h("h3", {}, label), h("ul", {}, cards.map(card)));
}

function effect({ figure, bars }, against) {
  const rows = bars.map((bar) => ({
    ...bar,
    label: h("span.of", {}, bar.of === "against" ? against : t(`playtest.${bar.of}`)),
    colour: FILLS[bar.of],
  }));
  return rows.length > 0 && h(".effect", {}, h("h3", {}, figure), barRows(rows));
}

export function findingList({ findings, verdict, against }) {
  if (verdict) return notice("done", h("p", {}, sentence(verdict)));
  return findings.map(({ found, advice, pieces, edit: change }) =>
    notice(
      "warning",
      h("p", {}, h("b", {}, sentence(found)), " ", advice && sentence(advice)),
      pieces.map(drawing),
      change && h(".edit", {}, change.sides.map(side), effect(change, against)),
    ),
  );
}

/** One step to undo. Each entry of a list in `improved` has the `place` of a drawn piece, or is new. */
export function improveDeck(improved) {
  const deck = withLists(state.deck, (pieces, list) => {
    const drawn = pieces.filter((piece) => piece.shape);
    return improved[list].map(({ place, ...fields }) =>
      place === null
        ? { id: newPieceId(), ...fields }
        : { ...drawn[place], count: fields.count, points: fields.points },
    );
  });
  edit({ ...deck, ...improved.settings });
}
