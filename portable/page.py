"""The HTML of the portable studio, and the policy that keeps it from making any request."""

import gzip
import hashlib
import re
from base64 import b64encode

from jinja2 import Environment, StrictUndefined

from portable.pictures import choice_pictures
from portable.scripts import STUDIO
from sc_print import __version__
from sc_print.locale import catalogue, languages
from sc_print.studio.art import logo_svg

_OWN = STUDIO / "portable"
_START_WORDS = "studio.start."


def page_html(
    *, script: str, worker: str, parts: dict[str, bytes], licences: dict[str, str]
) -> str:
    """Give the whole file. `parts` are what the worker unpacks, by name."""
    style = _style()
    welcome = _inline((_OWN / "static" / "welcome.js").read_text("utf-8"))
    script = _inline(script)
    environment = Environment(autoescape=True, undefined=StrictUndefined)
    return environment.from_string((_OWN / "page.html").read_text("utf-8")).render(
        policy=_policy(style, [welcome, script]),
        style=style,
        welcome=welcome,
        script=script,
        worker=_base64(worker.encode()),
        parts={name: _base64(gzip.compress(part, 6, mtime=0)) for name, part in parts.items()},
        words={code: _start_words(code) for code in languages()},
        needs_script=[catalogue(code)("studio.needs-script") for code in languages()],
        logo=_svg_address(logo_svg()),
        pictures={view: _svg_address(svg) for view, svg in choice_pictures().items()},
        licences=licences,
        version=__version__,
    )


def _policy(style: str, scripts: list[str]) -> str:
    """Give a Content-Security-Policy that allows no network or disk. Blob workers inherit it."""
    return "; ".join(
        (
            "default-src 'none'",
            f"script-src {' '.join(map(_hash_source, scripts))} 'wasm-unsafe-eval'",
            f"style-src {_hash_source(style)}",
            "img-src blob: data:",
            "worker-src blob:",
            "connect-src blob:",
            "base-uri 'none'",
            "form-action 'none'",
        )
    )


def _style() -> str:
    """Join the style sheets of the server's page, in its order, and the first screen's."""
    template = (STUDIO / "templates" / "page.html").read_text("utf-8")
    names = re.findall(r'"([\w-]+)"', re.findall(r"for sheet in \(.*?\)", template, re.DOTALL)[0])
    sheets = [STUDIO / "static" / "styles" / f"{name}.css" for name in names]
    return "".join(path.read_text("utf-8") for path in (*sheets, _OWN / "static" / "start.css"))


def _start_words(code: str) -> dict[str, str]:
    """Give what the page says before Python runs."""
    keys = (key for key in catalogue().entries if key.startswith(_START_WORDS))
    return {key.removeprefix(_START_WORDS): catalogue(code)(key) for key in keys}


def _inline(script: str) -> str:
    """Escape the two marks that would end a script's element early, or keep it from ending."""
    return re.sub(r"(?i)<(?=/script|!--)", r"\\x3c", script)


def _hash_source(text: str) -> str:
    return f"'sha256-{_base64(hashlib.sha256(text.encode()).digest())}'"


def _svg_address(svg: str) -> str:
    return f"data:image/svg+xml;base64,{_base64(svg.encode())}"


def _base64(content: bytes) -> str:
    return b64encode(content).decode()
