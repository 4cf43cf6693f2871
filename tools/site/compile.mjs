// Compiles Python with the very Pyodide that will run it, so the bytecode always matches.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const { library, files, optimize } = JSON.parse(readFileSync(0, "utf8"));
// Columns only serve to underline source text in a traceback, and the source is not shipped.
const env = { PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide(library ? { env, stdLibURL: library } : { env });
const compile = pyodide.runPython(`
import ast, binascii, marshal
from importlib.util import MAGIC_NUMBER, source_hash

def to_pyc(name, source, optimize):
    tree = ast.parse(source, name)
    # Each annotated function would otherwise carry a second function, to give its annotations.
    for node in ast.walk(tree) if name.startswith("hornburg/") else ():
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    code = compile(tree, name, "exec", dont_inherit=True, optimize=optimize)
    unchecked = (1).to_bytes(4, "little")
    pyc = MAGIC_NUMBER + unchecked + source_hash(source.encode()) + marshal.dumps(code)
    return binascii.b2a_base64(pyc).decode()

to_pyc
`);
const compiled = {};
for (const [name, source] of Object.entries(files)) compiled[name] = compile(name, source, optimize);
process.stdout.write(JSON.stringify(compiled));
