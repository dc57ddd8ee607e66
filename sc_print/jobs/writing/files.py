"""Writing files so that a failure or an interruption leaves the earlier ones whole."""

import errno
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sc_print.locale import Phrase
from sc_print.messages import OutputError, error

_REASONS = {
    errno.EISDIR: "write.folder-in-place",
    errno.ENOTDIR: "write.file-in-place",
    errno.EEXIST: "write.file-in-place",
    errno.EACCES: "write.denied",
    errno.EPERM: "write.denied",
    errno.EROFS: "write.denied",
    errno.ENOSPC: "write.no-space",
    errno.EDQUOT: "write.no-space",
}


def write_files(files: Iterable[tuple[Path, bytes]]) -> None:
    """Write all of `files` or, if one cannot be made or written, none of them.

    Each is written beside its place first, and only then are they all renamed.
    """
    staged: list[tuple[Path, Path]] = []
    made: list[Path] = []
    try:
        for path, content in files:
            with _named(path):
                _make_folder(path.parent, made)
                if path.is_char_device() or path.is_fifo():
                    # Such as /dev/stdout, which is to be written to and never replaced.
                    path.write_bytes(content)
                    continue
                if path.exists():
                    # Fails for a folder, and on Windows for a file that a viewer holds.
                    path.open("r+b").close()
                target = path.resolve()
                draft = target.with_name(f".{os.urandom(6).hex()}.part")
                staged.append((draft, target))
                draft.write_bytes(content)
                if target.exists():
                    draft.chmod(target.stat().st_mode)
        for draft, target in staged:
            with _named(target):
                draft.replace(target)
    except BaseException:
        for draft, _ in staged:
            with suppress(OSError):
                draft.unlink()
        for folder in reversed(made):
            with suppress(OSError):
                folder.rmdir()
        raise


def write_new_file(path: Path, content: bytes) -> None:
    """Write a file that must not be there yet."""
    with _named(path):
        _make_folder(path.parent, [])
        try:
            path.open("xb").close()
        except FileExistsError:
            raise OutputError(error("file-exists", (str(path), None, None))) from None
    try:
        write_files([(path, content)])
    except BaseException:
        path.unlink()
        raise


def _make_folder(folder: Path, made: list[Path]) -> None:
    if not folder.is_dir():
        if folder.parent != folder:
            _make_folder(folder.parent, made)
        folder.mkdir(exist_ok=True)
        made.append(folder)


@contextmanager
def _named(path: Path) -> Iterator[None]:
    try:
        yield
    except OutputError:
        raise
    except OSError as failure:
        key = _REASONS.get(failure.errno or 0, "write.other")
        if os.path.isdir(path):  # noqa: PTH112 (never raises, whatever the name)
            key = "write.folder-in-place"
        reason = Phrase(key, reason=(failure.strerror or str(failure)).lower())
        raise OutputError(error("cannot-write", (str(path), None, None), reason=reason)) from None
