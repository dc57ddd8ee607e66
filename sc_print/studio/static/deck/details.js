// The deck's name, tagline, author, notes and rules, and whether it keeps twins.

import { h } from "../core/dom.js";
import { setup } from "../core/setup.js";
import { edit, state } from "../work/store.js";
import { showDeckText, t } from "../core/words.js";
import { checkbox, labelled, stepper } from "../parts/controls.js";
import { cardsIn } from "./pieces.js";

const [USUAL_OFFER, SHORT_GAME] = [2, 12];

/** The rules of a round and of the game's end. They stay folded away while they are the usual. */
function ownRules() {
  const { offer: mostOffered, cards } = setup.limits;
  const set = (key, value) => edit({ [key]: value }, { stroke: key });
  const offer = stepper(t("deck.offer"), mostOffered, (n) =>
    set("offer", n === USUAL_OFFER ? null : n),
  );
  const chance = checkbox(t("deck.second_chance"), (on) =>
    edit({ second_chance: on ? null : false }),
  );
  const possible = () => Math.floor(cardsIn("pieces") / (state.deck.offer ?? USUAL_OFFER));
  const limited = checkbox(t("deck.limited"), (on) =>
    edit({ rounds: on ? Math.min(SHORT_GAME, possible() || SHORT_GAME) : null }),
  );
  const rounds = stepper(t("deck.rounds"), cards, (n) => set("rounds", n));
  const form = h(
    ".form",
    {},
    [offer, chance, limited, rounds].map((part) => part.element),
  );
  const element = h("details", {}, h("summary", {}, t("deck.own-rules")), form);
  let wasUsual = true;
  return {
    element,
    show() {
      const { deck } = state;
      const isUsual = !deck.offer && !deck.rounds && deck.second_chance !== false;
      if (wasUsual && !isUsual) element.open = true;
      wasUsual = isUsual;
      offer.show(deck.offer ?? USUAL_OFFER);
      chance.input.checked = deck.second_chance !== false;
      limited.input.checked = Boolean(deck.rounds);
      rounds.element.hidden = !deck.rounds;
      rounds.show(deck.rounds ?? 1);
    },
  };
}

export function deckDetails() {
  const line = { type: "text", maxlength: setup.limits.nameLength, autocomplete: "off" };
  const texts = ["name", "tagline", "author", "notes"].map((key) => {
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
  const own = ownRules();
  return {
    element: h(
      "section.panel",
      { "aria-label": t("deck.details") },
      h(".form", {}, elements(texts), moves, own.element, twinsField),
    ),
    show() {
      for (const { key, input } of texts) showDeckText(input, state.deck, state.deck[key]);
      for (const { key, input } of rules) input.checked = state.deck.rules[key];
      own.show();
      twins.input.checked = state.deck.duplicates === "keep";
    },
  };
}
