// A list of tiles with one tab stop, and pages for when there are many.

import { enable, h } from "../core/dom.js";
import { t } from "../core/words.js";
import { button } from "./controls.js";

/** `onMove` is told of the tile that the arrow keys reach. */
export function tileList(label, onMove = () => {}) {
  const element = h(".tiles", { role: "listbox", "aria-label": label });
  let known = new Map();

  element.addEventListener("keydown", (event) => {
    const tiles = [...element.children];
    const at = tiles.indexOf(event.target);
    const across = tiles.filter((tile) => tile.offsetTop === tiles[0].offsetTop).length;
    const steps = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -across,
      ArrowDown: across,
      Home: -at,
      End: tiles.length,
    };
    if (event.key === " " || event.key === "Enter") event.target.click();
    else if (event.key in steps && !event.altKey) {
      const reached = tiles[Math.min(tiles.length - 1, Math.max(0, at + steps[event.key]))];
      reached.focus();
      onMove(reached);
    } else return;
    event.preventDefault();
  });
  element.addEventListener("focusin", (event) => stopAt(event.target));

  function stopAt(stop) {
    for (const tile of element.children) tile.tabIndex = tile === stop ? 0 : -1;
  }

  return {
    element,
    /** Each item is `{key, selected, make}`; a tile is made again only when its key changes. */
    show(items) {
      const focusAt = [...element.children].indexOf(document.activeElement);
      known = new Map(items.map(({ key, make }) => [key, known.get(key) ?? make()]));
      const tiles = [...known.values()];
      for (const old of [...element.children]) if (!tiles.includes(old)) old.remove();
      tiles.forEach((tile, n) => {
        tile.ariaSelected = String(items[n].selected);
        if (element.children[n] !== tile) element.insertBefore(tile, element.children[n] ?? null);
      });
      element.hidden = !tiles.length;
      const chosen =
        !element.ariaMultiSelectable && tiles[items.findIndex((item) => item.selected)];
      const stop = chosen || tiles[Math.min(tiles.length - 1, Math.max(0, focusAt))];
      stopAt(stop);
      if (focusAt >= 0) stop?.focus();
    },
  };
}

export function pager(onTurn) {
  let current = 0;
  const turn = (key, picture, by) =>
    button(t(key), () => onTurn(current + by), { picture, look: "bare" });
  const [back, next, text] = [turn("previous", "back", -1), turn("next", "next", 1), h("span")];
  const element = h(".pager", {}, back, text, next);
  return {
    element,
    show(page, pages) {
      current = page;
      element.hidden = pages < 2;
      text.textContent = t("page-of", { page: page + 1, pages });
      enable(back, page > 0);
      enable(next, page < pages - 1);
    },
  };
}
