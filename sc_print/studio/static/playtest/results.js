// A playtest's advice, figures and charts.

import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { colourOf } from "../parts/art.js";
import { barRows, histogram } from "../parts/charts.js";
import { button } from "../parts/controls.js";
import { messageList, sentence } from "../parts/notices.js";
import { drawing, findingList } from "./advice.js";

const card = (key, look, ...content) =>
  h(`section.card.${look}`, {}, h("h2", {}, t(`playtest.${key}`)), content);

/** `report` is called to download the report. `nextStep` stands under the findings. */
export function playtestResults(result, report, nextStep) {
  const keep = h(".actions", {}, button(t("playtest.report"), report, { picture: "download" }));
  return [
    h(".toolbar.whole", {}, h("p", {}, sentence(result.setting, "")), keep),
    result.report.messages.length > 0 &&
      h(".messages.whole", {}, messageList(result.report.messages)),
    h(
      "section.card.whole",
      {},
      h("h2", {}, result.heading),
      findingList(result),
      nextStep,
      result.notes.length > 0 && h("p.help", {}, result.notes.join(" ")),
    ),
    card("figures", "half", figures(result), h("p.help", {}, result.margins)),
    card("scores", "half", histogram(result.scores, result.compared && result.against)),
    result.starters.length > 0 && pieceChart("starters", result.starters),
    pieceChart("pieces", result.pieces, 1),
  ];
}

function figures({ rows, after, compared, against }) {
  const columns = [
    { head: t("playtest.own"), values: rows.map(([, own]) => own) },
    after.length > 0 && { head: t("playtest.with-edits"), values: after },
    compared && { head: against, values: rows.map(([, , other]) => other) },
  ].filter(Boolean);
  const heads = columns.map(({ head }) => h("th", { scope: "col" }, head));
  const line = ([label], n) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      columns.map(({ values }) => h("td", {}, values[n])),
    );
  return h(
    "table",
    {},
    columns.length > 1 && h("thead", {}, h("tr", {}, h("td"), heads)),
    h("tbody", {}, rows.map(line)),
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
