// Wheels that are needed before micropip is, or in the worker, which does without it.

export async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.split("/").pop()} could not be downloaded`);
  return response;
}

export async function unpack(pyodide, url) {
  const wheel = await (await download(url)).arrayBuffer();
  const extractDir = pyodide.runPython("__import__('site').getsitepackages()[0]");
  pyodide.unpackArchive(wheel, "zip", { extractDir });
  pyodide.runPython("__import__('importlib').invalidate_caches()");
}
