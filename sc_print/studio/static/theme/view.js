// The Theme view: the gallery, the deck's own colours and pictures, and its cards as they print.

import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { expansionNotice } from "../deck/expansion.js";
import { state } from "../work/store.js";
import { themeCards } from "./cards.js";
import { themeFields } from "./fields.js";
import { themeGallery } from "./gallery.js";
import { keepThemeRead } from "./settings.js";

export function themeView() {
  const [gallery, cards, fields] = [themeGallery(), themeCards(), themeFields()];
  const [expansion, heading] = [expansionNotice(), h("h2", {}, t("theme.gallery"))];
  const stage = h(
    ".scroller",
    { tabindex: 0, role: "region", "aria-label": t("view.theme") },
    expansion.element,
    heading,
    gallery.element,
    h("h2", {}, t("theme.cards")),
    cards.element,
  );
  keepThemeRead();
  return {
    element: h(".theme-view", {}, stage, fields.element),
    show() {
      for (const part of [heading, gallery.element, fields.element])
        part.hidden = Boolean(state.deck.extends);
      for (const part of [expansion, gallery, cards, fields]) part.show();
    },
  };
}
