// Runs in a worker: unpacks Python and our package, and passes requests to `PortableStudio`.
//
// It is sent `{start}` once and then each `{request}`. To each it replies with any number of
// `{progress}`, and then `{answer}`, or `{failed}` if it can answer no more. During the start it
// is also sent `{packages}`.

import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { loadPyodide } from "pyodide/pyodide.mjs";
import { doTask } from "./pictures.js";

const ZIP_ENTRY = 0x04034b50;
const tellProgress = (progress) => postMessage({ progress });

let python, studio, receivePackages;
const packages = new Promise((resolve) => (receivePackages = resolve));

function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let n = 0; n < bytes.length; n++) bytes[n] = letters.charCodeAt(n);
  return bytes;
}

async function unpacked(part) {
  const packed = new Response(fromBase64(await part.text())).body;
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Put the files of an uncompressed zip archive in a folder. Python's zipfile is far slower. */
function install(archive, folder) {
  const [view, decoder] = [new DataView(archive), new TextDecoder()];
  for (let at = 0; view.getUint32(at, true) === ZIP_ENTRY;) {
    const [size, nameLength] = [view.getUint32(at + 18, true), view.getUint16(at + 26, true)];
    const path = `${folder}/${decoder.decode(new Uint8Array(archive, at + 30, nameLength))}`;
    const from = at + 30 + nameLength + view.getUint16(at + 28, true);
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, new Uint8Array(archive, from, size), { canOwn: true });
    at = from + size;
  }
}

const addressOf = (content, type) => URL.createObjectURL(new Blob([content], { type }));

async function start({ parts, languages, warmUp }) {
  tellProgress(0.1);
  const [interpreter, standard] = await Promise.all(
    [parts.interpreter, parts.standard].map(unpacked),
  );
  // Pyodide would wait for ever for an interpreter that the browser cannot run.
  if (!WebAssembly.validate(interpreter)) throw new Error("too-old");
  tellProgress(0.25);

  const addresses = [addressOf(interpreter, "application/wasm"), addressOf(standard)];
  python = await loadPyodide({
    createPyodideModule,
    // Pyodide adds the interpreter's file name to this, where it is ignored.
    indexURL: `${addresses[0]}#`,
    stdLibURL: addresses[1],
    lockFileContents: { info, packages: {} },
    packageBaseUrl: addresses[0],
    // The browser's region gives the usual paper. There are no installed fonts to look for.
    env: { LC_PAPER: languages[0] ?? "", SC_PRINT_FONT_FOLDERS: "" },
  });
  addresses.forEach(URL.revokeObjectURL);
  tellProgress(0.55);

  install(await unpacked(await packages), python.pyimport("site").getsitepackages().get(0));
  tellProgress(0.65);
  // Loading modules makes many objects and no garbage.
  const gc = python.pyimport("gc");
  gc.disable();
  const { PortableStudio } = python.pyimport("sc_print.studio.portable.app");
  const ranked = languages.map((code, n) => `${code};q=${(1 - n / 100).toFixed(2)}`);
  studio = PortableStudio(ranked.join(), tellProgress);
  for (const name of warmUp) python.pyimport(name);
  gc.freeze();
  gc.enable();
  tellProgress(0.9);
}

/** Do the work on the pictures that Python waits for. */
async function decodePictures() {
  for (let task; (task = studio.pictures.task); task.destroy())
    studio.pictures.finish(...(await doTask(...task.toJs({ create_pyproxies: false }))));
}

async function answer({ path, query, body }) {
  const buffer = body && python.toPy(new Uint8Array(await body.arrayBuffer()));
  const sent = buffer?.tobytes();
  let given;
  while (!(given = studio.answer(path, query, sent))) await decodePictures();
  const [status, type, content] = given.toJs();
  for (const proxy of [buffer, sent, given]) proxy?.destroy();
  return { status, type, content };
}

onmessage = async ({ data }) => {
  if (data.packages) return receivePackages(data.packages);
  try {
    postMessage({ answer: await (data.start ? start(data.start) : answer(data.request)) });
  } catch (failure) {
    console.error(failure);
    postMessage({ failed: failure.message || "failed" });
  }
};
