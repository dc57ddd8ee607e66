// What outlives a reload, kept for this tab, for the whole browser, or for both.

export const TAB = ["sessionStorage"];
export const BROWSER = ["localStorage"];
const BOTH = [...TAB, ...BROWSER];

/** The value from the first of `places` that has one, or null. */
export function recall(name, places = BOTH) {
  for (const place of places) {
    try {
      const found = window[place].getItem(`sc-print ${name}`);
      if (found) return JSON.parse(found);
    } catch {
      // Storage is switched off, or holds something that is not ours.
    }
  }
  return null;
}

/** Says whether the value was kept everywhere: storage may be full or switched off. */
export function remember(name, value, places = BOTH) {
  const written = JSON.stringify(value);
  const kept = places.map((place) => {
    try {
      window[place].setItem(`sc-print ${name}`, written);
      return true;
    } catch {
      return false;
    }
  });
  return !kept.includes(false);
}

/** The text of all that any studio remembers in this tab and browser, but for one name. */
export function rememberedText(except) {
  return BOTH.flatMap((place) => Object.entries(window[place]))
    .filter(([key]) => key.startsWith("sc-print ") && key !== `sc-print ${except}`)
    .join();
}

/** Call `listener` when another tab has remembered something under this name. */
export function whenRemembered(name, listener) {
  addEventListener("storage", (event) => event.key === `sc-print ${name}` && listener());
}
