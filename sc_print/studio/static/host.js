// All that the page does with the outside: requests, pictures, downloads, playtests and saving.
// This host is the server that `sc-print studio` starts. Another host exports the same names.
//
// A function that asks Python gives a `Response`, or null if nothing answered.

const PROGRESS_EVERY_MS = 150;

/** An entry `studio.<hostName>.<key>` of the catalogue takes the place of `studio.<key>`. */
export const hostName = "local";

// The token is part of this module's own address.
const root = new URL("../", import.meta.url);
let language = "";

/** Ask for every later answer in this language. */
export function setLanguage(code) {
  language = code;
}

function address(path, query = {}) {
  const url = new URL(path, root);
  url.search = new URLSearchParams({ lang: language, ...query });
  return url.href;
}

/** Call a route. `body` is a Blob, a value to send as JSON, or undefined for a GET. */
export async function request(path, body, query) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const post = { method: "POST", body: sent, headers: { "Content-Type": "application/json" } };
  const response = await fetch(address(path, query), body === undefined ? {} : post).catch(
    () => null,
  );
  // A studio that was started again has another token.
  return response?.status === 403 ? null : response;
}

/** Show a route's picture in an `img`, which fires "error" if the picture does not come. */
export function showPicture(image, path) {
  image.src = address(path);
}

/**
 * Draw a route's SVG as a PNG of `[width, height]`, or give null if that is too large. An empty
 * Blob leaves the drawing to Python.
 */
export const drawPng = async () => new Blob();

/** Hand a file to the person. */
export { download } from "./core/download.js";

/** Call the route `playtest`. `onProgress` is given the share that is done; `signal` stops it. */
export async function playtest(body, onProgress, signal) {
  const name = crypto.randomUUID();
  const stop = () => request(`playtests/${name}/stop`, {});
  const timer = setInterval(async () => {
    const response = await request(`playtests/${name}`);
    if (response?.ok && !signal.aborted) onProgress((await response.json()).progress);
  }, PROGRESS_EVERY_MS);
  signal.addEventListener("abort", stop);
  try {
    return await request("playtest", body, { name });
  } finally {
    clearInterval(timer);
    signal.removeEventListener("abort", stop);
  }
}

/** The deck's file. `saved` and `opened` are a file as it reads now: see `opened_json` in Python. */
export const deckFile = {
  /** Whether `create` itself asks the person for a name. If they cancel, it gives `{}`. */
  asksName: false,
  /** `{file, stamp}` gives `{opened}` if the file has another stamp, or else `{}`. */
  changes: (body) => request("file/changes", body),
  /** `{file, stamp, deck, text}` gives `{saved}`, or `{opened}` if the file has another stamp. */
  save: (body) => request("file/save", body),
  /** `{name, deck, text}` gives `{saved}`, whose `status` may name words for the header. */
  create: (body) => request("file/create", body),
  /** `{file, stamp}` of a file from an earlier run gives `{reclaimed}`: may it be saved to? */
  reclaim: (body) => request("file/reclaim", body),
};
