// node run.mjs PYODIDE SCRIPT GIVEN MADE
// Runs a Python script in Pyodide. It reads the file /given, and writes the file /made.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { argv } from "node:process";
import { pathToFileURL } from "node:url";

const [folder, script, given, made] = argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const python = await loadPyodide({ indexURL: folder, env: { PYTHONHASHSEED: "0" } });
python.FS.writeFile("/given", readFileSync(given));
python.runPython(readFileSync(script, "utf-8"));
writeFileSync(made, python.FS.readFile("/made"));
