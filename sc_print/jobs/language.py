"""The job `language`: a catalogue to translate."""

from pathlib import Path

from sc_print.inputs.catalogues import starter_text
from sc_print.jobs.job import Job, Request
from sc_print.options import Options
from sc_print.output.model import Output, OutputFile


def _make(request: Request[Options]) -> Output:
    """Start a catalogue. The subject is the code of the language to translate from."""
    path = Path(request.out or "language.json")
    if path.suffix.lower() != ".json":
        path = Path(f"{path}.json")
    text = starter_text(request.subject or "en")
    return Output(files=[OutputFile(path, "language", text.encode(), "nothing")])


JOB = Job(Options, _make)
