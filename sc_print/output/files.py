"""Writing files so that a failure, an interruption or another run leaves the earlier ones whole."""

import errno
import os
import re
import signal
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from sc_print.locale import Phrase
from sc_print.messages import OutputError, Position, error, reason_for
from sc_print.output.file_names import suits_windows

_LOCK = ".sc-print.lock"
_NEW_CONTENT = re.compile(r"\.[0-9a-f]{12}\.part")
_OLD_CONTENT = re.compile(r"\.(.+)\.sc-print\.part")
_REASONS = {
    errno.EISDIR: "write.folder-in-place",
    errno.ENOTDIR: "write.file-in-place",
    errno.EEXIST: "write.file-in-place",
    errno.EACCES: "write.denied",
    errno.EPERM: "write.denied",
    errno.EROFS: "write.denied",
    errno.ENOSPC: "write.no-space",
    errno.EDQUOT: "write.no-space",
    errno.ELOOP: "write.link-loop",
    errno.EINVAL: "write.bad-name",
    errno.ENAMETOOLONG: "write.bad-name",
}
_ENDING = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]


def write_files(files: Iterable[tuple[Path, bytes]]) -> None:
    """Write all of `files` or, if one cannot be made or written, none of them."""
    with transaction() as writing:
        writing.write(files)


def write_new_file(path: Path, content: bytes) -> None:
    """Write a file that must not be there yet."""
    with transaction([path]) as writing:
        if os.path.lexists(path):
            raise OutputError(error("file-exists", Position(str(path))))
        writing.write([(path, content)])


@contextmanager
def transaction(paths: Iterable[Path] = ()) -> Iterator["Transaction"]:
    """Keep other runs out of the folders of `paths`. An exception undoes all that was done."""
    writing = Transaction()
    with _tidying_before_the_end():
        try:
            with writing.locks:
                # Runs that lock in one order cannot wait for each other.
                for path in sorted(paths, key=lambda path: path.absolute().parent):
                    writing.lock_folder_of(path)
                yield writing
        except BaseException:
            for folder in reversed(writing.new_folders):
                with suppress(OSError):
                    folder.rmdir()
            raise


class Transaction:
    """Writes files under hidden names in locked folders, and then renames them all."""

    def __init__(self) -> None:
        self.locks = ExitStack()
        self.new_folders: list[Path] = []
        self._locked: set[Path] = set()

    def lock_folder_of(self, path: Path) -> Path | None:
        """Make and lock a file's folder, and return the file's path with no links in it.

        Returns None for a device or a pipe, such as /dev/stdout, which is never replaced.
        """
        with writing_to(path):
            check_file_name(path)
            if path.is_char_device() or path.is_fifo():
                return None
            self._make_folder(path.parent)
            real = _without_links(path)
            if real.parent not in self._locked:
                self.locks.enter_context(_locked(real.parent))
                self._locked.add(real.parent)
            return real

    def write(
        self, files: Iterable[tuple[Path, bytes]], moves: Mapping[Path, Path] | None = None
    ) -> None:
        """Write all of `files`, or none. `moves` gives new paths to files that are to be kept."""
        staged: dict[Path, Path] = {}
        for path, content in files:
            real = self.lock_folder_of(path)
            with writing_to(path):
                if real:
                    staged[real] = _staged(real, content)
                else:
                    path.write_bytes(content)
        renames = []
        for path, new_path in (moves or {}).items():
            with writing_to(path):
                self._make_folder(new_path.parent)
                renames.append((_without_links(path), new_path))
        if len(staged) > 1:
            # Windows refuses to rename a file that a viewer holds. So all old files step aside
            # first, and can come back if one of them is refused.
            moved = dict(renames)
            old = (path for path in staged if path.exists() and path not in moved)
            renames += [(path, path.with_name(f".{path.name}.sc-print.part")) for path in old]
        _rename_all([*renames, *((hidden, path) for path, hidden in staged.items())])

    def _make_folder(self, folder: Path) -> None:
        if not folder.is_dir():
            _without_links(folder)
            if folder.parent != folder:
                self._make_folder(folder.parent)
            folder.mkdir(exist_ok=True)
            self.new_folders.append(folder)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Wait for a folder's lock, which the system releases if its holder is killed."""
    from filelock import FileLock

    with FileLock(folder / _LOCK):
        try:
            _tidy(folder)
            yield
        finally:
            _tidy(folder)
            # Whoever waits for the lock notices, and makes a new file. On Windows, filelock deletes
            # the file itself.
            if os.name != "nt":
                with suppress(OSError):
                    (folder / _LOCK).unlink()


