// Asking the studio's Python side, through the host.

import { download, request } from "../host.js";
import { storedFile } from "./file-store.js";

/**
 * Fires "lost" when nothing answers, "failed" for a fault, and "found" for any answer. Between
 * "busy" and "idle", the page is waiting for `ask` or `fetchFile`.
 */
export const connection = new EventTarget();

/** A request got no usable answer. `reason` is "lost" or "failed". */
export class Unanswered extends Error {
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/** For `catch`: lets an `Unanswered` pass as `{unanswered: reason}`, and throws anything else. */
export function unanswered(failure) {
  if (failure instanceof Unanswered) return { refused: true, unanswered: failure.reason };
  throw failure;
}

async function contentOf(sent, form) {
  const response = await sent;
  const content = response?.ok ? await response[form]().catch(() => null) : null;
  const reason = response && !response.ok ? "failed" : "lost";
  if (response) connection.dispatchEvent(new Event("found"));
  if (content !== null) return content;
  connection.dispatchEvent(new Event(reason));
  throw new Unanswered(reason);
}

/**
 * The answer to a call of the host. A refusal comes back as `{refused: true, messages}`.
 * If Python lacks added files, as after a restart, they are sent again and the call is repeated.
 * It names those of one field at a time, so this goes on until it asks for a file that was `sent`.
 */
export async function answerTo(call, sent = []) {
  const answer = await contentOf(call(), "json");
  const missing = answer.missing ?? [];
  const lacking = await Promise.all(missing.map(storedFile));
  if (missing.every((id) => sent.includes(id)) || !lacking.every(Boolean)) return answer;
  for (const file of lacking) await ask("added", file, { name: file.name });
  return answerTo(call, [...sent, ...missing]);
}

let waitingFor = 0;

function counted(promise) {
  if (waitingFor++ === 0) connection.dispatchEvent(new Event("busy"));
  return promise.finally(() => --waitingFor || connection.dispatchEvent(new Event("idle")));
}

export const ask = (path, body, query) => counted(answerTo(() => request(path, body, query)));

export const fetchFile = (path) => counted(contentOf(request(path), "blob"));

/** Whether two lists have the very same parts, so that the answer for one holds for the other. */
export const sameParts = (one, other) =>
  one.length === other.length && one.every((part, n) => part === other[n]);

/** Hand the person a file that came in an answer, with its `content` in Base64. */
export function downloadSent({ name, content }) {
  download(name, new Blob([Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0))]));
}

/**
 * A function that runs `job`, one run at a time. Calls made meanwhile lead to one more run, and
 * `job` is given a function that says whether one is due. The promise waits for the last run.
 */
export function latest(job) {
  let running = null;
  let due = false;
  async function run() {
    try {
      while (due) {
        due = false;
        await job(() => due);
      }
    } finally {
      running = null;
    }
  }
  return () => {
    due = true;
    running ??= Promise.resolve().then(run);
    return running;
  };
}
