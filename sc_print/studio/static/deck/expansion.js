// The notice that a deck is an expansion, and of what.

import { h, refill } from "../core/dom.js";
import { setup } from "../core/setup.js";
import { t } from "../core/words.js";
import { state } from "../work/store.js";

export function expansionNotice() {
  const element = h("p.tip.boxed.expansion");
  function words(base) {
    const name = setup.bundled.find((each) => each.name === state.deck.extends)?.title ?? base.name;
    return [h("b", {}, t("expansion", { ...base, name })), " ", t("expansion-hint")];
  }
  return {
    element,
    show() {
      const { base } = state.deck;
      element.hidden = !base;
      refill(element, base, () => base && words(base));
    },
  };
}
