// Whom the pages are for, in a few lines, with the button that opens the class.

import { h, refill } from "../core/dom.js";
import { t } from "../core/words.js";
import { button, checkbox } from "../parts/controls.js";
import { classList, isUsed, named, useClass } from "./class-list.js";
import { openClass } from "./editor.js";

const NAMES_SHOWN = 40;

/** With `optional`, it has a box to untick for sheets without names. */
export function classSummary({ optional }) {
  const [title, names] = [h("b"), h("p.help.names")];
  const open = button(t("pupils.enter"), openClass, { look: "small" });
  const use = checkbox(t("pupils.use"), useClass);
  return {
    element: h(".class-summary", {}, title, open, names, optional && use.element),
    show() {
      const pupils = named(classList().pupils);
      const n = pupils.length;
      title.textContent = n ? t("pupils.count", { n }) : t("pupils.class");
      open.lastChild.textContent = n ? t("pupils.edit") : t("pupils.enter");
      const shown = pupils.slice(0, NAMES_SHOWN).map(({ name }) => name);
      refill(names, shown, () =>
        n ? shown.map((name, place) => [place > 0 && " · ", h("bdi", {}, name)]) : t("pupils.why"),
      );
      names.classList.toggle("listed", n > 0);
      use.element.hidden = !n;
      use.input.checked = isUsed();
    },
  };
}
