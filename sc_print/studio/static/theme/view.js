// The Theme view: the gallery, the deck's own colours and pictures, and its cards as they print.

import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { themeCards } from "./cards.js";
import { themeFields } from "./fields.js";
import { themeGallery } from "./gallery.js";
import { keepThemeRead } from "./settings.js";

export function themeView() {
  const [gallery, cards, fields] = [themeGallery(), themeCards(), themeFields()];
  const stage = h(
    ".scroller",
    { tabindex: 0, role: "region", "aria-label": t("view.theme") },
    h("h2", {}, t("theme.gallery")),
    gallery.element,
    h("h2", {}, t("theme.cards")),
    cards.element,
  );
  keepThemeRead();
  return {
    element: h(".theme-view", {}, stage, fields.element),
    show() {
      for (const part of [gallery, cards, fields]) part.show();
    },
  };
}
