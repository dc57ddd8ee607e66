// The files that were added to the studio, kept in the browser by their `id`.

const STORE = "files";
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
