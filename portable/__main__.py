"""`python3 run.py portable [-o FILE]` writes the whole studio as one HTML file."""

import argparse
import sys
from pathlib import Path

from portable.building import build
from portable.tools import BuildError
from sc_print.output.files import write_files

_OUR_MARK = b'<meta name="generator" content="sc-print '


def main() -> None:
    """Build the file, and write it where the command line says."""
    parser = argparse.ArgumentParser(
        prog="run.py portable", description="Write the whole studio as one HTML file."
    )
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        default=Path("output/sc-print.html"),
        metavar="FILE",
        help="the file to write (default: %(default)s)",
    )
    output: Path = parser.parse_args().output
    if output.suffix.lower() not in (".html", ".htm"):
        parser.error(f"the file's name must end in .html, as in {output / 'sc-print.html'}")
    try:
        if output.is_file() and _OUR_MARK not in output.read_bytes():
            raise BuildError(f"{output} is another page, and is left as it is. Choose a new name.")
        content = build().encode()
        write_files([(output, content)])
    except (BuildError, OSError) as failure:
        sys.exit(f"The portable studio was not built. {failure}")
    print(f"Wrote {output} ({len(content) / 1e6:.1f} MB). Open it in a browser, or pass it on.")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
