// The fields of the Points part: the kinds of square, and the points for the grid as a whole.

import { enable, h, newId, refill, showValue } from "../core/dom.js";
import { setup } from "../core/setup.js";
import { showDeckText, t } from "../core/words.js";
import { button, labelled, pointsStepper } from "../parts/controls.js";
import { pictureField } from "../parts/picture-field.js";
import { written } from "../work/compare.js";
import { USUAL_SCORING } from "../work/differences.js";
import { change, edit, state } from "../work/store.js";
import * as squares from "./square-kinds.js";

/** Radio buttons with a picture each. `show` takes choices of `{value, label, kind}`. */
function kindChoice(label, look, action) {
  const [element, name] = [
    h(`.kinds.${look}`, { role: "radiogroup", "aria-label": label }),
    newId(),
  ];
  const radio = ({ value }) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, value, onchange: () => action(value) }),
      h("span"),
    );
  return {
    element,
    show(choices, chosen) {
      // The inputs stay while only their pictures and names change, and so keep the focus.
      refill(
        element,
        choices.map(({ value }) => value),
        () => choices.map(radio),
      );
      choices.forEach(({ value, label: called, kind }, n) => {
        const [input, face] = element.children[n].children;
        [input.checked, input.title, input.ariaLabel] = [value === chosen, called, called];
        refill(face, [kind, called], () => [squares.kindPicture(kind), h("b", {}, called)]);
      });
    },
  };
}

/** The selected kind's fields. `onRemoved` is called when they may have gone, with the focus. */
function kindFields(onRemoved) {
  const set = (key, value) => squares.changeKind({ [key]: value || null }, { stroke: key });
  const line = { type: "text", maxlength: setup.limits.nameLength, autocomplete: "off" };
  const name = h("input", { ...line, oninput: () => set("name", name.value) });
  const colour = h("input", { type: "color", oninput: () => set("colour", colour.value) });
  const setSign = (sign, added) => {
    const kind = squares.selectedKind();
    const fields = { sign: sign || null };
    // With no sign, only its colour shows a kind.
    if (!sign) fields.colour = squares.kindColour(kind);
    if (!added && kind.name === squares.usualName(kind.sign)) fields.name = squares.usualName(sign);
    squares.changeKind(fields, { added });
  };
  const signs = kindChoice(t("kind.sign"), "signs", setSign);
  const picture = pictureField("sign", setSign);
  const points = ["points", "filled"].map((key) => ({
    key,
    ...pointsStepper(t(`kind.${key}`), (value) => set(key, value)),
  }));
  const remove = button(t("kind.delete"), () => (squares.removeKind(), onRemoved()), {
    picture: "delete",
    look: "bare danger",
  });
  const element = h(
    ".kind-fields",
    {},
    h(
      ".fields",
      {},
      labelled(t("kind.name"), name),
      labelled(t("piece.colour"), h(".colour", {}, colour)),
      remove,
    ),
    h(".fields", {}, signs.element, picture.element),
    picture.messages,
    h(
      ".steppers",
      {},
      points.map((each) => each.element),
    ),
  );
  return {
    element,
    show(kind) {
      element.hidden = !kind;
      if (!kind) return;
      showDeckText(name, squares.namingDeck(), kind.name);
      showValue(colour, squares.kindColour(kind));
      const choices = ["", ...Object.keys(squares.SIGNS)].map((sign) => ({
        value: sign,
        label: sign ? squares.usualName(sign) : t("sign.none"),
        kind: { sign, colour: kind.colour },
      }));
      signs.show(choices, kind.sign ?? "");
      picture.show(kind.sign);
      for (const { key, show } of points) show(kind[key] ?? 0);
    },
  };
}

/** The usual points are as good as none, unless the file spells them out. */
function changeScoring(key, value) {
  const scoring = { ...USUAL_SCORING, ...state.deck.scoring, [key]: value };
  const isUsual = (one) => written(one) === written(USUAL_SCORING);
  const none = isUsual(scoring) && !isUsual(state.source.deck.scoring);
  edit({ scoring: none ? null : scoring }, { stroke: `scoring ${key}` });
}

export function pointsFields() {
  const list = kindChoice(t("kind.choose"), "named", (key) => change({ selected: key }));
  const adds = ["sign", "patch"].map((what) =>
    button(t(`kind.add-${what}`), () => squares.addKind(what), { picture: "plus", look: "small" }),
  );
  const fields = kindFields(() => adds[0].focus());
  const intro = h("p.help", {}, t("points.intro"));
  const scoring = Object.keys(USUAL_SCORING).map((key) => ({
    key,
    ...pointsStepper(t(`scoring.${key}`), (value) => changeScoring(key, value)),
  }));
  const form = h(
    ".form",
    {},
    h("h2", {}, t("deck.squares")),
    intro,
    list.element,
    h(".tools", {}, adds),
    fields.element,
    h("h2", {}, t("deck.scoring")),
    h(
      ".steppers",
      {},
      scoring.map((each) => each.element),
    ),
    h("p.help", {}, t("points.hint")),
  );
  return {
    element: h("section.panel", { "aria-label": t("part.points") }, form),
    show() {
      const [kinds, kind] = [squares.kinds(), squares.selectedKind()];
      [intro.hidden, list.element.hidden] = [Boolean(kind), !kind];
      const choice = (each) => ({ value: each.key, label: squares.kindName(each), kind: each });
      list.show(kinds.map(choice), kind?.key);
      for (const add of adds) enable(add, kinds.length < setup.limits.squareKinds);
      fields.show(kind);
      for (const { key, show } of scoring) show(state.deck.scoring?.[key] ?? USUAL_SCORING[key]);
    },
  };
}
