// A piece as a small card.

import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { colourOf, picture } from "../parts/art.js";
import { icon } from "../parts/icons.js";
import { sizeOf } from "./drawing.js";

/** For a screen reader: "1 2 3; 2" is a T. */
const filledColumns = (shape) =>
  shape
    .split("/")
    .map((row) => [...row.matchAll(/X/g)].map((found) => found.index + 1).join(" "))
    .join("; ");

const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);

/** `sign` is the icon in its corner, if any. */
export function tile(piece, list, { label, name, sign, ...attributes }) {
  const colour = colourOf(piece, list);
  const rows = piece.shape && t("piece.rows", { rows: filledColumns(piece.shape) });
  const points = piece.points && `${t("piece.points")} ${signed(piece.points)}`;
  return h(
    "",
    {
      class: `tile ${list} ${sign ?? ""}`,
      role: "option",
      "aria-label": [label, points, rows].filter(Boolean).join(", "),
      "--fill": colour,
      ...attributes,
    },
    picture(piece.shape, colour),
    piece.shape && h("span.badge", {}, sizeOf(piece.shape).squares),
    piece.count > 1 && h("span.copies", {}, `×${piece.count}`),
    Boolean(piece.points) && h("span.points", {}, signed(piece.points)),
    piece.picture && h("span.pictured", {}, icon("picture")),
    name && h("span.name", {}, name),
    sign && h("span.sign", {}, icon(sign)),
  );
}
