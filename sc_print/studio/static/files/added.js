// Adding a file from the computer, such as a font or a picture, for options and decks to refer to.

import { storedFile, storeFile } from "../core/file-store.js";
import { ask, fetchFile } from "../core/requests.js";
import { setup } from "../core/setup.js";
import { state, watch } from "../work/store.js";

/** Send a file to a route. One byte past the limit is enough to have it refused by name. */
export const upload = (route, file, query = {}) =>
  ask(route, file.slice(0, setup.limits.addedBytes + 1), { name: file.name, ...query });

/** Gives `{added: {id, name}}`, the value that stands for the file from then on, or a refusal. */
export async function addFile(file) {
  const answer = await upload("added", file);
  if (answer.added) await storeFile(answer.added.id, file);
  return answer;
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
