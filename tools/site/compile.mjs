// Compiles Python with the very Pyodide that will run it, so the bytecode always matches.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const { library, files, optimize } = JSON.parse(readFileSync(0, "utf8"));
const pyodide = await loadPyodide(library ? { stdLibURL: library } : {});
const compile = pyodide.runPython(`
import binascii, marshal
from importlib.util import MAGIC_NUMBER, source_hash

def to_pyc(name, source, optimize):
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    unchecked = (1).to_bytes(4, "little")
    pyc = MAGIC_NUMBER + unchecked + source_hash(source.encode()) + marshal.dumps(code)
    return binascii.b2a_base64(pyc).decode()

to_pyc
`);
const compiled = {};
for (const [name, source] of Object.entries(files)) compiled[name] = compile(name, source, optimize);
process.stdout.write(JSON.stringify(compiled));
