// The Print view: the options of `build` beside its pages.

import { h, showValue } from "../core/dom.js";
import { setup } from "../core/setup.js";
import { t } from "../core/words.js";
import { button, labelled } from "../parts/controls.js";
import { optionsForm } from "../parts/form.js";
import { deckRequest, preview } from "../parts/preview.js";
import { changeTheme, settings, themes } from "../theme/settings.js";
import { change, state } from "../work/store.js";

/** The theme is the deck's, so this is an edit like those of the Theme view. */
function themeField() {
  const options = themes.map(({ name, title }) => h("option", { value: name }, title));
  const select = h("select", { onchange: () => changeTheme({ from: select.value }) }, options);
  const more = button(t("theme.change"), () => change({ view: "theme" }));
  const hint = h("p.help", {}, t("theme.no-backs"));
  return {
    element: labelled(t("view.theme"), h(".theme-line", {}, select, more), hint),
    show(printsBacks) {
      showValue(select, settings().from);
      hint.hidden = printsBacks || !state.deck.theme;
    },
  };
}

export function printView() {
  const [form, theme] = [optionsForm("game", setup.forms.game), themeField()];
  form.element.prepend(theme.element);
  const usualBacks = setup.forms.game.find(({ name }) => name === "backs").default;
  const pages = preview("game", form, deckRequest);
  const panel = h(
    "section.panel",
    { "aria-label": t("options") },
    form.element,
    h("p.tip", {}, t("print.tip")),
  );
  let shownBefore = false;
  return {
    element: h(".job", {}, panel, pages.element),
    show() {
      const { backs = usualBacks, boxed, cards, sides } = form.values();
      form.showField("stock", Boolean(boxed));
      // These leave cards out, which must not happen unseen after a reload.
      if (!shownBefore && (cards || sides)) form.element.querySelector("details").open = true;
      shownBefore = true;
      theme.show(backs !== "none" || Boolean(sides));
      form.show();
      pages.show();
    },
  };
}
