// Compiles the Python under a folder to bytecode, with the very Python that the page will run.

import { pathToFileURL } from "node:url";

const [pyodideFolder, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`).href);
const python = await loadPyodide({
  indexURL: `${pyodideFolder}/`,
  env: { PYTHONNODEBUGRANGES: "1" },
});
python.mountNodeFS("/files", folder);
python.runPython(`
import importlib.util, marshal, pathlib, types

# With no source beside it, nothing is checked against the rest of the header.
HEADER = importlib.util.MAGIC_NUMBER + bytes([1]) + bytes(11)
# An entry of a table of lines: these eight instructions are on the same line as the last.
SAME_LINE = bytes([0xEF, 0])
NO_ANNOTATIONS = (lambda format: {}).__code__

def lean(code):
    """Without a fifth of its bytes. A traceback still has each function's first line."""
    # A class's annotations, which a dataclass needs, have a free variable.
    is_annotating = code.co_name == "__annotate__" and not code.co_freevars
    if is_annotating and code.co_filename.startswith("playset/"):
        return NO_ANNOTATIONS
    is_code = lambda one: isinstance(one, types.CodeType)
    constants = tuple(lean(one) if is_code(one) else one for one in code.co_consts)
    return code.replace(co_consts=constants, co_linetable=SAME_LINE * (len(code.co_code) // 16 + 1))

for path in list(pathlib.Path("/files").rglob("*.py")):
    name = str(path.relative_to("/files"))
    code = compile(path.read_bytes(), name, "exec", dont_inherit=True, optimize=2)
    path.with_suffix(".pyc").write_bytes(HEADER + marshal.dumps(lean(code)))
`);