def _tidy(folder: Path) -> None:
    """Delete hidden files, also a killed run's, but put back an old file that has no successor."""
    for path in folder.glob(".*.part"):
        old = _OLD_CONTENT.fullmatch(path.name)
        with suppress(OSError):
            if old and not os.path.lexists(folder / old[1]):
                path.replace(folder / old[1])
            elif old or _NEW_CONTENT.fullmatch(path.name):
                path.unlink()


def _staged(path: Path, content: bytes) -> Path:
    """Write a file's new content beside it, and return the hidden file."""
    hidden = path.with_name(f".{os.urandom(6).hex()}.part")
    hidden.write_bytes(content)
    if path.exists():
        # Fails for a folder and for a read-only file.
        path.open("r+b").close()
        hidden.chmod(path.stat().st_mode)
    return hidden


def _rename_all(renames: list[tuple[Path, Path]]) -> None:
    begun = []
    try:
        for old, new in renames:
            begun.append((old, new))
            with writing_to(new if _NEW_CONTENT.fullmatch(old.name) else old):
                old.replace(new)
    except BaseException:
        # One rename alone either happened or did not, and undoing it would lose both files.
        for old, new in reversed(begun if len(renames) > 1 else []):
            with suppress(OSError):
                if not os.path.lexists(old):
                    new.replace(old)
        raise


def _without_links(path: Path) -> Path:
    real = Path(os.path.realpath(path))
    if real.is_symlink():
        raise OSError(errno.ELOOP, os.strerror(errno.ELOOP))
    return real


def check_file_name(path: Path) -> None:
    """Raise an error if this system allows no file of that name."""
    if "\0" in str(path) or (os.name == "nt" and not suits_windows(path)):
        raise _cannot_write(path, Phrase("write.bad-name"))


def _cannot_write(path: Path, reason: Phrase) -> OutputError:
    return OutputError(error("cannot-write", Position(str(path)), reason=reason))


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turn the system's errors inside the block into an `OutputError` about `path`."""
    try:
        yield
    except OutputError:
        raise
    except OSError as failure:
        key = _REASONS.get(failure.errno or 0, "write.other")
        if os.path.isdir(path):  # noqa: PTH112 (never raises, whatever the name)
            key = "write.folder-in-place"
        reason = Phrase(key, reason=reason_for(failure))
        raise _cannot_write(path, reason) from None


class _Ended(BaseException):
    """A signal arrived that would have ended the program at once."""


@contextmanager
def _tidying_before_the_end() -> Iterator[None]:
    """Raise an exception inside the block for a signal to end, and obey the signal after it.

    A signal that the program handles or ignores is left alone.
    """
    caught: list[int] = []
    arrived: list[int] = []

    def interrupt(number: int, frame: object) -> None:
        arrived.append(number)
        if len(arrived) == 1:
            raise _Ended

    try:
        # Only the main thread may set a handler.
        with suppress(ValueError):
            for number in _ENDING:
                if signal.getsignal(number) == signal.SIG_DFL:
                    signal.signal(number, interrupt)
                    caught.append(number)
        yield
    finally:
        for number in caught:
            signal.signal(number, signal.SIG_DFL)
        if arrived:
            signal.raise_signal(arrived[0])
