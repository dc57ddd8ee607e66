// A playtest's advice, figures and charts.

import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { colourOf } from "../parts/art.js";
import { barRows, histogram } from "../parts/charts.js";
import { button } from "../parts/controls.js";
import { messageList, sentence } from "../parts/notices.js";
import { drawing, findingList } from "./advice.js";

const card = (title, look, ...content) =>
  h(`section.card.${look}`, {}, h("h2", {}, title), content);
const help = (text) => h("p.help", {}, text);

/** `report` is called to download the report. `nextStep` stands under the findings. */
export function playtestResults(result, report, nextStep) {
  const { sources, compared, against } = result;
  const ofScores = (key) => `playtest.${key}${result.scored ? "-points" : ""}`;
  const scores = histogram(result.scores, compared && against, ofScores("column"));
  const [heads, ...ways] = sources.rows;
  const keep = h(".actions", {}, button(t("playtest.report"), report, { picture: "download" }));
  return [
    h(".toolbar.whole", {}, h("p", {}, sentence(result.setting, "")), keep),
    result.report.messages.length > 0 &&
      h(".messages.whole", {}, messageList(result.report.messages)),
    card(
      result.heading,
      "whole",
      findingList(result),
      nextStep,
      result.notes.length > 0 && help(result.notes.join(" ")),
    ),
    card(t("playtest.figures"), "half", figures(result), help(result.margins)),
    card(result.scoresTitle, "half", scores),
    result.scored && card(sources.title, "whole", table(heads.slice(1), ways), help(sources.note)),
    result.starters.length > 0 &&
      pieceChart("starters", ofScores("starters-hint"), result.starters),
    pieceChart("pieces", "playtest.pieces-hint", result.pieces, 1),
  ];
}

function figures({ rows, after, compared, against }) {
  const columns = [
    { head: t("playtest.own"), values: rows.map(([, own]) => own) },
    after.length > 0 && { head: t("playtest.with-edits"), values: after },
    compared && { head: against, values: rows.map(([, , other]) => other) },
  ].filter(Boolean);
  const lines = rows.map(([label], n) => [label, ...columns.map(({ values }) => values[n])]);
  return table(
    columns.map(({ head }) => head),
    lines,
  );
}

/** Each row is a label and its values. A single column needs no head. */
function table(heads, rows) {
  const top = heads.map((head) => h("th", { scope: "col" }, head));
  const line = ([label, ...values]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      values.map((value) => h("td", {}, value)),
    );
  return h(
    "table",
    {},
    heads.length > 1 && h("thead", {}, h("tr", {}, h("td"), top)),
    h("tbody", {}, rows.map(line)),
  );
}

function pieceChart(list, hint, pieces, most) {
  const rows = pieces.map((piece) => ({
    ...piece,
    label: drawing(piece),
    colour: colourOf(piece, list),
  }));
  return card(t(`playtest.${list}`), "whole", help(t(hint)), barRows(rows, most));
}
