// Talking to the server. The token is part of this module's own address.

const root = new URL("../../", import.meta.url);
let language = "";

/** Fires "lost" when the server stops answering, and "found" when it answers. */
export const link = new EventTarget();

export class Unanswered extends Error {}

export function speak(code) {
  language = code;
}

export function address(path, query = {}) {
  const url = new URL(path, root);
  url.search = new URLSearchParams({ lang: language, ...query });
  return url.href;
}

async function request(url, options) {
  const response = await fetch(url, options).catch(() => null);
  const lost = !response || response.status === 403;
  link.dispatchEvent(new Event(lost ? "lost" : "found"));
  if (!lost && !response.ok) link.dispatchEvent(new Event("failed"));
  if (!response?.ok) throw new Unanswered(url);
  return response;
}

/** The server's answer. What it will not do comes back as `{refused: true, messages}`. */
export async function ask(path, body, query) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const options = { method: "POST", body: sent, headers: { "Content-Type": "application/json" } };
  return (await request(address(path, query), body === undefined ? {} : options)).json();
}

export async function fetchFile(path) {
  return (await request(address(path))).blob();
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
