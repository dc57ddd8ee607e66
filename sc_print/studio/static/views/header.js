// The bar at the top: the views, undo and redo, the file and the language.

import { enable, h } from "../core/dom.js";
import { remember } from "../core/memory.js";
import { setup } from "../core/setup.js";
import { goTo } from "../work/leaving.js";
import { change, redo, state, undo, unsaved } from "../work/store.js";
import { deckText, t } from "../core/words.js";
import { openFileMenu } from "../files/menu.js";
import { save } from "../files/saving.js";
import { showPicture } from "../host.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";

function languageMenu() {
  const options = setup.languages.map(({ value, label }) =>
    h("option", { value, lang: value, selected: value === setup.language }, label),
  );
  const onchange = (event) => {
    remember("language", event.target.value);
    goTo();
  };
  return h("select", { "aria-label": t("language"), onchange }, options);
}

/** How the deck on the page stands to its file. */
function fileStatus() {
  if (unsaved()) return "file.unsaved";
  if (state.broken) return "file.broken";
  if (state.source.status) return state.source.status;
  return state.source.file && !state.source.foreign ? "file.saved" : "file.none";
}

export function header(views) {
  const tabs = views.map((view) =>
    h("button.tab", { type: "button", onclick: () => change({ view }) }, t(`view.${view}`)),
  );
  const back = button(t("undo"), undo, { picture: "undo", look: "bare" });
  const forward = button(t("redo"), redo, { picture: "redo", look: "bare" });
  const [name, status, announced] = [h("b"), h("small"), h("span.unseen", { role: "status" })];
  const file = h(
    "button.button.file",
    { type: "button", title: t("file.menu"), "aria-haspopup": "dialog", onclick: openFileMenu },
    icon("folder"),
    h("span", {}, h("span.unseen", {}, `${t("file.menu")}: `), name, status),
  );
  const keep = button(t("file.save"), save, { look: "save" });
  const logo = h("img", { alt: "" });
  showPicture(logo, "logo.svg");
  const brand = h("h1", {}, logo, h("span", {}, "sc-print"));
  const actions = h(".actions", {}, back, forward, file, announced, keep, languageMenu());

  return {
    element: h("header", {}, brand, h("nav", { "aria-label": t("views") }, tabs), actions),
    show() {
      const { source, deck } = state;
      tabs.forEach((tab, n) => (tab.ariaCurrent = views[n] === state.view ? "page" : null));
      enable(back, state.past.length);
      enable(forward, state.future.length);
      enable(keep, !source.file || fileStatus() !== "file.saved");
      keep.classList.toggle("due", unsaved());
      name.textContent = source.name ?? (deckText(deck, deck.name) || t("file.untitled"));
      const said = t(fileStatus());
      if (status.textContent !== said) status.textContent = announced.textContent = said;
      document.title = `${unsaved() ? "• " : ""}${name.textContent} – sc-print studio`;
    },
  };
}
