// The catalogue's `studio.` entries, in the language of the page.

import { hostName } from "../host.js";
import { showValue } from "./dom.js";
import { setup } from "./setup.js";

const plurals = new Intl.PluralRules(setup.language);

export const hasWords = (key) => `studio.${key}` in setup.words;

export function t(key, values = {}) {
  const entry = setup.words[`studio.${hostName}.${key}`] ?? setup.words[`studio.${key}`];
  const pattern =
    typeof entry === "string" ? entry : (entry[plurals.select(values.n)] ?? entry.other);
  return pattern.replace(/\{(\w+)\}/g, (_, name) =>
    typeof values[name] === "number" ? number(values[name]) : values[name],
  );
}

export function number(value, digits = 0) {
  const places = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value.toLocaleString(setup.language, places);
}

const LISTED = 5;

/** The first few of `texts` in a row. Each may have commas of its own. */
export const listed = (texts) =>
  [...texts.slice(0, LISTED), ...(texts.length > LISTED ? ["…"] : [])].join("; ");

export const percent = (share) => share.toLocaleString(setup.language, { style: "percent" });

/** A deck's own words: as typed, but a bundled deck's in the language of the page. */
export function deckText(deck, text) {
  return (deck.bundled && setup.words[`bundled.${text}`]) || (text ?? "");
}

/** Put a deck's words in a field. Those that were just typed there are left alone. */
export function showDeckText(input, deck, text) {
  if (input !== document.activeElement || input.value !== text)
    showValue(input, deckText(deck, text));
}
