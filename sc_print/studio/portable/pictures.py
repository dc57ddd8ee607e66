"""Has the browser decode pictures, since Pillow has no build for it.

A browser decodes asynchronously, and Python cannot wait. So a request that needs a picture is
broken off, the worker does each `task` with `static/pictures.js`, and the request is made again.
"""

from typing import Any

from sc_print.inputs.images import Conversion, PictureError
from sc_print.page.image import Bitmap, NotDecodedYet, Size

Task = tuple[bytes, Conversion | None]
"""A picture's file, and what to make of it. With None it is only measured."""


class BrowserDecoder:
    """A `Decoder` that answers from the tasks that the browser has finished."""

    def __init__(self) -> None:
        self._waiting: list[Task] = []
        self._results: dict[Task, tuple[Any, ...]] = {}
        self._encoded_here: set[int] = set()

    def measure(self, content: bytes) -> Size:
        if _is_cut_short(content):
            raise PictureError("damaged")
        width, height = self._result((content, None))
        return width, height

    def is_anonymous(self, content: bytes) -> bool:
        """Trust only what the browser itself has encoded, since it does not show metadata."""
        return hash(content) in self._encoded_here

    def convert(self, content: bytes, wanted: Conversion) -> Bitmap:
        format, *arrays = self._result((content, wanted))
        bitmap = Bitmap(wanted.size, wanted.mode, format, *(array.to_bytes() for array in arrays))
        self._encoded_here.add(hash(bitmap.file))
        return bitmap

    @property
    def task(self) -> Task | None:
        """The next thing for the browser to do."""
        return self._waiting[0] if self._waiting else None

    def finish(self, *result: Any) -> None:
        """Take the result of `task`, or nothing if the browser could not do it."""
        self._results[self._waiting.pop(0)] = result

    def forget(self) -> None:
        """Drop the results once a request is answered. `read_picture` keeps those in use."""
        self._results.clear()

    def _result(self, task: Task) -> tuple[Any, ...]:
        if task not in self._results:
            if task not in self._waiting:
                self._waiting.append(task)
            raise NotDecodedYet
        if not self._results[task]:
            raise PictureError("not-in-browser")
        return self._results[task]


def _is_cut_short(content: bytes) -> bool:
    """Tell whether a PNG or a JPEG lacks its end. Firefox would show the part that is there."""
    if not content.startswith(b"\xff\xd8"):
        return content.startswith(b"\x89PNG") and b"IEND" not in content
    # The metadata comes first, and may hold a thumbnail with an end of its own.
    at = 2
    while b"\xff\xe0" <= content[at : at + 2] < b"\xff\xff":
        at += 2 + int.from_bytes(content[at + 2 : at + 4])
    return content.find(b"\xff\xd9", at) < 0
