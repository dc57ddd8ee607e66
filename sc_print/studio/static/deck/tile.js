// A piece as a small card.

import { h } from "../core/dom.js";
import { colourOf, picture } from "../parts/art.js";
import { icon } from "../parts/icons.js";
import { sizeOf } from "./drawing.js";

/** `sign` is the icon in its corner, if any. */
export function tile(piece, list, { label, name, sign, ...attributes }) {
  const colour = colourOf(piece, list);
  return h(
    "",
    {
      class: `tile ${list} ${sign ?? ""}`,
      role: "option",
      "aria-label": label,
      "--fill": colour,
      ...attributes,
    },
    picture(piece.shape, colour),
    piece.shape && h("span.badge", {}, sizeOf(piece.shape).squares),
    piece.count > 1 && h("span.copies", {}, `×${piece.count}`),
    name && h("span.name", {}, name),
    sign && h("span.sign", {}, icon(sign)),
  );
}
