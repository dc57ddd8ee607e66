// The host of the portable studio. It exports the same names as ../../static/host.js, which says
// what each is for. Python runs in two workers: one for the page, and one that Stop can end.

import { storedFile } from "../../static/core/file-store.js";
import { Python } from "./python.js";
import { download, saveDeck } from "./saving.js";

export { download };

export const hostName = "portable";

let language = "";
let [main, player] = [null, null];

export function setLanguage(code) {
  language = code;
}

/** Start the page's Python. `onProgress` is given the share that is done. */
export function start(onProgress) {
  main = new Python({ onProgress });
  return main.started;
}

/** Start the second Python, unless it runs, so that a playtest need not wait for it. */
export function prepareToPlay() {
  if (!player || player.ended) player = new Python({ warmUp: ["sc_print.studio.playing"] });
  return player;
}

/** One that has failed, as for lack of memory, is replaced. The page holds all the work. */
function mainPython() {
  if (main.ended) main = new Python();
  return main;
}

function message(address, body, query = {}) {
  const [path, ownQuery] = address.split("?");
  const own = Object.fromEntries(new URLSearchParams(ownQuery));
  const asIs = body === undefined || body instanceof Blob;
  return {
    path,
    query: String(new URLSearchParams({ ...own, lang: language, ...query })),
    body: asIs ? body : new Blob([JSON.stringify(body)]),
  };
}

export const request = (path, body, query) => mainPython().ask(message(path, body, query));

/** The route that each `img` was last asked to show. */
const wanted = new WeakMap();

export async function showPicture(image, path) {
  wanted.set(image, path);
  const stillWanted = () => wanted.get(image) === path;
  const response = await mainPython().ask(message(path), { stillWanted });
  const picture = response?.ok && (await response.blob());
  if (!stillWanted()) return;
  if (!picture) return image.dispatchEvent(new Event("error"));
  const address = (image.src = URL.createObjectURL(picture));
  await image.decode().catch(() => {});
  URL.revokeObjectURL(address);
}

export async function drawPng(path, [width, height]) {
  const image = new Image();
  await showPicture(image, path);
  try {
    const canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext("2d", { alpha: false });
    context.fillStyle = "#fff";
    context.fillRect(0, 0, width, height);
    context.drawImage(image, 0, 0, width, height);
    return image.naturalWidth ? await canvas.convertToBlob() : null;
  } catch {
    return null;
  }
}

export async function playtest(body, onProgress, signal) {
  const python = prepareToPlay();
  const play = () => python.ask(message("playtest", body), { onProgress });
  const stop = () => python.end();
  signal.addEventListener("abort", stop);
  try {
    let response = await play();
    if (response?.ok && (await supplyFiles(python, await response.clone().json())))
      response = await play();
    return signal.aborted ? Response.json({ refused: true }) : response;
  } finally {
    signal.removeEventListener("abort", stop);
  }
}

/** Give a Python the added files that its answer says it lacks. Says whether there were any. */
async function supplyFiles(python, { missing = [] }) {
  const files = (await Promise.all(missing.map(storedFile))).filter(Boolean);
  for (const file of files) await python.ask(message("added", file, { name: file.name }));
  return files.length > 0;
}

/** No deck here has a file that could be read again or saved over. Every save makes a copy. */
export const deckFile = {
  asksName: "showSaveFilePicker" in window,
  changes: async () => Response.json({}),
  save: (body) => saveDeck(request, body),
  create: (body) => saveDeck(request, body),
  reclaim: async () => Response.json({ reclaimed: false }),
};
