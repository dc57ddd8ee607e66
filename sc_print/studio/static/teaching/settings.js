// The controls for Level, Language and Large print, for one pupil or for several.

import { fill, h, showValue } from "../core/dom.js";
import { setup } from "../core/setup.js";
import { t } from "../core/words.js";
import { segments } from "../parts/controls.js";
import { ownCatalogues } from "./class-list.js";

const LEVELS = [1, 2, 3];
const VARIOUS = "?";

/** The value that all the pupils have, or undefined if they differ. */
function common(pupils, key) {
  const values = new Set(pupils.map((pupil) => pupil[key]));
  return values.size === 1 ? [...values][0] : undefined;
}

/** The languages on offer. Those that pupils have stay, though their catalogue may be gone. */
function languages(chosen) {
  const known = setup.languages.map(({ value }) => value);
  const own = new Set([...ownCatalogues().map(({ name }) => name), chosen]);
  const files = [...own].filter((name) => name && !known.includes(name));
  return [
    { value: "", label: t("pupils.as-class") },
    ...setup.languages,
    ...files.map((name) => ({ value: name, label: name })),
  ];
}

/** Three cells of the table. `set` is given the fields that were chosen. */
export function settingCells(set) {
  const levels = segments(
    "",
    [
      { value: "", label: t("pupils.as-class") },
      ...LEVELS.map((n) => ({ value: n, label: `${n}` })),
    ],
    (level) => set({ level: level || null }),
  );
  const language = h("select", { onchange: () => set({ language: language.value || null }) });
  const large = h("input", {
    type: "checkbox",
    onchange: () => set({ large_print: large.checked }),
  });
  let offered = "";

  function showLanguage(chosen) {
    const choices = languages(chosen);
    if (chosen === undefined) choices.unshift({ value: VARIOUS, label: t("pupils.various") });
    if (offered !== (offered = JSON.stringify(choices))) {
      const option = ({ value, label }) =>
        h("option", { value, disabled: value === VARIOUS }, label);
      fill(language, choices.map(option));
    }
    showValue(language, chosen === undefined ? VARIOUS : (chosen ?? ""));
    language.classList.toggle("usual", !chosen);
  }

  return {
    cells: [
      h("td.level", {}, levels.element),
      h("td.language", {}, language),
      h("td.large", {}, h("label.check", {}, large)),
    ],
    /** `who` is what a screen reader calls the pupils. */
    show(pupils, who) {
      const [level, isLarge] = [common(pupils, "level"), common(pupils, "large_print")];
      levels.show(level === null ? "" : level);
      showLanguage(common(pupils, "language"));
      Object.assign(large, { checked: Boolean(isLarge), indeterminate: isLarge === undefined });
      levels.element.ariaLabel = t("pupils.level-of", { who });
      language.ariaLabel = t("pupils.language-of", { who });
      large.ariaLabel = t("pupils.large-print-of", { who });
    },
  };
}
