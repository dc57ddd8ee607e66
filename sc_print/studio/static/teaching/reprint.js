// Choosing lessons and pupils to print again. The choice names pupils, so it is never stored.

import { h, refill } from "../core/dom.js";
import { t } from "../core/words.js";
import { checkbox } from "../parts/controls.js";
import { change } from "../work/store.js";
import { classRequest, named } from "./class-list.js";

/** Boxes to tick. Each choice that `show` is given is `[value, label]`. */
function ticks(legend) {
  const [ticked, boxes] = [new Set(), h(".checks")];
  const element = h("fieldset.field", {}, h("legend", {}, legend), boxes);
  let offered = [];

  function box([value, label]) {
    return checkbox(h("bdi", {}, label), (on) => {
      ticked[on ? "add" : "delete"](value);
      change({});
    }).element;
  }

  return {
    element,
    clear: () => ticked.clear(),
    values: () => offered.filter((value) => ticked.has(value)),
    show(choices) {
      offered = choices.map(([value]) => value);
      element.hidden = !choices.length;
      refill(boxes, choices, () => choices.map(box));
      boxes
        .querySelectorAll("input")
        .forEach((input, n) => (input.checked = ticked.has(offered[n])));
    },
  };
}

/** The choice applies only while it is open, and so in sight. */
export function reprintChoice() {
  const [lessons, pupils] = [ticks(t("reprint.lessons")), ticks(t("reprint.pupils"))];
  const element = h(
    "details.reprint",
    { ontoggle: () => change({}) },
    h("summary", {}, t("reprint.title")),
    h(".form", {}, h("p.help", {}, t("reprint.help")), lessons.element, pupils.element),
  );
  return {
    element,
    values: () => (element.open ? { lesson: lessons.values(), pupil: pupils.values() } : {}),
    /** Go back to the whole week, as after a new shuffle. */
    clear: () => [lessons, pupils].forEach((each) => each.clear()),
    /** Offer the lessons of an answer from Python. */
    offer: ({ lessons: all }) =>
      all && lessons.show(all.map((title, n) => [n + 1, `${n + 1}. ${title}`])),
    show() {
      const names = new Set(named(classRequest()?.pupils ?? []).map(({ name }) => name));
      pupils.show([...names].map((name) => [name, name]));
    },
  };
}
