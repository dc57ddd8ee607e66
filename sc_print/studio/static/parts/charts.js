// Charts made of plain boxes, so that their text is the page's own.

import { h } from "../core/dom.js";
import { percent, t } from "../core/words.js";

/** Each row is `{label, mean, error, text, colour}`. A whisker spans two errors each way. */
export function barRows(rows, most) {
  // Scores below zero are measured from a little under the least of them.
  const low = 1.1 * Math.min(0, ...rows.map((row) => row.mean));
  const full = most ?? Math.max(...rows.map((row) => row.mean + 2 * row.error));
  const share = (value) => Math.min(1, Math.max(0, (value - low) / (full - low || 1)));
  const row = ({ label, mean, error, text, colour }) => {
    const whisker = h("span.whisker", {
      "--from": share(mean - 2 * error),
      "--to": share(mean + 2 * error),
    });
    const bar = h("span.bar", { "--share": share(mean), "--fill": colour });
    return h("li", {}, label, h("span.track", {}, bar, whisker), h("span.value", {}, text));
  };
  return h("ul.bars", {}, rows.map(row));
}

/**
 * A column for each share in `own`, described by the entry `words`. Those in `against` are lines,
 * if that deck has a `name`.
 */
export function histogram({ labels, own, against }, name, words) {
  const top = Math.max(...own, ...against);
  const every = labels.some((label) => /[–…]/.test(label)) ? 3 : 1;
  const column = (squares, n) => {
    const label = t(words, { squares, share: percent(own[n]) });
    const peak = n === own.indexOf(Math.max(...own)) && h("span.peak", {}, percent(own[n]));
    return h(
      ".column",
      { role: "img", "aria-label": label, title: label },
      h("span.bar", { "--share": own[n] / top }, peak),
      name && h("span.other", { "--share": against[n] / top }),
      n % every === 0 && h("span.tick", {}, squares),
    );
  };
  const key = h("p.key", {}, h("span.own", {}, t("playtest.own")), h("span.against", {}, name));
  return [h(".histogram", {}, labels.map(column)), name && key];
}
