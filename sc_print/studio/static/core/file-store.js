// The files that were added to the studio, kept in the browser by their `id`.

import { BROWSER, recall, remember, rememberedText } from "./memory.js";

const STORE = "files";
const UNUSED = "unused files";
/** How long an unused file stays, in ms. The undo steps of another tab may still need it. */
const GRACE = 7 * 24 * 3600 * 1000;
const inMemory = new Map();
let database;

const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function store(mode) {
  if (!database) {
    const opening = indexedDB.open("sc-print", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    database = outcome(opening);
  }
  return (await database).transaction(STORE, mode).objectStore(STORE);
}

/** Keep a copy of a file. Where the browser has no room, it lasts until the page is left. */
export async function storeFile(id, file) {
  const copy = { name: file.name, content: await file.arrayBuffer() };
  inMemory.set(id, copy);
  remember(UNUSED, { ...recall(UNUSED, BROWSER), [id]: undefined }, BROWSER);
  await store("readwrite")
    .then((files) => outcome(files.put(copy, id)))
    .catch(() => {});
}

/** The `File` with this id, or null if the browser has lost it. */
export async function storedFile(id) {
  const read = () => store("readonly").then((files) => outcome(files.get(id)));
  const copy = inMemory.get(id) ?? (await read().catch(() => null));
  return copy ? new File([copy.content], copy.name) : null;
}

/** Note the files that nothing refers to any more, and delete those noted long enough ago. */
export async function purgeFiles() {
  try {
    const ids = await outcome((await store("readonly")).getAllKeys());
    const files = await store("readwrite");
    const [text, noted, unused] = [rememberedText(UNUSED), recall(UNUSED, BROWSER), {}];
    for (const id of ids.filter((key) => !text.includes(key) && !inMemory.has(key))) {
      const since = noted?.[id] ?? Date.now();
      if (Date.now() - since > GRACE) files.delete(id);
      else unused[id] = since;
    }
    remember(UNUSED, unused, BROWSER);
  } catch {
    // Storage is switched off, so it holds nothing.
  }
}
