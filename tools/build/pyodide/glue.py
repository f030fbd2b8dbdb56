"""Drop what Pyodide's JavaScript holds only for extension modules, which the page does not load.

That is most of the module's exports, and most of Emscripten's library: OpenGL, SDL, audio and more.
The lines that offer them are removed here, and Terser then removes the code that nothing names.
"""

import re
from collections.abc import Collection

from tools.build.pyodide.wasm import Export

TERSER_OPTIONS = (
    *("--module", "--compress", "defaults=false,unused,side_effects,passes=3"),
    *("--mangle", "--keep-classnames"),
)

_DECLARATIONS = re.compile(r"var ([\w$,]+);(?=function assignWasmExports)")
_ASSIGNMENT = re.compile(r'([\w$]+)=Module\["\1"\]=wasmExports\["([\w$]+)"\](?:\.value>>>0)?;?')
_IMPORTS = re.compile(r"(?<=wasmImports=\{)[^{}]+")
_OFFER = re.compile(r'Module\["([\w$]+)"\]=\1;')
_SIGNATURE = re.compile(r'(?<=[;}])([\w$]+)\.sig="\w+";')
_PROPERTY = re.compile(r"""[."'`]([\w$]+)""")


def drop_exports(script: str, exports: dict[str, Export]) -> tuple[str, dict[str, Export]]:
    """Return the script and the exports, less each export that the script only declares."""
    declared = _DECLARATIONS.search(script)
    variables = {name: variable for variable, name in _ASSIGNMENT.findall(script)}
    if not declared or not variables:
        raise ValueError("its JavaScript names the exports in a new way")
    words = set(re.findall(r"[\w$]+", _ASSIGNMENT.sub("", script.replace(declared[0], ""))))
    unused = {name for name in exports if not {name, variables.get(name)} & words}
    dropped = {variables.get(name) for name in unused}
    kept = [variable for variable in declared[1].split(",") if variable not in dropped]
    script = script.replace(declared[0], f"var {','.join(kept)};")
    script = _ASSIGNMENT.sub(lambda line: "" if line[2] in unused else line[0], script)
    return script, {name: export for name, export in exports.items() if name not in unused}


def drop_library(script: str, loader: str, imports: Collection[str]) -> str:
    """Stop offering functions that the module does not import, and that no script asks for."""
    if len(tables := _IMPORTS.findall(script)) != 1:
        raise ValueError("its JavaScript lists the imports in a new way")
    entries = [entry for entry in tables[0].split(",") if entry.partition(":")[0] in imports]
    imported = {entry.rpartition(":")[2] for entry in entries}
    asked_for = set(_PROPERTY.findall(_OFFER.sub("", script) + loader))
    script = script.replace(tables[0], ",".join(entries))
    script = _OFFER.sub(lambda line: line[0] if line[1] in asked_for else "", script)
    script = _SIGNATURE.sub(lambda line: line[0] if line[1] in imported else "", script)
    # A direct eval could name anything, so Terser would keep it all. The page's policy forbids it.
    return script.replace("eval(", "(0,eval)(")
