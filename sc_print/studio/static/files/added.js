// Adding a file from the computer, such as a font or a picture, for options and decks to refer to.

import { storedFile, storeFile } from "../core/file-store.js";
import { ask, fetchFile, unanswered } from "../core/requests.js";
import { setup } from "../core/setup.js";
import { namedFiles } from "../work/differences.js";
import { edit, state, watch } from "../work/store.js";

// Not every system knows that the others are pictures.
export const PICTURES = "image/*,.jfif,.heic,.heif,.hif,.avif,.webp";

/** Send a file to a route. One byte past the limit is enough to have it refused by name. */
export const upload = (route, file, query = {}) =>
  ask(route, file.slice(0, setup.limits.addedBytes + 1), { name: file.name, ...query });

/** Gives `{added: {id, name}}`, the value that stands for the file from then on, or a refusal. */
export async function addFile(file) {
  const answer = await upload("added", file);
  if (answer.added) await storeFile(answer.added.id, file);
  return answer;
}

/**
 * Add a file for the deck's `key` to name. Gives its `path` and, in `added`, the file by that path;
 * or a refusal, so that a file which cannot be printed never enters the deck.
 */
export async function addDeckFile(key, file) {
  const { added, ...sent } = await addFile(file).catch(unanswered);
  const answer = added ? await ask("theme/file", { key, file: added }).catch(unanswered) : sent;
  if (answer.refused) return answer;
  const { path } = answer;
  return { path, added: { [path]: state.deck.files?.[path] ?? { id: added.id, name: path } } };
}

/** As `edit`, but the deck gains the files in `added`, and loses those that it no longer names. */
export function editWithFiles(fields, { added = {}, ...how } = {}) {
  const named = new Set(namedFiles({ ...state.deck, ...fields }));
  // Saving reads the file's text again, for which it needs the files that are named there.
  const needed = ([path]) => named.has(path) || state.source.deck.files?.[path];
  const files = Object.entries({ ...state.deck.files, ...added }).filter(needed);
  edit({ ...fields, files: files.length ? Object.fromEntries(files) : null }, how);
}

/** Keep in the browser the files that came with a deck, so that they outlive the studio too. */
export function keepDeckFiles() {
  const seen = new Set();
  async function keep({ id, name }) {
    seen.add(id);
    if (!(await storedFile(id)))
      await storeFile(id, new File([await fetchFile(`added/${id}`)], name));
  }
  watch(() => {
    for (const file of Object.values(state.deck.files ?? {}))
      if (file && !seen.has(file.id)) keep(file);
  });
}
