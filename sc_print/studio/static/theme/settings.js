// The deck's theme as settings that can be changed one at a time.

import { ask, connection, latest, unanswered } from "../core/requests.js";
import { editWithFiles } from "../files/added.js";
import { written } from "../work/compare.js";
import { change, state, watch } from "../work/store.js";

const USUAL = "classic";

export const { themes } = await ask("themes");

const isFile = (theme) => typeof theme === "string" && !themes.some(({ name }) => name === theme);
const look = () => written([state.deck.theme, state.deck.files, state.deck.extends]);

/** The theme's keys with their values. `from` is always there, and is a bundled theme. */
export function settings() {
  const theme = (isFile(state.deck.theme) ? state.theme?.theme : state.deck.theme) ?? USUAL;
  return typeof theme === "string" ? { from: theme } : { from: USUAL, ...theme };
}

/** The added file that a setting names, if it names one. */
export const fileOf = (value) => (typeof value === "string" && state.deck.files?.[value]) || null;

/** A theme as Python gives it, so that one which is changed back equals the saved one. */
function asInFile({ from, ...others }) {
  const changes = Object.fromEntries(Object.entries(others).filter(([, value]) => value));
  if (Object.keys(changes).length) return from === USUAL ? changes : { from, ...changes };
  return from === USUAL && state.source.deck.theme !== USUAL ? null : from;
}

/** Change settings; null takes one away. `how` is as for `editWithFiles`. */
export function changeTheme(changes, how) {
  editWithFiles({ theme: asInFile({ ...settings(), ...changes }) }, how);
}

/** Keeps `state.theme` up with the deck: `{theme, colours}`, as the route `theme/settings` says. */
export function keepThemeRead() {
  let asked = null;
  const read = latest(async (outdated) => {
    const deck = { ...state.deck, pieces: [], starters: [] };
    const answer = await ask("theme/settings", { deck }).catch(unanswered);
    if (answer.unanswered === "lost") connection.addEventListener("found", read, { once: true });
    if (!outdated() && !answer.refused) change({ theme: answer });
  });
  watch(() => {
    if (asked === look()) return;
    asked = look();
    read();
  });
}
