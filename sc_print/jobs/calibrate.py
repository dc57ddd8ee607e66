"""The job `calibrate`."""

from sc_print.drawing.press import Press
from sc_print.jobs.job import Job, Request
from sc_print.options.printing import CalibrateOptions
from sc_print.output.model import Output, OutputFile
from sc_print.page.model import Document
from sc_print.prints.calibration import calibration_pages


def _make(request: Request[CalibrateOptions]) -> Output:
    """Make the test sheet. It asks the printer for no flip, since it shows the printer's own."""
    press = Press(request.options)
    pages = calibration_pages(press, request.options)
    document = Document(press.say("calibration.title"), press.language, pages)
    file = OutputFile(request.folder("output") / "calibration.pdf", "calibration", document)
    return Output(files=[file], messages=press.warnings.messages())


JOB = Job(CalibrateOptions, _make)
