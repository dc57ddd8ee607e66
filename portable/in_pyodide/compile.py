"""Copy the archive /given to /made, with bytecode in place of each module."""

import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

# The flag says that there is no source to compare with, so the source's hash stays empty.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# Other packages lose their docstrings and assertions. These read or keep theirs.
KEPT_WHOLE = ("sc_print/", "pyodide/", "_pyodide/", "numpy/")

with ZipFile("/given") as given, ZipFile("/made", "w") as made:
    for path in given.namelist():
        if path.endswith(".py"):
            level = 0 if path.startswith(KEPT_WHOLE) else 2
            code = compile(given.read(path), path, "exec", dont_inherit=True, optimize=level)
            made.writestr(f"{path}c", HEADER + marshal.dumps(code))
        else:
            made.writestr(path, given.read(path))
