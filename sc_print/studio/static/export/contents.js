// The bytes of an exported file. A PNG is our SVG, drawn by the browser.

import { fetchFile, Unanswered } from "../core/requests.js";
import { showPicture } from "../host.js";
import { crc32 } from "./zip.js";

const AFTER_HEADER = 33;
const INCHES_IN_A_METRE = 1 / 0.0254;

/** The browser cannot make a picture, or an archive, that large. */
export class TooLarge extends Error {}

const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

function loaded(path) {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.addEventListener("load", () => resolve(image));
    image.addEventListener("error", () => reject(new Unanswered("failed")));
    showPicture(image, path);
  });
}

/** The chunk that tells a layout program how large the picture is on paper. */
function resolutionChunk(dpi) {
  const chunk = new Uint8Array(21);
  const view = new DataView(chunk.buffer);
  view.setUint32(0, 9);
  chunk.set(new TextEncoder().encode("pHYs"), 4);
  for (const at of [8, 12]) view.setUint32(at, Math.round(dpi * INCHES_IN_A_METRE));
  chunk[16] = 1;
  view.setUint32(17, crc32(chunk.subarray(4, 17)));
  return chunk;
}

async function drawn(path, { pixels: [width, height], dpi }) {
  const image = await loaded(path);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  let png = null;
  try {
    const context = canvas.getContext("2d", { alpha: false });
    context.fillStyle = "#fff";
    context.fillRect(0, 0, width, height);
    context.drawImage(image, 0, 0, width, height);
    png = await new Promise((resolve) => canvas.toBlob(resolve));
  } catch {
    // For a canvas past their limits some browsers throw, and others give no picture.
  }
  if (!png) throw new TooLarge();
  return new Blob([png.slice(0, AFTER_HEADER), resolutionChunk(dpi), png.slice(AFTER_HEADER)]);
}

/** `file` is one of those that the route `export` lists. */
export async function contentOf({ text, path, png }) {
  if (!path) return new TextEncoder().encode(text);
  return bytesOf(await (png ? drawn(path, png) : fetchFile(path)));
}
