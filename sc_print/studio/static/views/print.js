// The Print view: the options of `build` beside its pages.

import { fill, h, showValue } from "../core/dom.js";
import { ask, fetchFile } from "../core/requests.js";
import { setup } from "../core/setup.js";
import { t } from "../core/words.js";
import { openExport } from "../export/dialog.js";
import { download } from "../host.js";
import { button, labelled } from "../parts/controls.js";
import { chosenOptions, optionsForm } from "../parts/form.js";
import { messageList, optionText } from "../parts/notices.js";
import { deckRequest, preview } from "../parts/preview.js";
import { changeTheme, settings, themes } from "../theme/settings.js";
import { change, state, unsaved } from "../work/store.js";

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

/** The button for the test sheet, on the paper and in the language chosen for the game. */
function testSheet() {
  const problems = h("div", { role: "alert" });
  async function fetchSheet() {
    const options = chosenOptions("game", setup.forms.testSheet);
    const {
      id,
      documents,
      messages = [],
      fields = {},
    } = await ask("preview/test-sheet", { options });
    fill(problems, messageList(messages), Object.entries(fields).map(optionText));
    for (const { name } of documents ?? [])
      download(name, await fetchFile(`printouts/${id}/${name}`));
  }
  return [button(t("print.test-sheet"), fetchSheet, { picture: "download" }), problems];
}

export function printView() {
  const [form, theme] = [optionsForm("game", setup.forms.game), themeField()];
  form.element.prepend(theme.element);
  const usualBacks = setup.forms.game.find(({ name }) => name === "backs").default;
  form.addTo("back_offset", ...testSheet());
  const [stiff, keep] = [h("p"), h("p", {}, t("print.keep-deck"))];
  const advice = h(".tip.boxed", { hidden: true }, stiff, keep);
  const pages = preview("game", form, deckRequest, ({ documents }) => {
    const last = documents[0]?.stiffPages;
    advice.hidden = !last;
    if (last) stiff.textContent = t("print.stiff", { last });
  });
  pages.element.querySelector(".toolbar").after(advice);
  const panel = h(
    "section.panel",
    { "aria-label": t("options") },
    form.element,
    h("p.tip", {}, t("print.tip")),
    button(t("export.open"), openExport, { picture: "picture" }),
  );
  let shownBefore = false;
  return {
    element: h(".job", {}, panel, pages.element),
    show() {
      const { backs = usualBacks, boxed, cards, sides } = form.values();
      form.showField("stock", Boolean(boxed));
      form.showField("back_offset", backs.endsWith("-edge") || Boolean(sides));
      keep.hidden = !unsaved();
      // These leave cards out, which must not happen unseen after a reload.
      if (!shownBefore && (cards || sides)) form.element.querySelector("details").open = true;
      shownBefore = true;
      theme.show(backs !== "none" || Boolean(sides));
      form.show();
      pages.show();
    },
  };
}
