// The bundled themes, each shown by a front and a back.

import { h, newId } from "../core/dom.js";
import { t } from "../core/words.js";
import { showPicture } from "../host.js";
import { icon } from "../parts/icons.js";
import { changeTheme, settings, themes } from "./settings.js";

export function themeGallery() {
  const group = newId();
  const choices = themes.map(({ name, title }) => {
    const onchange = () => changeTheme({ from: name });
    const input = h("input", { type: "radio", name: group, value: name, onchange });
    const sides = { back: h("img", { alt: "" }), front: h("img", { alt: "" }) };
    const element = h(
      "label.theme-choice",
      {},
      input,
      h("span.fan", {}, Object.values(sides)),
      h("b", {}, icon("done"), title),
    );
    return { name, input, sides, element };
  });
  let drawn = false;
  return {
    element: h(
      ".theme-gallery",
      { role: "radiogroup", "aria-label": t("theme.gallery") },
      choices.map((choice) => choice.element),
    ),
    show() {
      for (const { name, input, sides } of choices) {
        input.checked = name === settings().from;
        if (drawn) continue;
        for (const [side, image] of Object.entries(sides))
          showPicture(image, `themes/${name}/${side}.svg`);
      }
      drawn = true;
    },
  };
}
