// Following the deck's file as it changes on disk.

import { answerTo, unanswered } from "../core/requests.js";
import { deckFile } from "../host.js";
import { sameDeck } from "../work/compare.js";
import { catchUp, inThisTab } from "../work/session.js";
import { takeFromDisk } from "../work/source.js";
import { change, state } from "../work/store.js";

const EVERY_MS = 500;

let turn = Promise.resolve();

/** Run `job` when no other is using the file, so that a save is never taken for a change. */
export function inTurn(job) {
  const done = turn.then(job);
  turn = done.catch(() => {});
  return done;
}

/** Take in `opened`, the file as it was just read. */
export function noticeChange(opened) {
  const { stamp, deck } = state.source;
  if (opened.deck && opened.stamp === stamp && sameDeck(opened.deck, deck))
    change({ broken: null });
  else inThisTab(() => takeFromDisk(opened));
}

/** `afresh` reads the file even if it has not changed, as the files of its theme may have. */
async function look(afresh) {
  const { source, broken } = state;
  const stamp = afresh ? null : (broken ?? source).stamp;
  const { opened } = await answerTo(() => deckFile.changes({ file: source.file, stamp }));
  if (!opened) return;
  catchUp();
  // Another tab may have saved or opened a file meanwhile, which makes this answer old.
  if (source.file === state.source.file && source.stamp === state.source.stamp)
    noticeChange(opened);
}

const lookInTurn = (afresh) => inTurn(() => look(afresh)).catch(unanswered);

export async function followDisk() {
  addEventListener("focus", () => lookInTurn(true));
  for (let afresh = true; ; afresh = false) {
    await lookInTurn(afresh);
    await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
  }
}
