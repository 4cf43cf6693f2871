// A second Pyodide. The computer thinks in it, so as never to block the page. Or it takes the snapshot.
import { useCompiled } from "./compiled.js";
import { startPython } from "./python.js";
import { keepSnapshot } from "./snapshot.js";
import { install, open } from "./wheels.js";

const IN_SNAPSHOT = `
import gc, hornburg.shell.home, hornburg.shell.offstage, hornburg.shell.table.page, html
hornburg.catalog()
if game:
    hornburg.shell.offstage.rehearse(game)
gc.collect()
gc.freeze()
`;

const unpacked = new Set();
let pyodide, think;
let queue = Promise.resolve();

async function prepare({ place, compiled, device, wheels, snapshot }) {
  if (compiled) useCompiled(compiled);
  // Pyodide knows an iPad by these, as its page reports them. Its worker reports them otherwise.
  for (const [name, value] of Object.entries(device)) Object.defineProperty(navigator, name, { value, configurable: true });
  pyodide ??= await startPython(place, { _makeSnapshot: Boolean(snapshot) });
  for (const url of wheels.filter((it) => !unpacked.has(it))) {
    install(pyodide, await open(url));
    unpacked.add(url);
  }
}

async function replyTo({ place, snapshot, request }) {
  if (snapshot) {
    pyodide.runPython(`game = "${snapshot.game ?? ""}"${IN_SNAPSHOT}`);
    return keepSnapshot(place, pyodide, snapshot.spared);
  }
  think ??= pyodide.pyimport("hornburg.worker").think;
  return request ? think(request) : "{}";
}

async function answer(message) {
  const { id } = message;
  try {
    await prepare(message);
    postMessage({ id, reply: await replyTo(message) });
  } catch (error) {
    // Python's own exceptions leave it sound. After anything else it must be started again.
    postMessage({ id, error: String(error.message ?? error), sound: error.name === "PythonError" });
  }
}

onmessage = ({ data }) => {
  queue = queue.then(() => answer(data));
};
