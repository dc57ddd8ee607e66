// Following the deck's file as it changes on disk.

import { answerTo, unanswered } from "../core/requests.js";
import { deckFile } from "../host.js";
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
  if (opened.deck && opened.stamp === state.source.stamp) change({ broken: null });
  else inThisTab(() => takeFromDisk(opened));
}

async function look() {
  const { source, broken } = state;
  const { stamp } = broken ?? source;
  const { opened } = await answerTo(() => deckFile.changes({ file: source.file, stamp }));
  if (!opened) return;
  catchUp();
  // Another tab may have saved or opened a file meanwhile, which makes this answer old.
  if (source.file === state.source.file && source.stamp === state.source.stamp)
    noticeChange(opened);
}

const lookInTurn = () => inTurn(look).catch(unanswered);

export async function followDisk() {
  addEventListener("focus", lookInTurn);
  for (;;) {
    await lookInTurn();
    await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
  }
}
