// What outlives a reload. A tab has its own copy; a new tab starts from the last one written.

const SHELVES = ["sessionStorage", "localStorage"];

export function recall(name) {
  for (const shelf of SHELVES) {
    try {
      const found = window[shelf].getItem(`sc-print ${name}`);
      if (found) return JSON.parse(found);
    } catch {
      // Storage is switched off, or holds something that is not ours.
    }
  }
  return null;
}

/** Says whether the value was kept: storage may be full or switched off. */
export function remember(name, value, { tabOnly = false } = {}) {
  const written = JSON.stringify(value);
  const kept = SHELVES.slice(0, tabOnly ? 1 : 2).map((shelf) => {
    try {
      window[shelf].removeItem(`sc-print ${name}`);
      window[shelf].setItem(`sc-print ${name}`, written);
      return true;
    } catch {
      return false;
    }
  });
  return kept.includes(true);
}
