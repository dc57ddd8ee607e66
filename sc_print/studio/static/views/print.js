// The Print view: the options of `build` beside its pages.

import { fill, h, showValue } from "../core/dom.js";
import { ask, fetchFile } from "../core/requests.js";
import { setup } from "../core/setup.js";
import { t } from "../core/words.js";
import { refusal } from "../deck/problems.js";
import { openExport } from "../export/dialog.js";
import { download } from "../host.js";
import { button, labelled } from "../parts/controls.js";
import { chosenOptions, optionsForm } from "../parts/form.js";
import { messageList } from "../parts/notices.js";
import { deckRequest, preview } from "../parts/preview.js";
import { changeTheme, settings, themes } from "../theme/settings.js";
import { change, state, unsaved } from "../work/store.js";

/** The theme is the deck's, so this is an edit like those of the Theme view. */
function themeField() {
  const options = themes.map(({ name, title }) => h("option", { value: name }, title));
  const select = h("select", { onchange: () => changeTheme({ from: select.value }) }, options);
  const more = button(t("theme.change"), () => change({ view: "theme" }));
  const hint = h("p.help", {}, t("theme.no-backs"));
  const element = labelled(t("view.theme"), h(".theme-line", {}, select, more), hint);
  return {
    element,
    show(printsBacks) {
      element.hidden = Boolean(state.deck.base); // An expansion has its base's theme.
      showValue(select, settings().from);
      hint.hidden = printsBacks || !state.deck.theme;
    },
  };
}

/** The button for the test sheet, on the paper and in the language chosen for the game. */
function testSheet() {
  const problems = h("div", { role: "alert" });
  let askedWith = null;
  async function fetchSheet() {
    askedWith = state.options;
    const options = chosenOptions("game", setup.forms.testSheet);
    const answer = await ask("preview/test-sheet", { options });
    fill(problems, answer.refused ? refusal(answer) : messageList(answer.messages));
    for (const { name } of answer.documents ?? [])
      download(name, await fetchFile(`printouts/${answer.id}/${name}`));
  }
  return {
    elements: [button(t("print.test-sheet"), fetchSheet, { picture: "download" }), problems],
    show: () => askedWith !== state.options && fill(problems),
  };
}

/** The options of `build` that would have no effect. */
const idleOptions = ({ boxed, backs, sides, precut, precut_file }) => [
  ...(precut || precut_file?.length ? ["paper", "card", "bleed", "gap", "one_per_page"] : []),
  precut_file?.length && "precut",
  !boxed && "stock",
  !(backs.endsWith("-edge") || sides) && "back_offset",
];

export function printView() {
  const form = optionsForm("game", setup.forms.game, idleOptions);
  const [theme, sheet] = [themeField(), testSheet()];
  form.element.prepend(theme.element);
  form.addTo("back_offset", ...sheet.elements);
  const [stiff, keep] = [h("p"), h("p", {}, t("print.keep-deck"))];
  const oneFile = h("p", {}, t("print.one-file", { name: t("document.kit") }));
  const advice = h(".tip.boxed", { hidden: true }, oneFile, stiff, keep);
  const precut = h("p.tip", { hidden: true });
  const pages = preview("game", form, deckRequest, ({ documents }) => {
    const last = documents[0]?.stiffPages;
    advice.hidden = !last;
    const perforated = documents[0]?.precutPages;
    precut.hidden = !perforated;
    if (perforated) precut.textContent = t("print.precut", perforated);
    if (last) stiff.textContent = t("print.stiff", { last });
    // The answer may imply backs, and so bring up their shift.
    show();
  });
  pages.element.querySelector(".toolbar").after(precut, advice);
  const panel = h(
    "section.panel",
    { "aria-label": t("options") },
    form.element,
    h("p.tip", {}, t("print.tip")),
    button(t("export.open"), openExport, { picture: "picture" }),
  );

  function show() {
    keep.hidden = !unsaved();
    oneFile.hidden = Boolean(form.shown("sides"));
    theme.show(form.shown("backs") !== "none" || Boolean(form.shown("sides")));
    for (const part of [form, sheet, pages]) part.show();
  }

  return { element: h(".job", {}, panel, pages.element), show };
}
