// Handing files to the person: through the browser's own dialogue, or as downloads.

import { download } from "../../static/core/download.js";

export { download };

/**
 * Save a deck as one file, which is an archive if it has pictures. Gives `{saved}`, a refusal, or
 * `{}` if the person cancelled. `saved.status` says what is known to have become of the file.
 */
export async function saveDeck(request, body) {
  const made = await request("file/copy", body);
  const copy = made?.ok && (await made.clone().json());
  if (!copy || copy.refused) return made;
  const file = new Blob([Uint8Array.from(atob(copy.content), (letter) => letter.charCodeAt(0))]);
  // The page takes the deck as the file has it, so the file is read as any other would be.
  const read = await request("file/upload", file, { name: copy.name });
  if (!read?.ok) return read;
  const opened = await read.json();
  if (!opened.deck) return Response.json({ refused: true, messages: opened.messages });
  const outcome = await handOver(copy.name, file);
  return Response.json(outcome ? { saved: { ...opened, foreign: false, ...outcome } } : {});
}

/** Gives `{name, status}`, or null if the person cancelled. */
async function handOver(name, file) {
  if (window.showSaveFilePicker) {
    let handle;
    try {
      const types = [{ accept: { "application/octet-stream": [name.match(/\.\w+$/)[0]] } }];
      handle = await window.showSaveFilePicker({ id: "decks", suggestedName: name, types });
      const stream = await handle.createWritable();
      await stream.write(file);
      await stream.close();
      return { name: handle.name, status: "file.saved" };
    } catch (failure) {
      if (failure.name === "AbortError" && !handle) return null;
      // The dialogue is switched off, or the place cannot be written to. A download may work.
    }
  }
  download(name, file);
  return { name, status: "file.downloaded" };
}
