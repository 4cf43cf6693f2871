// Runs Python from standard input in the built site's own Pyodide, with every wheel unpacked.
import { readFileSync, readdirSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { install } from "../static/js/wheels.js";
import { filesIn } from "../static/js/contents.js";

const site = `${process.argv[2]}/static`;
const pyodide = await loadPyodide({ stdLibURL: `${site}/pyodide/python_stdlib.zip` });
for (const wheel of readdirSync(`${site}/wheels`)) {
  install(pyodide, await filesIn(new Uint8Array(readFileSync(`${site}/wheels/${wheel}`))));
}
pyodide.runPython(readFileSync(0, "utf8"));
