// Taking up a deck that was opened, and following its file as it changes on disk.

import { ask, Unanswered } from "../core/server.js";
import { setup } from "../core/setup.js";
import { change, fingerprint, state, unsaved } from "../core/store.js";

const EVERY_MS = 500;

/** The files that the server may touch: the one that it was given, and those saved since. */
export const ownFiles = new Set(setup.files);

/** Start afresh from what the server read: `{file, stamp, name, text, deck, messages}`. */
export function adopt(opened, others = {}) {
  const { deck: read, ...source } = opened;
  const deck = read ?? setup.blank;
  const disk = read ? null : opened;
  change({ deck, saved: fingerprint(deck), source, disk, past: [], future: [], ...others });
}

/** Give up unsaved work for the file on disk. Undo brings the work back. */
export function takeDisk() {
  const { part, selected, deck } = state;
  adopt(state.disk, { past: [{ deck, part, selected }] });
}

export function noticeChange(opened) {
  if (opened.deck && opened.stamp === state.source.stamp) change({ disk: null });
  else if (opened.deck && !unsaved()) adopt(opened);
  else change({ disk: opened });
}

let turn = Promise.resolve();

/** Run `job` when no other is using the file, so that a save is never taken for a change. */
export function inTurn(job) {
  const done = turn.then(job);
  turn = done.catch(() => {});
  return done;
}

async function look(first) {
  const { source, disk } = state;
  // A reload forgets that the file has errors, so the first look reads it anyway.
  const stamp = first ? null : (disk ?? source).stamp;
  const { opened } = await ask("file/changes", { file: source.file, stamp });
  if (opened && source.file === state.source.file) noticeChange(opened);
}

export async function followDisk() {
  for (let first = true; ; first = false) {
    await inTurn(() => look(first)).catch((failure) => {
      if (!(failure instanceof Unanswered)) throw failure;
    });
    await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
  }
}
