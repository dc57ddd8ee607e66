"""Saying why a file cannot be written."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sc_print.locale import Phrase
from sc_print.messages import OutputError, Position, error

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


def cannot_write(path: Path, reason: Phrase) -> OutputError:
    """Make the error for a file that cannot be written."""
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
        reason = Phrase(key, reason=(failure.strerror or str(failure)).lower())
        raise cannot_write(path, reason) from None
