// The Print view: the options of `build` beside its pages.

import { h } from "../core/dom.js";
import { setup } from "../core/setup.js";
import { t } from "../core/words.js";
import { optionsForm } from "../parts/form.js";
import { deckRequest, preview } from "../parts/preview.js";

export function printView() {
  const form = optionsForm("game", setup.forms.game);
  const pages = preview("game", form, deckRequest);
  const panel = h(
    "section.panel",
    { "aria-label": t("options") },
    form.element,
    h("p.tip", {}, t("print.tip")),
  );
  return {
    element: h(".job", {}, panel, pages.element),
    show() {
      form.show();
      pages.show();
    },
  };
}
