// The computer's own Pyodide, so that thinking never blocks the page.
import { install, open } from "./wheels.js";

const unpacked = new Set();
let pyodide, think;
let queue = Promise.resolve();

async function answer({ id, interpreter, wheels, request }) {
  try {
    pyodide ??= await (await import(interpreter)).loadPyodide();
    for (const url of wheels.filter((it) => !unpacked.has(it))) {
      install(pyodide, await open(url));
      unpacked.add(url);
    }
    think ??= pyodide.pyimport("hornburg.opponents.autoplay").think;
    postMessage({ id, reply: request ? think(request) : "{}" });
  } catch (error) {
    // Python's own exceptions leave it sound. After anything else it must be started again.
    postMessage({ id, error: String(error.message ?? error), sound: error.name === "PythonError" });
  }
}

onmessage = ({ data }) => {
  queue = queue.then(() => answer(data));
};
