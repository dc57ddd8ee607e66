// The deck's name, author, notes and rules.

import { h } from "../core/dom.js";
import { setup } from "../core/setup.js";
import { edit, state } from "../core/store.js";
import { showDeckText, t } from "../core/words.js";
import { checkbox, labelled } from "../parts/controls.js";

export function deckDetails() {
  const line = { type: "text", maxlength: setup.limits.nameLength, autocomplete: "off" };
  const texts = ["name", "author", "notes"].map((key) => {
    const oninput = () => edit({ [key]: input.value || null }, { stroke: key });
    const input =
      key === "notes" ? h("textarea", { rows: 4, oninput }) : h("input", { ...line, oninput });
    return {
      key,
      input,
      element: labelled(t(`deck.${key}`), input, h("p.help", {}, t(`deck.${key}-hint`))),
    };
  });
  const rules = ["rotate", "flip"].map((key) => ({
    key,
    ...checkbox(t(`deck.${key}`), (on) => edit({ rules: { ...state.deck.rules, [key]: on } })),
  }));
  const elements = (parts) => parts.map((part) => part.element);
  const moves = h("fieldset.field", {}, h("legend", {}, t("deck.rules")), elements(rules));
  return {
    element: h(
      "section.panel",
      { "aria-label": t("deck.details") },
      h(".form", {}, elements(texts), moves),
    ),
    show() {
      for (const { key, input } of texts) showDeckText(input, state.deck, state.deck[key]);
      for (const { key, input } of rules) input.checked = state.deck.rules[key];
    },
  };
}
