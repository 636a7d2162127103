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
import pathlib, py_compile
for path in list(pathlib.Path("/files").rglob("*.py")):
    name = str(path.relative_to("/files"))
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(path, f"{path}c", name, doraise=True, optimize=2, invalidation_mode=mode)
`);
