// The deck's name, author, notes and rules, and whether it keeps twins.

import { h } from "../core/dom.js";
import { setup } from "../core/setup.js";
import { edit, state } from "../work/store.js";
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
  const twins = checkbox(t("deck.duplicates"), (on) =>
    edit({ duplicates: on ? "keep" : otherwise() }),
  );
  const otherwise = () => {
    const { duplicates } = state.source.deck;
    return duplicates === "keep" ? null : duplicates;
  };
  const twinsField = h(".field", {}, twins.element, h("p.help", {}, t("deck.duplicates-hint")));
  const elements = (parts) => parts.map((part) => part.element);
  const moves = h("fieldset.field", {}, h("legend", {}, t("deck.rules")), elements(rules));
  return {
    element: h(
      "section.panel",
      { "aria-label": t("deck.details") },
      h(".form", {}, elements(texts), moves, twinsField),
    ),
    show() {
      for (const { key, input } of texts) showDeckText(input, state.deck, state.deck[key]);
      for (const { key, input } of rules) input.checked = state.deck.rules[key];
      twins.input.checked = state.deck.duplicates === "keep";
    },
  };
}
