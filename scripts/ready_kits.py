"""Remake the ready-made kits in output/ready/. Run it after any change to a page or to classic."""

from pathlib import Path

from sc_print import load_deck
from sc_print.jobs.build import JOB
from sc_print.jobs.job import Request
from sc_print.options.printing import BuildOptions
from sc_print.output.contents import pdf_bytes
from sc_print.output.files import write_files

FOLDER = Path(__file__).resolve().parents[1] / "output" / "ready"
EDITIONS: dict[str, dict[str, object]] = {
    "classic": {},
    "classic-boxed": {"boxed": True, "backs": "long-edge"},
}


def kits() -> dict[Path, bytes]:
    """The classic kit on each common paper, in English and in Czech, plain and boxed."""
    made = {}
    for paper in ("a4", "letter"):
        for language in ("en", "cs"):
            for name, more in EDITIONS.items():
                options = BuildOptions(only="kit", paper=paper, lang=language, strict=True, **more)
                (kit,) = JOB.make(Request(options, load_deck("classic"))).documents.values()
                made[FOLDER / f"{name}-{paper}-{language}.pdf"] = pdf_bytes(kit)
    return made


if __name__ == "__main__":
    write_files(kits().items())
    print(f"Wrote the kits in {FOLDER}")
