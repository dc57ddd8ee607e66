// A playtest's advice, figures and charts.

import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { colourOf, picture } from "../parts/art.js";
import { barRows, histogram } from "../parts/charts.js";
import { button } from "../parts/controls.js";
import { messageList, notice, sentence } from "../parts/notices.js";

const card = (key, look, ...content) =>
  h(`section.card.${look}`, {}, h("h2", {}, t(`playtest.${key}`)), content);

function drawing(piece) {
  const label = { role: "img", "aria-label": piece.name ?? piece.shape, title: piece.name };
  return h("span.drawing", label, picture(piece.shape, colourOf(piece, piece.list), 4));
}

/** `report` is called to download the report. */
export function playtestResults(result, report) {
  const keep = h(".actions", {}, button(t("playtest.report"), report, { picture: "download" }));
  return [
    h(".toolbar.whole", {}, h("p", {}, sentence(result.setting, "")), keep),
    result.report.messages.length > 0 &&
      h(".messages.whole", {}, messageList(result.report.messages)),
    card("advice", "whole", advice(result)),
    card("figures", "half", figures(result), h("p.help", {}, result.margins)),
    card("scores", "half", histogram(result.scores, result.compared)),
    result.starters.length > 0 && pieceChart("starters", result.starters),
    pieceChart("pieces", result.pieces, 1),
  ];
}

function figures({ rows, compared }) {
  const decks = compared ? ["own", "classic"] : ["own"];
  const heads = decks.map((deck) => h("th", { scope: "col" }, t(`playtest.${deck}`)));
  const line = ([label, ...values]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      decks.map((_, n) => h("td", {}, values[n])),
    );
  return h(
    "table",
    {},
    compared && h("thead", {}, h("tr", {}, h("td"), heads)),
    h("tbody", {}, rows.map(line)),
  );
}

function advice({ findings, verdict }) {
  if (verdict) return notice("done", h("p", {}, sentence(verdict)));
  return findings.map(({ found, advice: what, pieces }) =>
    notice(
      "warning",
      h("p", {}, h("b", {}, sentence(found)), " ", what && sentence(what)),
      pieces.map(drawing),
    ),
  );
}

function pieceChart(list, pieces, most) {
  const rows = pieces.map((piece) => ({
    ...piece,
    label: drawing(piece),
    colour: colourOf(piece, list),
  }));
  return card(list, "whole", h("p.help", {}, t(`playtest.${list}-hint`)), barRows(rows, most));
}
