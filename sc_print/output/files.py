"""Writing files so that a failure or an interruption leaves the earlier ones whole."""

import errno
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from sc_print.locale import Phrase
from sc_print.messages import OutputError, Position, error
from sc_print.output.failures import cannot_write, writing_to
from sc_print.output.file_names import suits_windows
from sc_print.output.signals import tidying_before_the_end


def write_files(
    files: Iterable[tuple[Path, bytes]], moves: Mapping[Path, Path] | None = None
) -> None:
    """Write all of `files` or, if one cannot be made or written, none of them.

    `moves` gives a new place for each file that is to be kept out of their way.
    """
    batch = _Batch()
    with tidying_before_the_end():
        try:
            for path, content in files:
                batch.stage(path, content)
            batch.commit(moves or {})
        except BaseException:
            batch.undo()
            raise
        finally:
            batch.tidy()


def write_new_file(path: Path, content: bytes) -> None:
    """Write a file that must not be there yet."""
    with tidying_before_the_end():
        with writing_to(path):
            check_file_name(path)
            _Batch().make_folder(path.parent)
            try:
                path.open("xb").close()
            except FileExistsError:
                raise OutputError(error("file-exists", Position(str(path)))) from None
        try:
            write_files([(path, content)])
        except BaseException:
            with suppress(OSError):
                path.unlink()
            raise


class _Batch:
    """Files that are written beside their places, and then all renamed."""

    def __init__(self) -> None:
        self._staged: dict[Path, Path] = {}
        """For each place, the hidden file that has its new content."""
        self._hidden: list[Path] = []
        self._folders: list[Path] = []
        self._renamed: list[tuple[Path, Path]] = []

    def stage(self, path: Path, content: bytes) -> None:
        """Write a file's content beside its place."""
        with writing_to(path):
            check_file_name(path)
            self.make_folder(path.parent)
            if path.is_char_device() or path.is_fifo():
                # Such as /dev/stdout, which is to be written to and never replaced.
                path.write_bytes(content)
                return
            place = _without_links(path)
            if place.exists():
                # Fails for a folder and for a read-only file.
                place.open("r+b").close()
            hidden = self._staged[place] = self._hidden_beside(place)
            hidden.write_bytes(content)
            if place.exists():
                hidden.chmod(place.stat().st_mode)

    def commit(self, moves: Mapping[Path, Path]) -> None:
        """Put every staged file in its place."""
        for path, new_path in moves.items():
            with writing_to(path):
                self.make_folder(new_path.parent)
                self._rename(_without_links(path), new_path)
        if len(self._staged) == 1 and not moves:
            ((place, hidden),) = self._staged.items()
            with writing_to(place):
                hidden.replace(place)
            return
        # Windows refuses to rename a file that a viewer holds. So all old files step aside first,
        # and can come back if one of them is refused.
        for place in self._staged:
            with writing_to(place):
                if place.exists():
                    self._rename(place, self._hidden_beside(place))
        for place, hidden in self._staged.items():
            with writing_to(place):
                self._rename(hidden, place)

    def undo(self) -> None:
        """Put back what was there before."""
        for old, new in reversed(self._renamed):
            try:
                if os.path.lexists(new) and not os.path.lexists(old):
                    new.replace(old)
            except OSError:
                # It may be the only copy of a file, so it is not tidied away.
                self._hidden = [path for path in self._hidden if path != new]
        self.tidy()
        for folder in reversed(self._folders):
            with suppress(OSError):
                folder.rmdir()

    def tidy(self) -> None:
        """Delete the hidden files."""
        for path in self._hidden:
            with suppress(OSError):
                path.unlink()

    def make_folder(self, folder: Path) -> None:
        """Make a folder, and those above it, unless they are there."""
        if not folder.is_dir():
            _without_links(folder)
            if folder.parent != folder:
                self.make_folder(folder.parent)
            folder.mkdir(exist_ok=True)
            self._folders.append(folder)

    def _hidden_beside(self, place: Path) -> Path:
        self._hidden.append(place.with_name(f".{os.urandom(6).hex()}.part"))
        return self._hidden[-1]

    def _rename(self, old: Path, new: Path) -> None:
        self._renamed.append((old, new))
        old.replace(new)


def _without_links(path: Path) -> Path:
    place = Path(os.path.realpath(path))
    if place.is_symlink():
        raise OSError(errno.ELOOP, os.strerror(errno.ELOOP))
    return place


def check_file_name(path: Path) -> None:
    """Raise an error if this system allows no file of that name."""
    if "\0" in str(path) or (os.name == "nt" and not suits_windows(path)):
        raise cannot_write(path, Phrase("write.bad-name"))
