// The fields for a theme's colours, pictures and font.

import { enable, fill, h, showValue } from "../core/dom.js";
import { t } from "../core/words.js";
import { refusal } from "../deck/problems.js";
import { addDeckFile, PICTURES } from "../files/added.js";
import { button, chooseFile } from "../parts/controls.js";
import { endStroke, state } from "../work/store.js";
import { changeTheme, fileOf, settings } from "./settings.js";

const ROWS = [
  { key: "starters", colour: true },
  { key: "text", colour: true },
  { key: "front", colour: true, accept: PICTURES },
  { key: "back", colour: true, accept: PICTURES },
  { key: "starter-back", colour: true, accept: PICTURES },
  { key: "logo", accept: PICTURES },
  { key: "font", accept: ".ttf,.otf,.ttc" },
];

/** One drag in the browser's picker is one step to undo. */
function swatch(label, action) {
  const oninput = () => action(input.value);
  const names = { "aria-label": label, title: label };
  const input = h("input", { type: "color", ...names, oninput, onchange: endStroke });
  return input;
}

/** The button that gives `key` back to the bundled theme. It stays, to keep the focus. */
function resetButton(key) {
  const label = t("theme.reset", { what: t(`theme.key.${key}`) });
  return button(label, () => changeTheme({ [key]: null }), {
    picture: "close",
    look: "bare quiet reset",
  });
}

function pieceColours() {
  const colours = () => settings().pieces ?? state.theme?.colours.pieces ?? [];
  const [list, reset] = [h(".swatches"), resetButton("pieces")];
  function numbered(_, n) {
    const set = (colour) =>
      changeTheme({ pieces: colours().with(n, colour) }, { stroke: `theme pieces ${n}` });
    const input = swatch(t("theme.piece-colour", { n: n + 1 }), set);
    return h("span", {}, input, h("small", { "aria-hidden": true }, n + 1));
  }
  return {
    element: h(
      ".theme-field",
      { role: "group", "aria-label": t("theme.key.pieces") },
      h(".theme-row", {}, h("b", {}, t("theme.key.pieces")), reset),
      list,
      h("p.help", {}, t("theme.pieces-hint")),
    ),
    show() {
      if (list.children.length !== colours().length) fill(list, colours().map(numbered));
      list.querySelectorAll("input").forEach((input, n) => showValue(input, colours()[n]));
      enable(reset, settings().pieces);
    },
  };
}

function row({ key, colour, accept }) {
  const what = t(`theme.key.${key}`);
  const [name, messages] = [h("p.help"), h(".messages", { role: "alert" })];
  const set = (value) => changeTheme({ [key]: value }, { stroke: `theme ${key}` });
  const input = colour && swatch(t("theme.colour-of", { what }), set);
  const kind = key === "font" ? "font" : "picture";
  const choose =
    accept &&
    button(t(`theme.${kind}`), () => chooseFile(accept, take), {
      picture: "upload",
      look: "small",
    });
  if (choose) choose.ariaLabel = t(`theme.${kind}-of`, { what });
  const reset = resetButton(key);
  let refusedFor = null;

  async function take(file) {
    choose.classList.add("working");
    const answer = await addDeckFile(key, file);
    choose.classList.remove("working");
    refusedFor = state.deck;
    fill(messages, answer.refused && refusal(answer));
    if (answer.refused) return messages.scrollIntoView({ block: "nearest" });
    changeTheme({ [key]: answer.path }, { added: answer.added });
  }

  return {
    element: h(
      ".theme-field",
      {},
      h(".theme-row", {}, h("b", {}, what), choose, input || h(".no-swatch"), reset),
      name,
      messages,
    ),
    show() {
      const value = settings()[key];
      const file = fileOf(value);
      name.textContent = file ? value : "";
      if (refusedFor !== state.deck) fill(messages);
      enable(reset, value);
      if (!input) return;
      input.classList.toggle("unused", Boolean(file));
      showValue(input, (!file && value) || state.theme?.colours[key] || "#ffffff");
    },
  };
}

export function themeFields() {
  const fields = [pieceColours(), ...ROWS.map(row)];
  const own = () => Object.keys(settings()).filter((key) => key !== "from");
  const clear = button(
    t("theme.clear"),
    () => changeTheme(Object.fromEntries(own().map((key) => [key, null]))),
    { look: "small" },
  );
  return {
    element: h(
      "section.panel",
      { "aria-label": t("theme.own") },
      h(".theme-row", {}, h("h2", {}, t("theme.own")), clear),
      h(
        ".theme-fields",
        {},
        fields.map((field) => field.element),
      ),
      h("p.tip", {}, t("theme.tip")),
    ),
    show() {
      for (const field of fields) field.show();
      enable(clear, own().length);
    },
  };
}
